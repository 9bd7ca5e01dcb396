import { expect, test } from "vitest";
import { firstDifference, nestsDeeperThan } from "../../src/kit/json.js";

test.each([
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] }, undefined],
  [{ a: 1, b: undefined }, { a: 1, c: undefined }, undefined],
  [1, 2, "value: 1 against 2"],
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }, "a.1.b: 2 against 3"],
  [{ a: [1] }, { a: [1, 2] }, "a.1: undefined against 2"],
  [{ a: 1, b: null }, { a: 1 }, "b: null against undefined"],
  [{ a: [] }, { a: {} }, "a: [] against {}"],
])("%j against %j differs at %s", (left, right, difference) => {
  expect(firstDifference(left, right)).toBe(difference);
});

test("nesting is counted in lists and objects, without running out of stack", () => {
  const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  expect([1, "text", null, { a: [1] }, nested(2)].some((value) => nestsDeeperThan(value, 2))).toBe(false);
  expect([{ a: 1, b: [{}] }, nested(3), nested(100_000)].every((value) => nestsDeeperThan(value, 2))).toBe(true);
});
