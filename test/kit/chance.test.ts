import { expect, test } from "vitest";
import { Chance } from "../../src/kit/index.js";

const draw = (chance, count, limit) => Array.from({ length: count }, () => chance.below(limit));

function chiSquare(values, cells) {
  const counts = Array(cells).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / cells;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test("a seed gives the same numbers in every release", () => {
  expect(draw(new Chance(42), 6, 1000)).toMatchInlineSnapshot(`
    [
      945,
      692,
      880,
      734,
      161,
      238,
    ]
  `);
});

test("a stored position goes on where the generator stopped", () => {
  const chance = new Chance(7);
  draw(chance, 3, 6);
  const resumed = new Chance(JSON.parse(JSON.stringify(chance.position)));
  expect(draw(resumed, 20, 1000)).toEqual(draw(chance, 20, 1000));
});

test("seeds that share their low 32 bits, or differ in sign, give different numbers", () => {
  const runs = [1, -1, 2 ** 32 + 1, 2 ** 40 + 1].map((seed) => draw(new Chance(seed), 4, 1000).join());
  expect(new Set(runs).size).toBe(4);
});

// 66.6 is the 99.9th percentile of chi-square with 35 degrees of freedom.
test("successive dice are even and independent, along a seed and across neighbouring seeds", () => {
  const chance = new Chance(0);
  const along = Array.from({ length: 36_000 }, () => chance.below(6) * 6 + chance.below(6));
  const across = Array.from(
    { length: 36_000 },
    (_, n) => new Chance(2 * n).below(6) * 6 + new Chance(2 * n + 1).below(6),
  );
  expect(chiSquare(along, 36)).toBeLessThan(66.6);
  expect(chiSquare(across, 36)).toBeLessThan(66.6);
});

// 49.7 is the same for 23.
test("a shuffle makes every order equally likely, and leaves its input alone", () => {
  const chance = new Chance(3);
  const items = Object.freeze(["a", "b", "c", "d"]);
  const orders = Array.from({ length: 24_000 }, () => chance.shuffle(items).join(""));
  const distinct = [...new Set(orders)];
  expect(distinct).toHaveLength(24);
  expect(
    chiSquare(
      orders.map((order) => distinct.indexOf(order)),
      24,
    ),
  ).toBeLessThan(49.7);
});

test("picking from nothing is an error", () => {
  expect(() => new Chance(1).pick([])).toThrow("There is nothing to pick from");
});
