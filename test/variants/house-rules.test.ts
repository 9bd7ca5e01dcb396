import { describe, expect, test } from "vitest";
import { official } from "../engine/cases.js";
import { playing } from "./support.js";

test.each([
  [[1, 1], [["lucky", 0, null]]],
  [[1, 2], []],
  [[2, 1], []],
])("luckyRoller tells of %j: %j", (dice, told) => {
  const at = playing("luckyRoller");
  at.roll(...dice);
  expect(at.told()).toEqual(told);
});

describe("noBuyingBeforeALap", () => {
  const start = (options = {}) => playing("noBuyingBeforeALap", { rules: official(options) });

  test("counts a lap once, and counts neither a short move nor the way to jail", () => {
    const at = start();
    const lappedAfter = (place, ...dice) => {
      at.act({ type: "setTurn", seat: 0 });
      at.put(0, place);
      at.roll(...dice);
      return at.own();
    };
    expect([lappedAfter(0, 4, 6), lappedAfter(27, 1, 2), lappedAfter(37, 1, 2), lappedAfter(37, 1, 2)]).toEqual([
      [],
      [],
      [0],
      [0],
    ]);
  });

  test("lets anybody bid for a house in short supply", () => {
    const at = start({ houses: 1 });
    at.give(0, [1, 3]);
    at.give(1, [37, 39]);
    at.play("build", { place: 1 });
    expect(at.state.phase).toMatchObject({ type: "auction", lot: "house" });
    expect(at.refusal("bid", { player: 1, amount: 300 })).toBeUndefined();
  });

  test("has an invariant that finds a lap by nobody", () => {
    const at = start();
    expect(at.holds("buyersHaveLapped", at.withOwn([0, 3]))).toBe(false);
  });

  test.each([
    [false, "purchase", 0],
    [false, "auction", 0],
    [false, "auction", null],
    [true, "auction", 1],
    [true, "trade", 0],
  ])("has an invariant that gives %s for a %s by %s, when 1 has lapped", (verdict, reason, to) => {
    const at = start();
    at.setOwn([1]);
    const events = [{ type: "moved" }, { type: "deedMoved", reason, to }];
    expect(at.holdsOver("buyersHaveLapped", { events })).toBe(verdict);
  });
});
