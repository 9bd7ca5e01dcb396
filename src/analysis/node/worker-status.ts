import type { Side } from "../totals.js";

const [MOVES, SEED, COMPARING, SEAT, SLOTS] = [0, 1, 2, 3, 4];

/** The game that a worker is playing. `seat` is set while a user's bot has the move. */
export interface Position {
  readonly seed: number;
  readonly side: Side;
  readonly seat: number | undefined;
}

/** Where a worker is, in shared memory: one that is caught in a loop can send no message, but this can still be read. */
export class WorkerStatus {
  readonly #slots: Float64Array;

  constructor(readonly memory = new SharedArrayBuffer(SLOTS * Float64Array.BYTES_PER_ELEMENT)) {
    this.#slots = new Float64Array(memory);
  }

  /** Goes up with each move. */
  get moves(): number {
    return this.#slots[MOVES] ?? 0;
  }

  get position(): Position {
    const seat = this.#slots[SEAT] ?? -1;
    const side = this.#slots[COMPARING] ? "compare" : "rules";
    return { seed: this.#slots[SEED] ?? 0, side, seat: seat < 0 ? undefined : seat };
  }

  readonly countMove = (): void => {
    this.#slots[MOVES] = this.moves + 1;
  };

  readonly startGame = (seed: number, side: Side): void => {
    this.#slots[SEED] = seed;
    this.#slots[COMPARING] = Number(side === "compare");
    this.setBotToMove(undefined);
    this.countMove();
  };

  setBotToMove(seat: number | undefined): void {
    this.#slots[SEAT] = seat ?? -1;
  }
}
