import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createGame, defineRules, loadGame, loadRules, saveGame } from "../../src/index.js";
import { simulate } from "../../src/analysis/index.js";
import { closest, didYouMean } from "../../src/kit/suggest.js";
import { problemsOf } from "../support/problems.js";
import { seats } from "../support/table.js";

vi.mock("../../src/kit/suggest.js", { spy: true });

const many = (value) => Object.fromEntries(Array.from({ length: 100_000 }, (_, index) => [`salar${index}`, value]));
const state = createGame({ players: seats(2) });
const saveWith = (changes) => JSON.stringify({ ...JSON.parse(saveGame(state)), state: { ...state, ...changes } });
const badRents = { kind: "railroad", name: "Line", price: 1, rents: Array(400).fill("a") };

test.each([
  ["unknown options", () => defineRules(many(1))],
  ["unknown places", () => defineRules({ places: many({}) })],
  ["bad rents", () => defineRules({ board: Array(400).fill(badRents) })],
  ["bad throws", () => createGame({ players: seats(2), dice: Array(100_000).fill(0) })],
  ["unknown fields of a save", () => loadGame(saveWith(many(1)))],
])("a flood of %s gets few guesses and a short refusal", (_, call) => {
  didYouMean.mockClear();
  expect(problemsOf(call)).toHaveLength(200);
  expect(didYouMean.mock.calls.length).toBeLessThanOrEqual(200);
  expect(call).toThrow(/^[^]{0,2000}\n {2}checking stopped after 200 problems$/);
});

test("a list past its limit is told the limit, and is not read", () => {
  const items = Array(20_000).fill(0);
  expect(problemsOf(() => defineRules({ board: items }))).toEqual(["board: must be a list of 2 to 400 items"]);
  expect(problemsOf(() => loadGame(saveWith({ agenda: items })))).toEqual([
    "state.agenda: must be a list of 0 to 10000 items",
  ]);
});

test("a long field's name is cut short", () => {
  expect(problemsOf(() => loadRules(`{"${"x".repeat(9999)}":1}`))).toEqual([`${"x".repeat(80)}: is not known`]);
});

test("a memo may nest hundreds deep, and a deeper one is neither loaded nor saved", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  const deep = loadGame(saveGame({ ...state, memo: JSON.parse(nested(998)) }));
  expect(simulate({ from: deep, games: 1, maxRounds: 1 }).throws).toBeGreaterThan(0);
  const tooDeep = /nested at most 1000 deep/;
  expect(() => loadGame(saveGame(state).replace('"memo": null', `"memo": ${nested(5000)}`))).toThrow(tooDeep);
  expect(() => saveGame({ ...state, memo: JSON.parse(nested(999)) })).toThrow(tooDeep);
});

test("the guess is the first word within the fewest edits", () => {
  const edits = (a, b) => {
    if (!a || !b) return a.length + b.length;
    const skip = (inA, inB) => edits(a.slice(inA), b.slice(inB));
    const swap = a[1] === b[0] && a[0] === b[1] ? 1 + skip(2, 2) : Infinity;
    return Math.min(1 + skip(1, 0), 1 + skip(0, 1), (a[0] === b[0] ? 0 : 1) + skip(1, 1), swap);
  };
  const word = fc.string({ unit: fc.constantFrom(..."abc"), minLength: 1, maxLength: 7 });
  const property = fc.property(word, fc.array(word, { maxLength: 3 }), (typed, known) => {
    const distances = known.map((each) => edits(typed, each));
    const fewest = Math.min(...distances);
    const best = fewest <= Math.ceil(typed.length / 3) ? known[distances.indexOf(fewest)] : undefined;
    expect(closest(typed, known)).toBe(best);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
