import { BUILT_INS } from "./built-ins.js";
import { encodingHint } from "./encoding-hint.js";
import type { Failure } from "./errors.js";
import type { CommandInfo } from "./facade.js";
import type { Word } from "./scope.js";

/** A line that failed. It has no words if it could not be parsed. */
interface Line {
  readonly source: string;
  readonly words: readonly Word[];
  readonly commands: readonly CommandInfo[];
  /** The verdict of a built-in, if one failed it. */
  readonly failure: Failure | undefined;
}

function commandNamed({ commands }: Line, word: Word | undefined): CommandInfo | undefined {
  const spelling = word?.value?.toLowerCase();
  return commands.find(({ name }) => name.toLowerCase() === spelling);
}

const builtInNamed = (word: Word | undefined) => BUILT_INS.get(word?.value?.toLowerCase() ?? "");

function wrongEncoding({ failure }: Line): string | false {
  if (failure?.expected === undefined || failure.actual === undefined) return false;
  return encodingHint(failure.expected, failure.actual) ?? false;
}

function decimalMark({ failure: { expected = "", actual = "" } = { message: "" } }: Line): string | false {
  const unmarked = (text: string) => text.replace(/(?<=\d)[.,](?=\d)/g, ".");
  const differs = expected !== actual && unmarked(expected) === unmarked(actual);
  return (
    differs &&
    "They differ only in the decimal mark. For a Java facade, set its locale, as in --locale pt-BR or --locale en-US"
  );
}

/** The characters that word processors put in place of those that scripts need. */
function pastedCharacters({ source }: Line): string | false {
  const causes = [
    /[\u201c-\u201e]/.test(source) && 'curly quotes (use straight ones: ")',
    /[\u2018\u2019]/.test(source) && "a curly apostrophe (use a straight one: ')",
    /[\u00a0\u2007\u202f]/.test(source) && "a no-break space (use a plain space)",
    /[\u200b\u2060\ufeff]/.test(source) && "an invisible character (type the line again)",
  ].filter(Boolean);
  return causes.length > 0 && `This line has ${causes.join(" and ")}, perhaps pasted from a document`;
}

/** An `expect` or its like with no command where one belongs, but with one before or after that place. */
function misplacedCommand(line: Line): string | false {
  const [first, expected, inner, ...rest] = line.words;
  if (!/^expect(different|error)?$/i.test(first?.value ?? "")) return false;
  if (commandNamed(line, inner) ?? builtInNamed(inner)) return false;
  if (commandNamed(line, expected)) return "The expected value is missing: it comes before the command";
  return rest.some((word) => commandNamed(line, word)) && "A value that holds a space needs double quotes round it";
}

function swappedArguments(line: Line): string | false {
  let at = line.words.findIndex((word) => commandNamed(line, word));
  // A command that runs another passes the arguments on.
  while (line.words[at + 1]?.name === undefined && commandNamed(line, line.words[at + 1])) at++;
  const names = commandNamed(line, line.words[at])?.params?.map(({ name }) => name) ?? [];
  const swapped = line.words
    .slice(at + 1)
    .some(({ name }, index) => name !== undefined && names.includes(name) && names[index] !== name);
  return swapped && `Arguments count by position, whatever their names. The order is ${names.join(", ")}`;
}

const someValue = ({ words }: Line, pattern: RegExp) => words.some(({ value }) => pattern.test(value ?? ""));

/** The surest first. */
const CAUSES: readonly ((line: Line) => string | false)[] = [
  wrongEncoding,
  decimalMark,
  pastedCharacters,
  ({ source }) => /\\[ \t]+$/.test(source) && "A backslash continues a line only if no space follows it",
  (line) => someValue(line, /^\{[^}]*,$/) && "A list that holds a space needs double quotes round it",
  misplacedCommand,
  (line) => / #/.test(line.source) && someValue(line, /^#$/) && "A comment needs a line of its own",
  (line) => someValue(line, /\$\{.+\}/) && "A variable is substituted only outside quotes",
  (line) =>
    someValue(line, /^(executeScript|equalFiles)$/i) &&
    /[^\\]\\\w/.test(line.source) &&
    "A backslash only escapes the next character. Separate folders with /",
  swappedArguments,
];

/** The slip that most likely made a line fail, if it shows one. */
export function hintFor(line: Line): string | undefined {
  return CAUSES.map((cause) => cause(line)).find((hint) => hint !== false);
}
