import type { Board } from "../rules/board.js";
import { type Card, type CardOption, DECK_NAMES, isMoveCard, targetOf, withPlaceRenamed } from "../rules/cards.js";
import { presets } from "../rules/presets/index.js";
import type { Rules } from "../rules/rules.js";
import type { ShippedCatalogue } from "./catalogue.js";
import { english } from "./en.js";

export const PRINTED_SUM = /([$€])(\d+)/g;

const EDITIONS = [
  ["classic", "course"],
  ["italian", "italian"],
] as const;

/**
 * Cards are known by their text and not their number, so one that a custom deck borrows is translated too. So is one
 * that has followed its place to a new name.
 */
export function presetTranslation(
  card: Card | CardOption,
  board: Board,
  { cards }: ShippedCatalogue,
): string | undefined {
  const name = targetName(card, board);
  for (const [edition, preset] of EDITIONS) {
    for (const deck of DECK_NAMES) {
      for (const [index, original] of presets[preset].decks[deck].entries()) {
        const old = original.text === card.text ? name : targetName(original, presets[preset].board);
        const renamed = (text: string) => (old && name && old !== name ? withPlaceRenamed(text, old, name) : text);
        if (renamed(original.text) !== card.text) continue;
        const translation = cards[edition];
        return translation === "asPrinted" ? card.text : renamed(translation[deck][index] ?? card.text);
      }
    }
  }
  return undefined;
}

export function targetName(card: Card | CardOption, board: Board): string | undefined {
  const to = targetOf(card);
  return typeof to === "number" ? board[to]?.name : to;
}

/** What a sum that a preset's card prints comes to under some rules. On a card that moves the token, it is the salary. */
export function presetSum(card: Card | CardOption, printed: number, rules: Rules): number {
  return isMoveCard(card) || card.effect === "goToJail" ? salaryOn(card, rules) : printed;
}

/** A card in its own language, with the sums that it has under some rules. */
export function printedText(card: Card, rules: Rules): string {
  const write = (sum: number) => `${rules.currency}${sum}`;
  if (presetTranslation(card, rules.board, english) === undefined) return withSums(card.text, card, rules, write);
  return card.text.replace(PRINTED_SUM, (_, __, sum: string) => write(presetSum(card, Number(sum), rules)));
}

/** A card's text with `{salary}`, and each of its own sums such as `{amount}`, filled in. */
export function withSums(text: string, card: Card | CardOption, rules: Rules, write: (sum: number) => string): string {
  const sums: Readonly<Record<string, unknown>> = { ...card, salary: salaryOn(card, rules) };
  return text.replace(/\{(salary|amount|perHouse|perHotel)\}/g, (whole, name: string) => {
    const sum = sums[name];
    return typeof sum === "number" ? write(sum) : whole;
  });
}

function salaryOn(card: Card | CardOption, { salary, doubleSalaryOnGo, board }: Rules): number {
  const landsOnGo = card.effect === "advance" && targetName(card, board) === board[0]?.name;
  return landsOnGo && doubleSalaryOnGo ? 2 * salary : salary;
}
