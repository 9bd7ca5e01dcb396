import { TOKENS } from "../../engine/setup.js";
import { BANK } from "../../facade/arguments.js";
import { TWO_ERRORS } from "./errors.js";

const INTEGER = /^(0|-?[1-9]\d{0,8})$/;
const BOOLEAN = /^(true|false)$/;
const NAME = /^[A-Za-z][A-Za-z\d]*$/;
const NAMES = /^\{[A-Za-z][A-Za-z\d]*(,[A-Za-z][A-Za-z\d]*)*\}$/;
const COLOURS = /^\{[a-z]+(,[a-z]+)*\}$/;

/** The arguments of the commands that take any, in the forms that the course writes them. */
const FORMS: readonly (readonly [command: RegExp, args: readonly RegExp[]])[] = [
  [/^createGame$/, [INTEGER, NAMES, COLOURS]],
  [/^rollDice$/, [INTEGER, INTEGER]],
  [/^give\w+ToPlayer$/, [NAME, INTEGER]],
  [/^(getPlayer|playerIs)/, [NAME]],
  [/^(getPlace|getProperty|isMortgaged|force|build|sell|mortgage|unmortgage)/, [INTEGER]],
  [/^(setAutomaticBuying|activateChance|activateChest)/, [BOOLEAN]],
  [/^useCard$/, [/^(chance|chest)$/]],
];

export function isWellFormed(command: string, args: readonly string[]): boolean {
  const [, forms = []] = FORMS.find(([pattern]) => pattern.test(command)) ?? [];
  return args.length === forms.length && forms.every((form, index) => form.test(args[index] ?? ""));
}

export const LETTER_CASE = "names differ only in letter case";

const hasRepeats = (items: readonly string[]) => new Set(items).size < items.length;
const itemsOf = (list = "") => list.slice(1, -1).split(",");

/** What is unfair in the well-formed arguments of `createGame`. */
export function objectionToSetup([number, nameList, colourList]: readonly string[]): string | undefined {
  const [count, names, colours] = [Number(number), itemsOf(nameList), itemsOf(colourList)];
  if (hasRepeats([...new Set([...names, BANK])].map((name) => name.toLowerCase()))) return LETTER_CASE;
  const mistakes = [
    count < 2 || count > TOKENS.length,
    names.length !== count,
    colours.length !== count,
    hasRepeats(names),
    hasRepeats(colours),
    names.includes(BANK),
    // Nine players cannot all have a good colour, and the course shows that their number is checked first.
    count <= TOKENS.length && colours.some((colour) => !TOKENS.some((token) => token === colour)),
  ];
  return mistakes.filter(Boolean).length > 1 ? TWO_ERRORS : undefined;
}
