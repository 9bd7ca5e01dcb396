import { normalLimit, studentsLimit, Z } from "./distributions.js";

/** A measured figure with its 95% interval. The bounds are `null` where one game is too few to give any. */
export interface Estimate {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** A share of games, in percent, with the score interval of Wilson (1927), which holds near 0 and 100 too. */
export function percentOf(count: number, games: number): Estimate {
  const centre = (count + Z ** 2 / 2) / (games + Z ** 2);
  const margin = (Z * Math.sqrt((count * (games - count)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return {
    value: (100 * count) / games,
    low: count === 0 ? 0 : 100 * (centre - margin),
    high: count === games ? 100 : 100 * (centre + margin),
  };
}

/**
 * The change in a share over pairs of games, in percentage points, with the interval of Bonett and Price (2012).
 *
 * @param net The pairs in which only the second game counts, less those in which only the first does.
 * @param changed Both of those together.
 * @param comparisons How many intervals are to hold together, 95 times in 100.
 */
export function changeInPercent(net: number, changed: number, games: number, comparisons = 1): Estimate {
  const centre = net / (games + 2);
  const margin = normalLimit(comparisons) * Math.sqrt(((changed + 2) / (games + 2) - centre ** 2) / (games + 2));
  return {
    value: (100 * net) / games,
    low: 100 * Math.max(centre - margin, -1),
    high: 100 * Math.min(centre + margin, 1),
  };
}

/** A mean with Student's interval, from the sum of the values and the sum of their squares. */
export function meanOf(sum: bigint, squares: bigint, games: number, comparisons = 1): Estimate {
  const value = Number(sum) / games;
  if (games < 2) return { value, low: null, high: null };
  const variance = Number(BigInt(games) * squares - sum * sum) / (games * (games - 1));
  const margin = studentsLimit(games - 1, comparisons) * Math.sqrt(variance / games);
  return { value, low: value - margin, high: value + margin };
}

/** The number of some values, their sum, and the sum of their squares. */
export interface Sample {
  readonly games: number;
  readonly sum: bigint;
  readonly squares: bigint;
}

/** Over the pairs in which both have a value: their number, the sum of each side, and the sum of the products. */
export interface Overlap {
  readonly games: number;
  readonly before: bigint;
  readonly after: bigint;
  readonly products: bigint;
}

/**
 * One mean less another, where only some games have a value. Every value counts, since the pairs that have both may not
 * be typical. Those pairs give the covariance of the two means, by the delta method.
 *
 * @param leastSpread Added to the variance of one pair, over their number. It keeps a share's interval from closing up
 *   where nothing has differed yet, as that of Bonett and Price does.
 */
export function changeInMean(
  before: Sample,
  after: Sample,
  both: Overlap,
  comparisons: number,
  leastSpread: number,
): Estimate {
  const [m, n] = [BigInt(before.games), BigInt(after.games)];
  const value = Number(after.sum * m - before.sum * n) / Number(m * n);
  const games = Math.min(before.games, after.games);
  if (games < 2) return { value, low: null, high: null };
  const varianceOf = ({ sum, squares }: Sample, count: bigint) =>
    Number(count * squares - sum * sum) / Number(count * count * (count - 1n));
  const crossed =
    m * n * both.products -
    n * before.sum * both.after -
    m * after.sum * both.before +
    BigInt(both.games) * before.sum * after.sum;
  const covariance = Number(crossed) / Number(m * n) / Math.sqrt(Number(m * (m - 1n) * n * (n - 1n)));
  const variance = Math.max(varianceOf(before, m) + varianceOf(after, n) - 2 * covariance, 0);
  const margin = studentsLimit(games - 1, comparisons) * Math.sqrt(variance + leastSpread / (games + 2) ** 2);
  return { value, low: value - margin, high: value + margin };
}
