/** Control codes but the tab, line separators, lone surrogates, non-characters and whatever reorders text. */
const UNSAFE = /(?!\t)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** `text` as one line that cannot steer a terminal: each unsafe character is spelled out, as in `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNSAFE, spelledOut);
}

/** As `printable`, but the text keeps its lines. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/** The escape for one character, which JSON reads too. */
export function spelledOut(character: string): string {
  if (character === "\n") return "\\n";
  if (character === "\r") return "\\r";
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
