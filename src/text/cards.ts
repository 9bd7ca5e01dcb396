import type { Board } from "../rules/board.js";
import { type Card, DECK_NAMES, withPlaceRenamed } from "../rules/cards.js";
import { presets } from "../rules/presets/index.js";
import type { ShippedCatalogue } from "./catalogue.js";

const EDITIONS = [
  ["classic", "course"],
  ["italian", "italian"],
] as const;

/**
 * Cards are known by their text and not their number, so one that a custom deck borrows is translated too. So is one
 * that has followed its place to a new name.
 */
export function presetTranslation(card: Card, board: Board, { cards }: ShippedCatalogue): string | undefined {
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

export function targetName(card: Card, board: Board): string | undefined {
  if (card.effect !== "advance") return undefined;
  return typeof card.to === "number" ? board[card.to]?.name : card.to;
}
