/** A path as it can be pasted into a shell. */
export function shellWord(word: string): string {
  if (/^[\w./:@-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
