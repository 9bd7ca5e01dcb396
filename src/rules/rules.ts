import type { Board } from "./board.js";
import type { Decks } from "./cards.js";
import type { Options } from "./options.js";

/** A whole rule set. It is frozen, and shared by all the states of a game. */
export interface Rules extends Options {
  readonly board: Board;
  readonly decks: Decks;
}
