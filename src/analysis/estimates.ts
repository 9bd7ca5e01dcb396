// From the sums of a measure to its figure, by the method that suits its values.
import { productsIn, totalIn, UNIT } from "./exact-sum.js";
import type { Measurement } from "./results.js";
import { changeInMean, changeInPercent, type Estimate, meanOf, percentOf, type Sample } from "./statistics.js";
import type { Sums } from "./totals.js";

const sampleOf = ({ games, values, squares }: Sums) => ({ games, sum: totalIn(values), squares: productsIn(squares) });
const isShareOf = ({ games, flags }: Sums) => flags === games;

export function estimateOf(sums: Sums | undefined): Measurement | null {
  if (!sums?.games) return null;
  const [sample, isShare] = [sampleOf(sums), isShareOf(sums)];
  const { games } = sample;
  return { ...(isShare ? percentOf(Number(sample.sum / UNIT), games) : meanIn(sample, 1)), games, isShare };
}

/** An arm's figure less the first arm's. The two games of a seed are a pair, and the interval allows for that. */
export function differenceOf(first: Sums | undefined, own: Sums | undefined, comparisons: number): Measurement | null {
  if (!first?.games || !own?.games) return null;
  const [before, after, { pairs }] = [sampleOf(first), sampleOf(own), own];
  const products = productsIn(pairs.products);
  const counts = { games: Math.min(first.games, own.games), isShare: isShareOf(first) && isShareOf(own) };
  const { games, isShare } = counts;

  if (pairs.games < Math.max(first.games, own.games)) {
    const both = { games: pairs.games, before: totalIn(pairs.first), after: totalIn(pairs.own), products };
    const change = changeInMean(before, after, both, comparisons, isShare ? 2 * Number(UNIT) ** 2 : 0);
    return { ...divided(change, Number(UNIT) / (isShare ? 100 : 1)), ...counts };
  }
  const [sum, squares] = [after.sum - before.sum, before.squares + after.squares - 2n * products];
  const change = isShare
    ? changeInPercent(Number(sum / UNIT), Number(squares / UNIT ** 2n), games, comparisons)
    : meanIn({ games, sum, squares }, comparisons);
  return { ...change, ...counts };
}

/** Whole sums are taken out of `UNIT` first, where that costs no rounding. */
function meanIn({ games, sum, squares }: Sample, comparisons: number): Estimate {
  if (sum % UNIT === 0n && squares % UNIT ** 2n === 0n) {
    return meanOf(sum / UNIT, squares / UNIT ** 2n, games, comparisons);
  }
  return divided(meanOf(sum, squares, games, comparisons), Number(UNIT));
}

function divided({ value, low, high }: Estimate, by: number): Estimate {
  return { value: value / by, low: low === null ? null : low / by, high: high === null ? null : high / by };
}
