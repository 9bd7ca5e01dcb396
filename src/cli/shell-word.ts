/** A path as it can be pasted into a shell. */
export function shellWord(word: string): string {
  if (/^[\w./:@-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A call of this executable, to be pasted likewise. */
export function commandLine(...words: readonly string[]): string {
  return ["npx", "monopoly-accept", ...words].map(shellWord).join(" ");
}
