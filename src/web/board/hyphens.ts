const SOFT_HYPHEN = "\u00ad";
/** A consonant before a vowel, which is where a syllable mostly starts in the page's languages. */
const SYLLABLE = /[bcdfgj-np-tv-z]h?[aeiou]/g;

/** A name whose words of more than `letters` may break near their middle, so that a narrow place need not shrink them. */
export function hyphenated(name: string, letters: number): string {
  return name.replace(/\S+/g, (word) => {
    const offMiddle = (at: number) => Math.abs(at - word.length / 2);
    const starts = Array.from(word.matchAll(SYLLABLE), ({ index }) => index).filter((at) => at > 1);
    const [at] = word.length > letters ? starts.sort((a, b) => offMiddle(a) - offMiddle(b)) : [];
    return at === undefined ? word : word.slice(0, at) + SOFT_HYPHEN + word.slice(at);
  });
}

/** The letters of the longest piece that cannot be broken, with its hyphen. */
export function longestPiece(name: string): number {
  return Math.max(...name.split(/\s|(?<=\u00ad)/).map((piece) => piece.length));
}
