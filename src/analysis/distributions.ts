// How many standard errors an interval reaches either side. Several intervals share the 5% evenly, after Bonferroni.

/** The normal distribution has 95% of its weight within this many standard deviations. */
export const Z = 1.959963984540054;

export function normalLimit(comparisons: number): number {
  return comparisons === 1 ? Z : reaching(1 - 0.05 / comparisons, normalWithin, 8);
}

/** For one comparison, as 1.0.0 had them, so that its shards merge to the figures that it gave. */
const FIRST_TS = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306];

/** Past this, the expansion of Abramowitz and Stegun 26.7.5 is right to three decimals for any number of arms. */
const FEW = 40;

export function studentsLimit(freedom: number, comparisons: number): number {
  if (comparisons > 1 && freedom < FEW) {
    const angle = reaching(1 - 0.05 / comparisons, (angle) => studentsWithin(angle, freedom), Math.PI / 2);
    return Math.sqrt(freedom) * Math.tan(angle);
  }
  const z = normalLimit(comparisons);
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  const third = (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384;
  return FIRST_TS[freedom - 1] ?? z + first / freedom + second / freedom ** 2 + third / freedom ** 3;
}

/** Where a rising function comes to a weight, between 0 and `most`. */
function reaching(weight: number, within: (limit: number) => number, most: number): number {
  let [low, high] = [0, most];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (within(middle) < weight) low = middle;
    else high = middle;
  }
  return low;
}

/** Abramowitz and Stegun 26.2.11. */
function normalWithin(z: number): number {
  let sum = 0;
  for (let term = z, odd = 3; sum + term > sum; term *= z ** 2 / odd, odd += 2) sum += term;
  return sum * Math.sqrt(2 / Math.PI) * Math.exp(-(z ** 2) / 2);
}

/** Abramowitz and Stegun 26.7.3 and 26.7.4, where the angle's tangent is t over the root of the degrees of freedom. */
function studentsWithin(angle: number, freedom: number): number {
  const odd = freedom % 2;
  let sum = 0;
  for (let power = odd, term = Math.cos(angle) ** odd; power < freedom - 1; power += 2) {
    sum += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}
