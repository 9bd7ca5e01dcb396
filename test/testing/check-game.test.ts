import fc from "fast-check";
import { expect, test } from "vitest";
import { checkGame, Counterexample } from "../../src/testing/index.js";

/** Players take one to three matches from a heap. `most` is how many `reduce` really allows. */
function nim({ most = 3, overdraw = false, listed = (heap) => [1, 2, 3].filter((take) => take <= heap) } = {}) {
  return {
    createGame: (heap) => ({ heap }),
    reduce: ({ heap }, take) =>
      take >= 1 && take <= most && (overdraw || take <= heap)
        ? { ok: true, state: { heap: heap - take }, events: [take] }
        : { ok: false, error: "illegal" },
    legalActions: ({ heap }) => listed(heap),
    invariants: [
      { name: "heapIsNotNegative", state: ({ heap }) => heap >= 0 || `the heap is ${heap}` },
      {
        name: "takesAtMostThree",
        description: "Nobody takes four.",
        step: ({ before, after }) => before.heap - after.heap <= 3,
      },
    ],
  };
}

const options = { setups: fc.constant(12), isOver: ({ heap }) => heap === 0, actions: fc.integer({ min: 0, max: 5 }) };

function counterexampleOf(game, more = {}) {
  try {
    return checkGame(game, { ...options, ...more });
  } catch (error) {
    expect(error).toBeInstanceOf(Counterexample);
    return error;
  }
}

test("a sound game passes, and the same seed plays the same games", () => {
  const seen = [];
  const checked = checkGame(nim(), { ...options, runs: 7, seed: 4, onStep: ({ action }) => seen.push(action) });
  expect(checked).toEqual({ runs: 7, actions: seen.length, seed: 4 });
  expect(seen.reduce((sum, take) => sum + take)).toBe(7 * 12);
  expect(checkGame(nim(), { ...options, runs: 7, seed: 4 })).toEqual(checked);
});

test("play can be steered", () => {
  expect(checkGame(nim(), { setups: options.setups, runs: 1, choose: (_, legal) => legal[0] }).actions).toBe(12);
});

test("an action that is not listed is tried, and the game shrinks to it alone", () => {
  const found = counterexampleOf(nim({ most: 4 }));
  expect(found).toMatchObject({
    invariant: "takesAtMostThree",
    reason: "Nobody takes four.",
    record: { setup: 12, actions: [4] },
  });
  expect(found.message).toBe("The invariant takesAtMostThree is broken (seed 0): Nobody takes four.\n\n12\n4");
});

test("a state invariant is checked after every step", () => {
  expect(counterexampleOf(nim({ overdraw: true })).reason).toMatch(/^the heap is -\d$/);
});

test("a game that is not over must offer an action", () => {
  const found = counterexampleOf(nim({ listed: (heap) => (heap > 9 ? [1] : []) }), { actions: undefined });
  expect(found).toMatchObject({ invariant: "thereIsAWayForward", record: { actions: [1, 1, 1] } });
});

test("an invariant that checks nothing is refused", () => {
  const game = { ...nim(), invariants: [{ name: "idle", check: () => false }] };
  expect(() => checkGame(game, options)).toThrow("The invariant idle needs a state or a step function");
});

test("a bad start is a counterexample with no actions", () => {
  expect(counterexampleOf(nim(), { setups: fc.constant(-1) }).record).toEqual({ setup: -1, actions: [] });
});

test("a check that would play nothing is refused, and an error from createGame comes through as it is", () => {
  expect(() => checkGame(nim(), { ...options, runs: 0 })).toThrow("runs must be a whole number, 1 or more");
  expect(() => checkGame(nim(), { ...options, seed: 0.5 })).toThrow("seed must be a whole number");
  const createGame = () => {
    throw new RangeError("no heap");
  };
  expect(() => checkGame({ ...nim(), createGame }, options)).toThrow(new RangeError("no heap"));
});
