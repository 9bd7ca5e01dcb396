import type { EventOf, GameEvent } from "../engine/events.js";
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
  /** Where the latest throw has come to so far. */
  private ended = -1;

  constructor(board: Board) {
    this.landings = new Array<number>(board.length + 1).fill(0);
    this.rent = new Array<number>(board.length).fill(0);
  }

  /** Counts where the latest throw has ended. */
  finish(): void {
    const ended = this.ended;
    if (ended >= 0) this.landings[ended] = (this.landings[ended] ?? 0) + 1;
    this.ended = -1;
  }

  /** This is kept short, so that V8 can copy it into each rule that emits an event, and drop the cases that cannot be. */
  count(event: GameEvent): void {
    const { type } = event;
    if (type === "moved") this.endOn(event.to);
    else if (type === "rolled") this.throw(event.reason);
    else if (type === "paid") this.pay(event.reason, event.place, event.amount);
    else if (type === "jailed") this.endOn(this.rent.length);
  }

  private throw(reason: EventOf<"rolled">["reason"]): void {
    if (reason === "rent") return;
    this.throws++;
    this.finish();
    // A throw that moves no token is a prisoner's.
    this.ended = this.rent.length;
  }

  private pay(reason: EventOf<"paid">["reason"], place: number | null, amount: number): void {
    if (reason === "rent" && place !== null) this.rent[place] = (this.rent[place] ?? 0) + amount;
  }

  /** A game may start in the middle of a move, which is no throw's. */
  private endOn(place: number): void {
    if (this.ended >= 0) this.ended = place;
  }
}
