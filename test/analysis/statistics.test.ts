import { expect, test } from "vitest";
import { studentsLimit } from "../../src/analysis/distributions.js";
import { changeInMean, changeInPercent, meanOf, percentOf } from "../../src/analysis/statistics.js";
import { Chance } from "../../src/kit/chance.js";

// The worked examples of Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
test.each([
  [81, 263, 25.53, 36.62],
  [15, 148, 6.24, 16.05],
  [0, 20, 0, 16.11],
  [1, 29, 0.61, 17.18],
])("Wilson's interval for %i of %i", (count, games, low, high) => {
  expect(percentOf(count, games)).toEqual({
    value: (100 * count) / games,
    low: expect.closeTo(low, 2),
    high: expect.closeTo(high, 2),
  });
});

test.each([
  [2, 12.706],
  [10, 2.262],
  [32, 2.04],
  [1000, 1.962],
])("a mean of %i games has Student's interval", (games, t) => {
  // Half are 0 and half are 2.
  const { value, high } = meanOf(BigInt(games), BigInt(2 * games), games);
  expect((high - value) * Math.sqrt(games - 1)).toBeCloseTo(t, 3);
});

test("one game gives a mean but no interval", () => {
  expect(meanOf(5n, 25n, 1)).toEqual({ value: 5, low: null, high: null });
});

test("a small spread is not lost beside huge values", () => {
  const values = [10n ** 12n, 10n ** 12n + 2n];
  const { value, high } = meanOf(values[0] + values[1], values[0] ** 2n + values[1] ** 2n, 2);
  expect(high - value).toBeCloseTo(12.706, 2);
});

test("the paired interval holds the true change about 95 times in 100", () => {
  const chance = new Chance(1);
  const covered = Array.from({ length: 2000 }, () => {
    const draws = Array.from({ length: 200 }, () => chance.below(100));
    const gains = draws.filter((draw) => draw < 12).length;
    const losses = draws.filter((draw) => draw >= 95).length;
    const { low, high } = changeInPercent(gains - losses, gains + losses, 200);
    return low <= 7 && 7 <= high;
  }).filter(Boolean).length;
  expect(covered / 2000).toBeGreaterThan(0.935);
  expect(covered / 2000).toBeLessThan(0.97);
});

test("pairs that never differed still leave room for a rare change", () => {
  expect(changeInPercent(0, 0, 98)).toEqual({ value: 0, low: expect.closeTo(-2.77), high: expect.closeTo(2.77) });
});

// Two-sided limits for 0.05 shared among the comparisons, from printed tables of Student's t.
test.each([
  [1, 5, 63.657],
  [2, 5, 9.925],
  [5, 5, 4.032],
  [10, 50, 4.587],
  [29, 5, 2.756],
  [40, 50, 3.551],
  [120, 5, 2.617],
])("with %i degrees of freedom, each of %i comparisons reaches %f standard errors", (freedom, comparisons, t) => {
  expect(studentsLimit(freedom, comparisons)).toBeCloseTo(t, 2);
});

test("the interval of a change in a share widens with the comparisons as the normal limit does", () => {
  const reach = (comparisons) => changeInPercent(0, 40, 200, comparisons).high;
  expect(reach(5) / reach(1)).toBeCloseTo(2.5758 / 1.96, 4);
});

test("where every pair has both values, the change in a mean is that of the pairs", () => {
  // Before: 1, 4, 2, 9. After: 3, 4, 7, 10. So the changes are 2, 0, 5 and 1.
  const [before, after] = [{ games: 4, sum: 16n, squares: 102n }, { games: 4, sum: 24n, squares: 174n }]; // prettier-ignore
  const { value, low } = changeInMean(before, after, { games: 4, before: 16n, after: 24n, products: 123n }, 1, 0);
  expect([value, low]).toEqual([2, expect.closeTo(meanOf(8n, 30n, 4).low, 9)]);
});
