import { DECK_NAMES } from "../rules/cards.js";
import { presets } from "../rules/presets/index.js";
import type { Catalogue } from "./catalogue.js";

const EDITIONS = [
  ["classic", "course"],
  ["italian", "italian"],
] as const;

/** Cards are known by their text and not their number, so one that a custom deck borrows is translated too. */
export function translateCard(text: string, { cards, money }: Catalogue): string {
  for (const [edition, preset] of EDITIONS) {
    for (const deck of DECK_NAMES) {
      const index = presets[preset].decks[deck].findIndex((card) => card.text === text);
      if (index < 0) continue;
      const translation = cards[edition];
      const wording = translation === "asPrinted" ? text : (translation[deck][index] ?? text);
      return wording.replace(/([$€])(\d+)/g, (_, sign: string, amount: string) => money(sign, Number(amount)));
    }
  }
  return text;
}
