/** A measured figure with its 95% interval. The bounds are `null` where one game is too few to give any. */
export interface Estimate {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** The normal distribution has 95% of its weight within this many standard deviations. */
const Z = 1.959963984540054;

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
 */
export function changeInPercent(net: number, changed: number, games: number): Estimate {
  const centre = net / (games + 2);
  const margin = Z * Math.sqrt(((changed + 2) / (games + 2) - centre ** 2) / (games + 2));
  return {
    value: (100 * net) / games,
    low: 100 * Math.max(centre - margin, -1),
    high: 100 * Math.min(centre + margin, 1),
  };
}

/** A mean with Student's interval, from the sum of the values and the sum of their squares. */
export function meanOf(sum: bigint, squares: bigint, games: number): Estimate {
  const value = Number(sum) / games;
  if (games < 2) return { value, low: null, high: null };
  const variance = Number(BigInt(games) * squares - sum * sum) / (games * (games - 1));
  const margin = studentsT(games - 1) * Math.sqrt(variance / games);
  return { value, low: value - margin, high: value + margin };
}

const FIRST_TS = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306];

/** Past the table, the expansion of Abramowitz and Stegun 26.7.5 is right to three decimals. */
function studentsT(freedom: number): number {
  const first = (Z ** 3 + Z) / 4;
  const second = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96;
  const third = (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384;
  return FIRST_TS[freedom - 1] ?? Z + first / freedom + second / freedom ** 2 + third / freedom ** 3;
}
