import { expect, test } from "vitest";
import { changeInPercent, meanOf, percentOf } from "../../src/analysis/statistics.js";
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
