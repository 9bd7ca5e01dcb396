import { expect, test } from "vitest";
import { defineVariant } from "../../src/index.js";
import { checkRules, invariants } from "../../src/testing/index.js";
import { failuresOf } from "../support/run-script.js";

function thrownBy(check) {
  try {
    return check();
  } catch (error) {
    return error;
  }
}

test("each invariant is known by its own name, and described", () => {
  for (const [key, { name, description }] of Object.entries(invariants)) {
    expect([name, description]).toEqual([key, expect.stringMatching(/\.$/)]);
  }
});

test("staging that breaks a variant's own invariant is no counterexample", () => {
  const noHotels = { name: "noHotels", state: ({ deeds }) => deeds.every(({ hotel }) => !hotel) };
  const allow = ({ type, place }, { deeds }) => type !== "build" || deeds[place].houses < 4;
  expect(checkRules(defineVariant({ allow, invariants: [noHotels] }), { runs: 30 }).held).toContain("noHotels");
  const { record } = thrownBy(() => checkRules(defineVariant({ invariants: [noHotels] })));
  expect(record.actions.at(-1).type).toBe("build");
});

test("a fault that needs the memo's history shrinks without a staged shortcut", async () => {
  const remember = (bought = 0, event) => bought + Number(event.type === "paid" && event.reason === "purchase");
  const threeDeeds = { name: "threeDeeds", state: ({ memo }) => memo < 3 };
  const faulty = defineVariant({ remember, invariants: [threeDeeds] });
  const mended = defineVariant({
    remember,
    invariants: [threeDeeds],
    allow: ({ type }, _, bought) => type !== "buy" || !(bought >= 2),
  });
  const { script, record } = thrownBy(() => checkRules(faulty, { staged: false }));
  expect(record.actions.filter(({ type }) => type === "buy")).toHaveLength(3);
  expect(record.actions.length).toBeLessThanOrEqual(14);
  expect(await failuresOf(script, { rules: faulty })).toEqual([expect.stringContaining("threeDeeds is broken")]);
  expect(await failuresOf(script, { rules: mended })).toEqual([]);
});

test("without staging, a counterexample stages nothing either, and so passes once the fault is mended", async () => {
  const ownersHaveLapped = {
    name: "owners have lapped",
    step: ({ events, after }) =>
      events.every(({ reason, to }) => reason !== "rent" || !(to >= 0) || after.memo.includes(to)),
  };
  const forbidding = (...types) =>
    defineVariant({
      rules: { extends: "official", trades: false },
      remember: (lapped = [], { reason, to }) => (reason === "salary" ? [...lapped, to] : lapped),
      allow: ({ type, player }, _, lapped = []) => !types.includes(type) || lapped.includes(player),
      invariants: [ownersHaveLapped],
    });
  const { script } = thrownBy(() => checkRules(forbidding("buy"), { staged: false }));
  expect(script).toContain("attempt bid");
  expect(await failuresOf(script, { rules: forbidding("buy") })).toEqual([expect.stringContaining("is broken")]);
  expect(await failuresOf(script, { rules: forbidding("buy", "bid") })).toEqual([]);
  expect(await failuresOf(script, { rules: "official" })).toEqual([expect.stringContaining("has no invariant")]);
});

test("a move that throws is not told as though it had been played", () => {
  const amount = () => JSON.parse("{");
  expect(thrownBy(() => checkRules(defineVariant({ amount }))).reason).toMatch(/^reduce threw Syntax.*would have gone/);
});

test("staging does not use up a game's steps", () => {
  const nobodyMoves = { name: "nobodyMoves", step: ({ action }) => !("player" in action) };
  const check = () => checkRules(defineVariant({ invariants: [nobodyMoves] }), { runs: 1, steps: 1 });
  expect(check).toThrow("nobodyMoves is broken");
});

test("an invariant that throws is broken", () => {
  const careless = { name: "careless", state: ({ turn }) => turn.dice[0] > 0 };
  expect(thrownBy(() => checkRules(defineVariant({ invariants: [careless] }))).reason).toMatch(
    /^checking it threw TypeError/,
  );
});

test("attempt passes over a refusal, but not over a mistake in the script", async () => {
  const script = `createGame 2 {Ana,Bia} {red,blue}
    expect false attempt buy
    expect true attempt rollDice 1 2
    attempt rollDice 1
    attempt fly`;
  expect(await failuresOf(script)).toEqual([
    expect.stringContaining("Missing argument"),
    expect.stringContaining("fly"),
  ]);
});
