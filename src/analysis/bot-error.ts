import type { Seat } from "../engine/state.js";

/** A bot threw, moved illegally or never ended its turn. If it threw, `cause` is what it threw. */
export class BotError extends Error {
  override readonly name = "BotError";
  /** The game's own seed, not the study's, as `simulate --replay` takes it. */
  readonly seed: number;
  /** Where the bot sat in that game. */
  readonly seat: Seat;
  /** The round in which it went wrong. */
  readonly round: number;

  /** @param fault What the bot did, to follow "The bot in seat 2". */
  constructor(fault: string, where: { seed: number; seat: Seat; round: number }, options?: ErrorOptions) {
    const { seed, seat, round } = where;
    super(`In round ${round} of the game with seed ${seed}, the bot in seat ${seat} ${fault}`, options);
    this.seed = seed;
    this.seat = seat;
    this.round = round;
  }
}
