/** A seeded generator's position. It is plain JSON, so that it can be kept in a game's state. */
export interface ChancePosition {
  readonly seed: number;
  /** How many numbers have been drawn. */
  readonly drawn: number;
}

/** The 32-bit finaliser of MurmurHash3. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/**
 * The nth number is a hash of the seed and n. It is written here, not taken from a library, because a seed must give
 * the same game in every release.
 */
export function fractionAt(seed: number, drawn: number): number {
  // Multiplying by 2 ** -32 is exact, and several times quicker than dividing.
  const low = mix(seed ^ 0x6a09e667);
  const high = mix(Math.floor(seed * 2 ** -32) ^ low ^ 0x3c6ef372);
  return (mix(mix((Math.imul(drawn, 0x9e3779b1) + low) | 0) ^ high) >>> 0) * 2 ** -32;
}

/**
 * A seeded generator, for games and not for secrets. A reducer opens one at the position in its state, draws, and
 * stores the new position. A seed gives the same numbers in every release.
 */
export class Chance {
  private readonly seed: number;
  private drawn: number;

  /** Starts from a whole-number seed, or continues from a stored position. */
  constructor(start: number | ChancePosition) {
    this.seed = typeof start === "number" ? start : start.seed;
    this.drawn = typeof start === "number" ? 0 : start.drawn;
  }

  get position(): ChancePosition {
    return { seed: this.seed, drawn: this.drawn };
  }

  /** A number that is at least 0 and less than 1. */
  fraction(): number {
    return fractionAt(this.seed, this.drawn++);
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
