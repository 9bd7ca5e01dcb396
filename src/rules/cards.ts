import type { Board } from "./board.js";
import { layoutOf } from "./layout.js";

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
  | { readonly text: string; readonly effect: "goToJail" | "jailCard" };

/** Both decks. A card is known by its number in its deck, counted from 1. */
export type Decks = Readonly<Record<DeckName, readonly Card[]>>;

export function isMoveCard(card: Card): card is MoveCard {
  return card.effect === "advance" || card.effect === "nearest" || card.effect === "move";
}

export function cardNumbers(cards: readonly Card[]): number[] {
  return cards.map((_, index) => index + 1);
}

/** The place that lies some steps on from another, or back from it. */
export function placeAfter(board: Board, from: number, steps: number): number {
  const { length } = board;
  const ahead = from + steps;
  return ahead >= 0 && ahead < length ? ahead : ((ahead % length) + length) % length;
}

/** How far a card takes a token from where it was drawn. Nothing, if the board has no such place. */
export function stepsOf(board: Board, card: MoveCard, from: number): number | undefined {
  if (card.effect === "move") return card.steps;
  if (card.effect === "advance") {
    const to = typeof card.to === "number" ? card.to : layoutOf(board).named.get(card.to);
    if (to === undefined || to >= board.length) return undefined;
    return to > from ? to - from : to - from + board.length;
  }
  for (let steps = 1; steps <= board.length; steps++) {
    if (board[placeAfter(board, from, steps)]?.kind === card.kind) return steps;
  }
  return undefined;
}
