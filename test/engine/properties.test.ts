import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isWayForward } from "../../src/engine/core/rulebook.js";
import { PLAYER_RULES, REFEREE_RULES } from "../../src/engine/core/rulebook.js";
import { checkAction, defineVariant, legalActions, presets, reduce, viewOf, waitingFor } from "../../src/index.js";
import { deepFreeze } from "../../src/kit/json.js";
import { firstViolation } from "../../src/kit/violation.js";
import { anyAction, anyRules, anySetup, anyState, checkRules } from "../../src/testing/index.js";
import { anyOptions } from "../../src/testing/monopoly/any-rules.js";

const engine = defineVariant();
const anyRulesSetup = anySetup(anyRules());
const anyRulesState = anyState(undefined, anyRulesSetup);

const BUILDING = ["hotelsBuilt", "lastBuildingsTaken"];
const DEBTS = ["debts", "debtsOutOfTurn", "chainedDebts"];
const DEALS = ["deedsAuctioned", "buildingsAuctioned", "tradesMade"];
const ALWAYS = ["deedsBought", "cardsDrawn", "playersJailed", "bankruptcies", "gamesEnded"];

// Besides the named invariants, a check freezes every state, tries illegal actions, and plays on from JSON.
test.each([
  ["course", "course", undefined, [...BUILDING, ...DEBTS]],
  ["official", "official", undefined, [...BUILDING, ...DEBTS, ...DEALS]],
  ["short", "short", undefined, [...BUILDING, ...DEBTS, ...DEALS]],
  ["italian", "italian", undefined, ["hotelsBuilt"]],
  ["random rule sets", undefined, anyRulesSetup, [...BUILDING, ...DEBTS, ...DEALS]],
])("every invariant holds under %s, in games that reach the hard corners", (_, rules, setups, corners) => {
  const { reached } = checkRules(rules, { setups, seed: 1, runs: 120 });
  expect([...ALWAYS, ...corners].filter((corner) => !(reached[corner] >= 2))).toEqual([]);
});

/** Every player action that has a finite number of forms, legal or not. */
function closedActions({ rules, players }) {
  const places = [...rules.board.keys()];
  const kinds = rules.hotelBesideHouses ? [{ building: "house" }, { building: "hotel" }] : [{}];
  const details = {
    payTax: [{ choice: "flat" }, { choice: "percent" }],
    useJailCard: [{ deck: "chance" }, { deck: "chest" }],
    build: places.flatMap((place) => kinds.map((kind) => ({ place, ...kind }))),
    mortgage: places.map((place) => ({ place })),
    choose: [{ option: 0 }, { option: 1 }],
    bid: [],
    proposeTrade: [],
    counterTrade: [],
  };
  Object.assign(details, { sell: details.build, unmortgage: details.mortgage });
  return players.flatMap((_, player) =>
    Object.keys(PLAYER_RULES).flatMap((type) => (details[type] ?? [{}]).map((detail) => ({ type, player, ...detail }))),
  );
}

describe.each([...Object.keys(presets).map((name) => [name, anyState(name)]), ["random rule sets", anyRulesState]])(
  "under %s",
  (_, anyReachable) => {
    const states = fc.sample(anyReachable, { seed: 1, numRuns: 150 }).map(deepFreeze);

    test("a view lists exactly the actions that reduce accepts", () => {
      for (const state of states) {
        const listed = state.players.flatMap((_, seat) => legalActions(viewOf(state), seat));
        expect(listed.filter((action) => !reduce(state, action).ok)).toEqual([]);
        const keys = new Set(listed.map((action) => JSON.stringify(action)));
        const accepted = closedActions(state).filter((action) => reduce(state, action).ok);
        expect(accepted.filter((action) => !keys.has(JSON.stringify(action)))).toEqual([]);
      }
    });

    test("wherever a bid or a trade is accepted, one of its type is listed", () => {
      for (const state of states) {
        for (const action of fc.sample(anyAction(state), { seed: 1, numRuns: 60 })) {
          if (reduce(state, action).ok)
            expect(legalActions(state, action.player).map(({ type }) => type)).toContain(action.type);
        }
      }
    });

    test("each awaited player's first action is a way forward", () => {
      for (const state of states) {
        expect(waitingFor(state).length === 0).toBe(state.phase.type === "over");
        for (const seat of waitingFor(state)) expect(isWayForward(legalActions(state, seat)[0])).toBe(true);
      }
    });
  },
);

function expectRefusedOrSound(before, action) {
  const { error, state: after, events } = reduce(before, action);
  expect(checkAction(before, action)).toEqual(error);
  if (error) return;
  expect(firstViolation(engine.invariants, after, { before, action, events, after })).toBeUndefined();
  for (const seat of waitingFor(after)) expect(legalActions(after, seat).some(isWayForward)).toBe(true);
}

const someStates = fc.constantFrom(...fc.sample(anyRulesState, { seed: 2, numRuns: 200 }).map(deepFreeze));

test("a change of rules in mid-game is refused, or leaves a sound game", () => {
  const anyChange = anyOptions().map((options) => ({ type: "changeRules", options }));
  fc.assert(fc.property(someStates, anyChange, expectRefusedOrSound), { seed: 1, numRuns: 2000 });
});

test("whatever is handed in as an action is refused, or played soundly", () => {
  const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, maxDepth: 2 });
  const small = fc.integer({ min: -1, max: 6 });
  const value = fc.oneof(
    junk,
    small,
    small,
    fc.array(small, { maxLength: 2 }),
    fc.constantFrom("chance", "hotel", "flat"),
  );
  const shaped = fc.constantFrom(...Object.entries({ ...PLAYER_RULES, ...REFEREE_RULES })).chain(([type, { fields }]) =>
    fc.record({
      type: fc.constant(type),
      ...(type in PLAYER_RULES && { player: value }),
      ...Object.fromEntries(Object.keys(fields).map((field) => [field, value])),
    }),
  );
  fc.assert(fc.property(someStates, fc.oneof(junk, shaped, shaped, shaped), expectRefusedOrSound), {
    seed: 1,
    numRuns: 8000,
  });
});
