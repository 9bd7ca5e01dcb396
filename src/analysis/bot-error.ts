import type { Seat } from "../engine/state.js";

/** A bot threw, moved illegally or never ended its turn. The same game with the same `seed` shows it again. */
export class BotError extends Error {
  override readonly name = "BotError";
  readonly seed: number;
  readonly seat: Seat;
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
