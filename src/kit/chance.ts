/** Where a seeded generator stands. It is plain JSON, made to be kept in a game's state. */
export interface ChancePosition {
  readonly seed: number;
  /** How many numbers have been drawn. */
  readonly drawn: number;
}

const WORD = 2 ** 32;

/** The 32-bit finaliser of MurmurHash3. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/**
 * A seeded generator, for games and not for secrets. A reducer opens one at the position in its state, draws, and
 * stores the new position.
 *
 * The nth number is a hash of the seed and n. It is written here, not taken from a library, because a seed must give
 * the same game in every release.
 */
export class Chance {
  private readonly seed: number;
  private readonly low: number;
  private readonly high: number;
  private drawn: number;

  /** Starts from a whole-number seed, or goes on from a stored position. */
  constructor(start: number | ChancePosition) {
    this.seed = typeof start === "number" ? start : start.seed;
    this.drawn = typeof start === "number" ? 0 : start.drawn;
    this.low = mix(this.seed ^ 0x6a09e667);
    this.high = mix(Math.floor(this.seed / WORD) ^ this.low ^ 0x3c6ef372);
  }

  get position(): ChancePosition {
    return { seed: this.seed, drawn: this.drawn };
  }

  /** A number from 0 up to, but never, 1. */
  fraction(): number {
    return (mix(mix((Math.imul(this.drawn++, 0x9e3779b1) + this.low) | 0) ^ this.high) >>> 0) / WORD;
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** One of the items. There must be at least one. */
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError("There is nothing to pick from");
    return items[this.below(items.length)] as T;
  }

  /** The items in a random order, as a new array. */
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const chosen = this.below(last + 1);
      const item = shuffled[chosen] as T;
      shuffled[chosen] = shuffled[last] as T;
      shuffled[last] = item;
    }
    return shuffled;
  }
}
