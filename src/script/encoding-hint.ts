/** What a wrong encoding makes of one character outside ASCII. */
interface Mishap {
  readonly cause: string;
  readonly garble: (character: string) => string;
}

const utf8 = (text: string) => new TextEncoder().encode(text);
const asLatin1 = (text: string) => String.fromCharCode(...utf8(text));
// Unless it streams, Node 20 reads Windows-1252 as Latin-1.
const asWindows = (text: string) => new TextDecoder("windows-1252").decode(utf8(text), { stream: true });
/** Windows-1252 leaves five bytes undefined, and Java replaces them. */
const asWindowsInJava = (text: string) => asWindows(text).replace(/\p{Cc}/gu, "\ufffd");

const MISHAPS: readonly Mishap[] = [
  ...[asLatin1, asWindows, asWindowsInJava].flatMap((misread) => [
    { cause: "UTF-8 is read as Latin-1 or Windows-1252", garble: misread },
    { cause: "UTF-8 is twice read as Latin-1 or Windows-1252", garble: (text: string) => misread(misread(text)) },
  ]),
  { cause: "Latin-1 is read as UTF-8", garble: () => "\ufffd" },
  { cause: "UTF-8 is read as ASCII", garble: (text) => "\ufffd".repeat(utf8(text).length) },
  { cause: "text is written as ASCII", garble: () => "?" },
  { cause: "UTF-8 is read and written as ASCII", garble: (text) => "?".repeat(utf8(text).length) },
];

/**
 * The first garbled character, if the mishap accounts for every difference. Some characters may be whole: a message
 * often joins a source file's garbled words to a script's sound ones.
 */
function firstGarbled(sound: string, garbled: string, { garble }: Mishap): string | undefined {
  const forms = new Map<string, string>();
  let first: string | undefined;
  let at = 0;
  for (const character of sound) {
    const form = character < "\x80" ? character : (forms.get(character) ?? garble(character));
    forms.set(character, form);
    const found = garbled.startsWith(form, at) ? form : character;
    if (!garbled.startsWith(found, at)) return undefined;
    if (found !== character) first ??= `"${found}" for "${character}"`;
    at += found.length;
  }
  return at === garbled.length ? first : undefined;
}

function explain(side: string, garbled: string, sound: string): string | undefined {
  if (!/[^\0-\x7f]/.test(sound)) return undefined;
  for (const mishap of MISHAPS) {
    const example = firstGarbled(sound.normalize(), garbled.normalize(), mishap);
    if (example) return `They differ only in encoding: the ${side} text has ${example}, as when ${mishap.cause}`;
  }
  return undefined;
}

/** Says so if one of two texts is the other in a wrong encoding. */
export function encodingHint(expected: string, actual: string): string | undefined {
  return explain("actual", actual, expected) ?? explain("expected", expected, actual);
}
