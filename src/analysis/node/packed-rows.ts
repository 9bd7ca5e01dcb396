// Rows travel as one typed array, off the heap. As objects they would outlive the collector's quick passes, and memory would grow.
import type { GameRow } from "../play-study.js";

export interface PackedRows {
  readonly names: readonly string[];
  /** For each row: its game, seed, arm and number of values; and for each value, its name's index and itself or `NaN`. */
  readonly numbers: Float64Array;
}

export class RowPacker {
  readonly #names = new Map<string, number>();
  /** It is written over, batch after batch. */
  #numbers = new Float64Array(0);
  #length = 0;

  readonly add = ({ game, seed, arm, values }: GameRow): void => {
    for (const number of [game, seed, arm, values.size]) this.#push(number);
    for (const [name, value] of values) {
      if (!this.#names.has(name)) this.#names.set(name, this.#names.size);
      this.#push(this.#names.get(name) ?? 0);
      this.#push(Number(value));
    }
  };

  /** Gives the rows so far, to be sent before the next is added. */
  take(): PackedRows {
    const numbers = this.#numbers.subarray(0, this.#length);
    this.#length = 0;
    return { names: [...this.#names.keys()], numbers };
  }

  #push(number: number): void {
    if (this.#length === this.#numbers.length) {
      const longer = new Float64Array(2 * this.#length + 1);
      longer.set(this.#numbers);
      this.#numbers = longer;
    }
    this.#numbers[this.#length++] = number;
  }
}

/** `true` and `false` come back as 1 and 0. */
export function* unpackRows({ names, numbers }: PackedRows): Generator<GameRow> {
  let read = 0;
  const next = () => numbers[read++] ?? 0;
  while (read < numbers.length) {
    const row = { game: next(), seed: next(), arm: next(), values: new Map<string, number | undefined>() };
    for (let left = next(); left > 0; left--) {
      const [name, value] = [names[next()] ?? "", next()];
      row.values.set(name, Number.isNaN(value) ? undefined : value);
    }
    yield row;
  }
}
