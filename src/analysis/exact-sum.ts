/** A number counts to nine decimals, so sums are in billionths, and sums of products in billionths of those. */
export const UNIT = 10n ** 9n;

/**
 * A sum that is exact however large it grows, so that the order in which games, batches and shards are added cannot show
 * in a result. It is in two parts because nearly all that is added is small and whole, and a `bigint` is slow.
 */
export interface ExactSum {
  whole: number;
  /** In `UNIT` squared. */
  rest: bigint;
}

export const exactSum = (rest = 0n): ExactSum => ({ whole: 0, rest });

export function addProduct(sum: ExactSum, one: number, other: number): void {
  const product = one * other;
  const fits = Math.abs(product) + Math.abs(sum.whole) <= Number.MAX_SAFE_INTEGER;
  if (fits && Number.isInteger(one) && Number.isInteger(other)) sum.whole += product;
  else sum.rest += inUnits(one) * inUnits(other);
}

export function addSum(sum: ExactSum, more: ExactSum): void {
  addProduct(sum, more.whole, 1);
  if (more.rest !== 0n) sum.rest += more.rest;
}

/** A sum of products, in `UNIT` squared. */
export function productsIn({ whole, rest }: ExactSum): bigint {
  return BigInt(whole) * UNIT * UNIT + rest;
}

/** A sum of single numbers, each added as its product with 1, in `UNIT`. */
export function totalIn(sum: ExactSum): bigint {
  return productsIn(sum) / UNIT;
}

function inUnits(value: number): bigint {
  const whole = Math.trunc(value);
  return BigInt(whole) * UNIT + BigInt(Math.round((value - whole) * 1e9));
}
