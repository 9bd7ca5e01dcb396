import type { PluginStep } from "./board.js";

export const DECK_NAMES = ["chance", "chest"] as const;

/** Chance or Community Chest. */
export type DeckName = (typeof DECK_NAMES)[number];

/** A card that moves the token. Going forward past Go pays the salary unless `salary` is false; going back never does. */
export type MoveCard = {
  readonly text: string;
  /** `false` to pay no salary for passing Go. */
  readonly salary?: boolean;
} & (
  | {
      readonly effect: "advance";
      /** A place's name, or its index on the board. */
      readonly to: string | number;
    }
  | {
      readonly effect: "nearest";
      /** The token goes forward to the next place of this kind. */
      readonly kind: "railroad" | "utility";
      /** Its owner is paid the usual rent this many times. */
      readonly timesRent?: number;
      /** Its owner is paid this many times a fresh throw, instead of the rent. */
      readonly timesThrow?: number;
    }
  | {
      readonly effect: "move";
      /** How many places to go on; negative to go back. */
      readonly steps: number;
    }
);

/** One card: what it says, and what it does. */
export type Card =
  | MoveCard
  | {
      readonly text: string;
      readonly effect: "collect" | "pay" | "collectFromEach" | "payEach";
      /** The sum, to or from the bank or each other player. */
      readonly amount: number;
    }
  | {
      readonly text: string;
      readonly effect: "repairs";
      /** The charge for each house that the player has. */
      readonly perHouse: number;
      /** The charge for each hotel. */
      readonly perHotel: number;
    }
  | { readonly text: string; readonly effect: "goToJail" | "jailCard" }
  | ({ readonly text: string; readonly effect: "plugin" } & PluginStep);

/** Both decks. A card is known by its number in its deck, counted from 1. */
export type Decks = Readonly<Record<DeckName, readonly Card[]>>;

export function isMoveCard(card: Card): card is MoveCard {
  return card.effect === "advance" || card.effect === "nearest" || card.effect === "move";
}

export function cardNumbers(cards: readonly Card[]): number[] {
  return cards.map((_, index) => index + 1);
}

/**
 * A card's text with another name for the place that it leads to. Cards spell names freely: Boardwalk is "Board Walk",
 * and Reading Railroad is "the Reading".
 */
export function withPlaceRenamed(text: string, old: string, name: string): string {
  const loosely = (words: string) =>
    Array.from(words.replace(/\s/g, ""), (letter) => `\\u{${(letter.codePointAt(0) ?? 0).toString(16)}}`).join(" ?");
  const spellings = [old, old.replace(/(?<=\S{4}) \S+$/, "")].map(loosely);
  // The "Go" of "Go back to Go" is a verb.
  const mention = new RegExp(
    `(?<![\\p{L}\\p{N}])(?!go (?:to|back|on|directly)\\b)(?:${spellings.join("|")})(?![\\p{L}\\p{N}])`,
    "giu",
  );
  return text.includes(name) && name.includes(old) ? text : text.replace(mention, () => name);
}
