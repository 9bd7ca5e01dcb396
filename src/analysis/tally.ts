import type { GameEvent } from "../engine/events.js";
import type { Board } from "../rules/board.js";
import { Standings } from "./standings.js";

/** What the built-in measures need of one game, counted as it is played. */
export class Tally {
  /** Throws to move or to leave jail. One that only sets a rent is left out, so the landings add up to this. */
  throws = 0;
  /** For each place, the throws that ended there once any cards were played out; and last, those that ended in jail. */
  readonly landings: number[];
  /** For each place, the rent paid on it. */
  readonly rent: number[];
  readonly standings = new Standings();
  /** The round in which each player went out, in that order. The first round played is 1. */
  readonly exits: number[] = [];
  /** Where the latest throw has come to so far. */
  #ended = -1;

  constructor(board: Board) {
    this.landings = new Array<number>(board.length + 1).fill(0);
    this.rent = new Array<number>(board.length).fill(0);
  }

  /** Counts where the latest throw has ended. */
  finish(): void {
    if (this.#ended >= 0) add(this.landings, this.#ended, 1);
    this.#ended = -1;
  }

  count(event: GameEvent): void {
    switch (event.type) {
      case "rolled":
        if (event.reason === "rent") break;
        this.throws++;
        this.finish();
        // A throw that moves no token is a prisoner's.
        this.#ended = this.rent.length;
        break;
      case "moved":
        this.#endOn(event.to);
        break;
      case "jailed":
        this.#endOn(this.rent.length);
        break;
      case "paid":
        if (event.reason === "rent" && event.place !== null) add(this.rent, event.place, event.amount);
        break;
      case "playerOut":
        this.exits.push(this.standings.rounds);
        break;
      default:
    }
  }

  /** A game may start in the middle of a move, which is no throw's. */
  #endOn(place: number): void {
    if (this.#ended >= 0) this.#ended = place;
  }
}

function add(totals: number[], index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}
