import fc from "fast-check";
import { expect, test } from "vitest";
import { defineRules, defineVariant } from "../../src/index.js";
import { Judge } from "../../src/testing/generic/judge.js";
import { shrink } from "../../src/testing/generic/shrink.js";
import { anySetup, checkGame, checkRules, Counterexample } from "../../src/testing/index.js";
import { failuresOf } from "../support/run-script.js";

function counterexampleOf(check) {
  try {
    check();
  } catch (error) {
    if (error instanceof Counterexample) return error;
    throw error;
  }
  throw new Error("The check found nothing");
}

const nobodyThrows = { name: "nobodyThrows", step: ({ action }) => action.type !== "roll" };

/** A counter that must stay below a limit. Its only action adds one. */
const counter = (limit, one: unknown = 1) => ({
  createGame: () => 0,
  legalActions: () => [one],
  reduce: (count) => ({ ok: true, state: count + 1, events: [] }),
  invariants: [{ name: "isLow", state: (count) => count < limit }],
});

test("a board whose fields are in another order is the same board", async () => {
  const rules = { places: { "Free Parking": { kind: "blank", name: "Lottery" } } };
  const game = defineVariant({ rules, invariants: [nobodyThrows] });
  const { record, script, warnings } = counterexampleOf(() => checkRules(game));
  expect([record.setup.rules, record.actions.at(-1).type, warnings]).toEqual([undefined, "roll", []]);
  expect(await failuresOf(script, { rules: game })).toEqual([expect.stringContaining("nobodyThrows is broken")]);
});

test("a game that is no smaller is never taken for a simpler one", () => {
  const found = { setup: 0, actions: [1], violation: { invariant: "isLow", message: "" } };
  const simplify = ({ setup, actions }) => [{ setup: 1 - setup, actions }];
  expect(shrink(new Judge(counter(1), []), found, { simplify })).toMatchObject({ setup: 0, warnings: [] });
});

test("shrinking stops at its budget, with the best game so far, and says so", () => {
  let played = 0;
  const { reduce, ...game } = counter(3000);
  const idling = {
    ...game,
    reduce: (count, action) => (played++, action ? reduce(count) : { ok: true, state: count, events: [] }),
  };
  // The idle first half goes at once. To find that no other action can go would take millions.
  const choose = () => (played < 3000 ? 0 : 1);
  const check = () => checkGame(idling, { setups: fc.constant(0), steps: 10_000, choose });
  const { record, message, warnings } = counterexampleOf(check);
  expect(played).toBeLessThan(1_100_000);
  expect(record.actions.length).toBeLessThan(3500);
  expect(warnings).toEqual([expect.stringMatching(/^Shrinking stopped .* a shorter game may/)]);
  expect(message).toContain(warnings[0]);
});

test("a simpler set-up that the game refuses is passed over", () => {
  const game = defineVariant({ invariants: [nobodyThrows] });
  const createGame = (setup) => {
    if (setup.players.length < 3) throw new Error("Three must play");
    return game.createGame(setup);
  };
  const setups = anySetup().filter(({ players }) => players.length > 3);
  const { record, warnings } = counterexampleOf(() => checkRules({ ...game, createGame }, { setups }));
  expect([record.setup.players.length, warnings]).toEqual([3, []]);
});

test("a game that throws while it is shrunk is still reported", () => {
  let games = 0;
  const createGame = () => (games++ === 0 ? 0 : JSON.parse("{"));
  const { record } = counterexampleOf(() => checkGame({ ...counter(3), createGame }, { setups: fc.constant(0) }));
  expect(record.actions).toEqual([1, 1, 1]);
});

test("an error in the search for a simpler game keeps the best so far", () => {
  const found = { setup: 0, actions: [1, 1, 1], violation: { invariant: "isLow", message: "" } };
  expect(shrink(new Judge(counter(2), []), found, { simplify: () => JSON.parse("{") })).toMatchObject({
    actions: [1, 1],
    warnings: [expect.stringContaining("SyntaxError")],
  });
});

test("a game that cannot be written as a script is listed instead, with the cause", () => {
  const game = defineVariant();
  const reduce = (state, action) => {
    const result = game.reduce(state, action);
    return result.ok && action.type === "roll" ? { ...result, events: [...result.events, { type: "cheer" }] } : result;
  };
  const setups = anySetup(fc.constant(defineRules("course")));
  const found = counterexampleOf(() => checkRules({ ...game, reduce, invariants: [nobodyThrows] }, { setups }));
  expect(found.warnings).toEqual([expect.stringMatching(/could not be written as a script, so .* comments: \w*Error/)]);
  expect(found.script).toMatch(/^# This game breaks the invariant nobodyThrows.*"players".*"type":"roll"/s);
});

test("a game that is not JSON is still shown", () => {
  const setup = { name: "loop" };
  Object.assign(setup, { self: setup });
  const { message } = counterexampleOf(() => checkGame(counter(1, 7n), { setups: fc.constant(setup) }));
  expect(message).toMatch(/"name":"loop".*\n7n$/);
});
