import { describe, expect, test } from "vitest";
import { paid } from "../engine/cases.js";
import { playing } from "./support.js";

const immunity = (holder, deeds, landings = 0) => ({ holder, deeds, landings });
const goods = (...deeds) => [{ plugin: "rentImmunity", name: "immunity", data: { deeds } }];

/** The second player has two railroads and Boardwalk, and the first Baltic Avenue. */
function withImmunities(...immunities) {
  const at = playing("rentImmunity");
  at.give(1, [5, 15, 39]);
  at.give(0, [3]);
  at.setOwn(immunities);
  return at;
}

test("immunities switch trading on", () => {
  expect(playing("rentImmunity", { rules: { extends: "course" } }).state.rules.trades).toBe(true);
});

test.each([
  ["a deed that the giver keeps", { give: { goods: goods(3) } }, undefined],
  ["a deed that the giver gets", { give: { goods: goods(5) }, take: { deeds: [5] } }, undefined],
  ["a deed that the other gets", { give: { deeds: [3] }, take: { goods: goods(3, 5) } }, undefined],
  ["a deed that the giver gives", { give: { goods: goods(3), deeds: [3] } }, "notTheOwner"],
  ["a deed that the other gives", { take: { goods: goods(5), deeds: [5] } }, "notTheOwner"],
  ["a deed of the giver's and one of another's", { give: { goods: goods(3, 5) } }, "notTheOwner"],
  ["no deed", { give: { goods: goods() } }, "notTheOwner"],
])("an offer of immunity on %s", (_, terms, refusal) => {
  expect(withImmunities().refusal("proposeTrade", { to: 1, ...terms })?.name).toBe(refusal);
});

test("a player may hold 20 immunities, whatever others hold", () => {
  const at = withImmunities(...Array(20).fill(immunity(0, [5])), ...Array(19).fill(immunity(1, [3])));
  expect(at.refusal("proposeTrade", { to: 1, give: { goods: goods(3) } })).toBeUndefined();
  expect(at.refusal("proposeTrade", { to: 1, take: { goods: goods(5) } })).toMatchObject({ name: "tooMany" });
});

const OTHERS = [immunity(2, [5], 3), immunity(0, [15], 3)];

test.each([
  ["counts a landing", [immunity(0, [5], 2)], [immunity(0, [5], 1)]],
  ["uses up the last", [immunity(0, [5], 1), immunity(0, [5], 4)], [immunity(0, [5], 4)]],
  ["counts none beside one for good", [immunity(0, [5], 2), immunity(0, [5])], [immunity(0, [5], 2), immunity(0, [5])]],
])("a waived rent %s", (_, before, after) => {
  const at = withImmunities(...OTHERS, ...before);
  at.roll(2, 3);
  expect([at.told(), at.own(), at.cash()]).toEqual([[["waived", 0, 5]], [...OTHERS, ...after], [1500, 1500, 1500]]);
});

test("another's immunity, or one for another deed, waives nothing", () => {
  const at = withImmunities(...OTHERS);
  at.roll(2, 3);
  expect([at.told(), at.own(), at.cash()]).toEqual([[], OTHERS, [1450, 1550, 1500]]);
});

test("a mortgaged deed costs no landing", () => {
  const at = withImmunities(immunity(0, [5], 1));
  at.give(1, [5], { mortgaged: true });
  at.roll(2, 3);
  expect([at.told(), at.own()]).toEqual([[], [immunity(0, [5], 1)]]);
});

test("an immunity loses a deed that changes hands, and goes with its last deed or its holder", () => {
  const at = withImmunities(immunity(0, [5, 15]), immunity(0, [5]), immunity(2, [39]));
  at.give(2, [5]);
  expect(at.own()).toEqual([immunity(0, [15]), immunity(2, [39])]);
  at.play("resign");
  expect(at.own()).toEqual([immunity(2, [39])]);
});

test.each([
  ["two landings at a railroad's rent", [5], 2, 100],
  ["eight landings a deed, if it is for good", [5, 15], 0, 800],
  ["no more than that, if it is for many", [5], 99, 400],
  ["a quarter of a hotel's rent, on the dearest deed", [5, 39], 1, 500],
])("bots value an immunity at %s", (_, deeds, landings, worth) => {
  expect(withImmunities().worth("immunity", { deeds, landings }, 0)).toBe(worth);
});

describe("the invariants", () => {
  test.each([
    ["of somebody who is out", immunity(0, [5])],
    ["of nobody", immunity(7, [5])],
    ["for a fraction of a landing", immunity(2, [5], 0.5)],
    ["for fewer than no landings", immunity(2, [5], -1)],
    ["on no deed", immunity(2, [])],
    ["on the holder's own deed", immunity(1, [5])],
    ["on the bank's deed", immunity(2, [5, 1])],
    ["off the board", immunity(2, [99])],
  ])("find an immunity %s", (_, bad) => {
    const at = withImmunities();
    at.play("resign");
    const holds = (...more) => at.holds("immunitiesAreOnOthersDeeds", at.withOwn([immunity(2, [5]), ...more]));
    expect([holds(), holds(bad)]).toEqual([true, false]);
  });

  const rent = paid(0, 1, 50, "rent", 5);

  test("find a rent that the immune paid, and no other payment", () => {
    const at = withImmunities(immunity(2, [15]), immunity(0, [5]));
    const holds = (event) => at.holdsOver("theImmunePayNoRent", { events: [{ type: "moved" }, event] });
    const others = [{ reason: "trade" }, { from: 2 }, { place: 15 }, { place: null }];
    expect(holds(rent)).toBe(false);
    expect(others.map((change) => holds({ ...rent, ...change }))).toEqual([true, true, true, true]);
  });

  test("allow a rent that was owed already, or whose immunity came or went in the step", () => {
    const at = withImmunities(immunity(0, [5]));
    const steps = [
      { before: { ...at.state, phase: { type: "debt", player: 0, payment: rent } } },
      { before: at.withOwn([]) },
      { after: at.withOwn([]) },
    ];
    expect(steps.map((step) => at.holdsOver("theImmunePayNoRent", { ...step, events: [rent] }))).toEqual([
      true,
      true,
      true,
    ]);
  });
});
