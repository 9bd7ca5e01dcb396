const LETTERS = 4;

/** For a phone: the start of each place's most telling word, which is the one that the fewest other places share. */
export function shortNamesOf(names: readonly string[]): string[] {
  const wordsOf = names.map((name) => name.trim().split(/\s+/));
  const uses = new Map<string, number>();
  for (const word of wordsOf.flat()) uses.set(word, (uses.get(word) ?? 0) + 1);
  const dullness = (word: string) => (uses.get(word) ?? 0) + (word.length < LETTERS ? 1.5 : 0);
  return wordsOf.map((words) => {
    const [best = ""] = words.toSorted((a, b) => dullness(a) - dullness(b));
    return Array.from(best).slice(0, LETTERS).join("");
  });
}
