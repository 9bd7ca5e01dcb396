import { expect, test } from "vitest";
import { defineVariant } from "../../src/index.js";
import { checkRules } from "../../src/testing/index.js";

const check = (source) => checkRules(source, { runs: 1, steps: 1, staged: false });
const forbidding = (types, rules: unknown = "official") =>
  defineVariant({ rules, allow: ({ type }) => !types.includes(type) });

test("games end when every deed is auctioned", () => {
  const { endings, warnings } = check(forbidding(["buy"]));
  expect(endings.ended).toBeGreaterThan(6);
  expect(warnings).toEqual([]);
});

test("games that end only through trades earn no warning", () => {
  // The bank sells the streets to each player in turn, and so nobody gets a whole group from it.
  const allow = ({ type, player }, { phase, rules: { board } }) => {
    if (type !== "buy" && type !== "bid") return true;
    const streets = board.filter(({ kind }) => kind === "street");
    return streets.indexOf(board[phase.place ?? phase.lot]) % 2 !== player;
  };
  const { endings, warnings } = check(defineVariant({ rules: "official", allow }));
  expect(endings.ended).toBeLessThan(4);
  expect(warnings).toEqual([]);
});

test.each([30, 1000])("a limit of %i rounds ends every game", (roundLimit) => {
  expect(check({ salary: 5000, roundLimit }).warnings).toEqual([]);
});

test.each([
  ["everyone grows richer", { salary: 5000 }, /^Games may never end: 0 of 12 .* A roundLimit would end them\.$/],
  ["money runs out slowly", { extends: "official", startingCash: 1e6 }, /^Games may be very long: 0 of 12 /],
  ["nobody gets a deed", forbidding(["buy", "bid"]), /^The players got no deeds.*: 0 of 12 /],
  ["a turn has no end", forbidding(["endTurn"], { extends: "official", roundLimit: 30 }), /^Games may get stuck/],
])("the warning says what was seen when %s", (_, source, warning) => {
  expect(check(source).warnings).toEqual([expect.stringMatching(warning)]);
});
