const [MOVES, SEED, ARM, SEAT, MEASURING, SLOTS] = [0, 1, 2, 3, 4, 5];

/** The game that a worker is playing. `seat` is set while a user's bot has the move. */
export interface Position {
  readonly seed: number;
  readonly arm: number;
  readonly seat?: number | undefined;
  /** The game is over, and a user's measure is running. */
  readonly isMeasuring?: boolean;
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
    const [seed, arm] = [this.#slots[SEED] ?? 0, this.#slots[ARM] ?? 0];
    return { seed, arm, seat: seat < 0 ? undefined : seat, isMeasuring: this.#slots[MEASURING] === 1 };
  }

  readonly countMove = (): void => {
    this.#slots[MOVES] = this.moves + 1;
  };

  readonly startGame = (seed: number, arm: number): void => {
    this.#slots[SEED] = seed;
    this.#slots[ARM] = arm;
    this.#slots[MEASURING] = 0;
    this.setBotToMove(undefined);
    this.countMove();
  };

  readonly startMeasuring = (): void => {
    this.#slots[MEASURING] = 1;
  };

  setBotToMove(seat: number | undefined): void {
    this.#slots[SEAT] = seat ?? -1;
  }
}
