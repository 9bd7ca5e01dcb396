import type { ChancePosition } from "monopoly-accept/kit";
import type { Age, Card } from "./cards.js";

export const PLAYERS = { fewest: 3, most: 7 };
export const HAND_SIZE = 7;
export const STARTING_COINS = 3;
export const WONDERS: readonly string[] = [
  "Alexandria",
  "Babylon",
  "Ephesos",
  "Gizah",
  "Halikarnassus",
  "Olympia",
  "Rhodos",
];

/** How many there are of each value. */
export type Coins = Readonly<Record<1 | 3, number>>;
export type ConflictTokens = Readonly<Record<-1 | 1 | 3 | 5, number>>;

export const COINS: Coins = { 1: 30, 3: 20 };
/** Seven players fight over seven borders in each of three ages, and each fight can give a victory and a defeat. */
export const CONFLICT_TOKENS: ConflictTokens = { [-1]: 21, 1: 7, 3: 7, 5: 7 };

/** The seven steps of the preparation, and the deal that follows them. */
export const STEPS = [
  "formDecks",
  "removeCards",
  "keepGuilds",
  "shuffleInGuilds",
  "dealWonders",
  "giveCoins",
  "formReserve",
  "dealHands",
] as const;

export type StepName = (typeof STEPS)[number];

export interface Setup {
  readonly players: number;
  readonly seed: number;
}

export interface Player {
  /** The wonder card, and with it the board. */
  readonly wonder: string | null;
  readonly coins: Coins;
  readonly hand: readonly Card[];
}

export interface Table {
  readonly chance: ChancePosition;
  readonly stepsDone: number;
  readonly players: readonly Player[];
  /** The top card of each comes first. */
  readonly decks: Readonly<Record<Age, readonly Card[]>>;
  /** The guilds that were kept, until they are shuffled in. */
  readonly guilds: readonly Card[];
  readonly bank: Coins | null;
  readonly reserve: ConflictTokens | null;
  /** The cards that are not in play. */
  readonly box: readonly Card[];
}

/** A draw may be dictated with `names`. Without them, the table's own chance decides. */
export type Action =
  | { readonly type: "keepGuilds" | "dealWonders"; readonly names?: readonly string[] }
  | { readonly type: Exclude<StepName, "keepGuilds" | "dealWonders"> };

/** Seats count from 1. */
export type Event = Readonly<
  | { type: "deckFormed"; age: Age; cards: number }
  | { type: "cardsRemoved"; age: Age; cards: number }
  | { type: "guildsKept"; names: readonly string[] }
  | { type: "guildsShuffledIn"; guilds: number; cards: number }
  | { type: "wonderDealt"; seat: number; wonder: string }
  | { type: "coinsGiven"; seat: number; coins: number }
  | { type: "reserveFormed"; tokens: ConflictTokens }
  | { type: "handDealt"; seat: number; cards: number }
>;

export type Refusal = Readonly<
  | { code: "alreadyPrepared" }
  | { code: "outOfOrder"; next: StepName }
  | { code: "badDraw"; count: number; from: readonly string[] }
>;

export const nextStep = (table: Table): StepName | undefined => STEPS[table.stepsDone];

export const isReady = (table: Table): boolean => nextStep(table) === undefined;

export const worth = (coins: Coins): number => coins[1] + 3 * coins[3];
