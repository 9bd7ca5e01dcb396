/** Whether so many edits can turn one word into the other. Swapping two neighbouring letters counts as one. */
function isWithin(edits: number, a: string, b: string): boolean {
  if (edits < Math.abs(a.length - b.length)) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length || at === b.length) return true;
  const skipping = (inA: number, inB: number) => isWithin(edits - 1, a.slice(at + inA), b.slice(at + inB));
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isSwap && skipping(2, 2));
}

/** The candidate that `word` most likely misspells, whatever its letter case, if any is near enough to suggest. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const lower = word.toLowerCase();
  let best: string | undefined;
  let fewest = Math.min(3, Math.ceil(word.length / 3)) + 1;
  for (const candidate of candidates) {
    while (isWithin(fewest - 1, lower, candidate.toLowerCase())) [best, fewest] = [candidate, fewest - 1];
  }
  return best;
}

/** The end of a message about a word that is not known: `; did you mean "salary"?`, or nothing. */
export function didYouMean(word: unknown, known: readonly unknown[]): string {
  const guess = typeof word === "string" ? closest(word, known.map(String)) : undefined;
  return guess === undefined ? "" : `; did you mean "${guess}"?`;
}
