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
      readonly effect: "backTo";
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

/** One thing that a card does at once. As an option of a choice, its text is the label of its button. */
export type CardOption =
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
  | { readonly text: string; readonly effect: "goToJail" }
  | ({ readonly text: string; readonly effect: "plugin" } & PluginStep)
  | {
      readonly text: string;
      readonly effect: "draw";
      /** The deck to draw another card from. */
      readonly deck: DeckName;
    };

/** One card: what it says, and what it does. */
export type Card =
  | Exclude<CardOption, { readonly effect: "draw" }>
  | { readonly text: string; readonly effect: "jailCard" }
  | {
      readonly text: string;
      readonly effect: "choice";
      /** What the player may choose from. At least one must draw no other card. */
      readonly options: readonly CardOption[];
    };

/** Both decks. A card is known by its number in its deck, counted from 1. */
export type Decks = Readonly<Record<DeckName, readonly Card[]>>;

export function isMoveCard(card: Card | CardOption): card is MoveCard {
  const { effect } = card;
  return effect === "advance" || effect === "backTo" || effect === "nearest" || effect === "move";
}

/** The place that a card leads to, by its name or index. A plug-in's card may give a place's name as its `data`. */
export function targetOf(card: Card | CardOption): string | number | undefined {
  if (card.effect === "plugin") return typeof card.data === "string" ? card.data : undefined;
  return "to" in card ? card.to : undefined;
}

/** A card, and then any options that it has. */
export function withItsOptions(card: Card): (Card | CardOption)[] {
  return card.effect === "choice" ? [card, ...card.options] : [card];
}

/** What a card is taken to do where no player is asked: of a choice, the first option that draws no other card. */
export function usualEffect(card: Card): Card {
  return card.effect === "choice" ? (card.options.find((option) => option.effect !== "draw") ?? card) : card;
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
