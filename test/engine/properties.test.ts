import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isWayForward } from "../../src/engine/reduce.js";
import { PLAYER_RULES, REFEREE_RULES } from "../../src/engine/rulebook.js";
import { checkAction, defineVariant, legalActions, presets, reduce, viewOf, waitingFor } from "../../src/index.js";
import { deepFreeze, firstDifference } from "../../src/kit/json.js";
import { randomSteps } from "../support/random-play.js";
import { brokenInvariant } from "../support/table.js";

const engine = defineVariant();
const games = (rules) =>
  fc.record({ rules: fc.constant(rules), players: fc.integer({ min: 2, max: 8 }), seed: fc.noBias(fc.nat()) });

function overSteps(rules, runs, length, check, prepare) {
  const property = fc.property(games(rules), (game) => {
    for (const step of randomSteps(game, length, prepare)) check(step);
  });
  fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
}

/** Every player action that has a finite number of forms, legal or not. */
function closedActions({ rules, players }) {
  const places = [...rules.board.keys()];
  const kinds = rules.hotelBesideHouses ? [{ building: "house" }, { building: "hotel" }] : [{}];
  const details = {
    payTax: [{ choice: "flat" }, { choice: "percent" }],
    useJailCard: [{ deck: "chance" }, { deck: "chest" }],
    build: places.flatMap((place) => kinds.map((kind) => ({ place, ...kind }))),
    mortgage: places.map((place) => ({ place })),
    bid: [],
    proposeTrade: [],
    counterTrade: [],
  };
  Object.assign(details, { sell: details.build, unmortgage: details.mortgage });
  return players.flatMap((_, player) =>
    Object.keys(PLAYER_RULES).flatMap((type) => (details[type] ?? [{}]).map((detail) => ({ type, player, ...detail }))),
  );
}

describe.each(Object.keys(presets))("random games under %s", (rules) => {
  test("keep every invariant and change no frozen state, while reaching the hard corners", () => {
    const reached = new Set();
    const check = (step) => {
      expect(brokenInvariant(engine, step)).toBeUndefined();
      const { deeds, bank, players, phase, turn } = step.after;
      if (deeds.some(({ hotel }) => hotel)) reached.add("hotel");
      if (bank.houses === 0) reached.add("empty bank");
      if (players.some(({ inJail }) => inJail)) reached.add("jail");
      if (phase.type === "debt" && phase.player !== turn.player) reached.add("off-turn debt");
      if (phase.type === "over") reached.add("end");
    };
    overSteps(rules, 60, 400, check, deepFreeze);
    const corners = rules === "italian" ? [] : ["empty bank", "off-turn debt"];
    expect([...reached]).toEqual(expect.arrayContaining(["hotel", "jail", "end", ...corners]));
  });

  test("play on identically after a trip through JSON", () => {
    overSteps(rules, 6, 200, ({ before, action, events, after }) => {
      const result = reduce(JSON.parse(JSON.stringify(before)), action);
      expect(firstDifference(result, { ok: true, state: after, events })).toBeUndefined();
    });
  });

  test("list exactly the actions that reduce accepts, from a view alone", () => {
    overSteps(rules, 5, 120, ({ after }) => {
      const listed = after.players.flatMap((_, seat) => legalActions(viewOf(after), seat));
      expect(listed.filter((action) => !reduce(after, action).ok)).toEqual([]);
      const keys = new Set(listed.map((action) => JSON.stringify(action)));
      const accepted = closedActions(after).filter((action) => reduce(after, action).ok);
      expect(accepted.filter((action) => !keys.has(JSON.stringify(action)))).toEqual([]);
    });
  });

  test("always leave each awaited player a way forward, listed first", () => {
    overSteps(rules, 30, 400, ({ after }) => {
      expect(waitingFor(after).length === 0).toBe(after.phase.type === "over");
      for (const seat of waitingFor(after)) expect(isWayForward(legalActions(after, seat)[0])).toBe(true);
    });
  });
});

test("whatever is handed in as an action is refused, or played soundly", () => {
  const states = [...randomSteps({ rules: "official", players: 3, seed: 5 }, 300, deepFreeze)].map(
    ({ before }) => before,
  );
  const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, maxDepth: 2 });
  const small = fc.integer({ min: -1, max: 6 });
  const value = fc.oneof(junk, small, fc.array(small, { maxLength: 2 }), fc.constantFrom("chance", "hotel", "flat"));
  const shaped = fc.constantFrom(...Object.entries({ ...PLAYER_RULES, ...REFEREE_RULES })).chain(([type, { fields }]) =>
    fc.record({
      type: fc.constant(type),
      ...(type in PLAYER_RULES && { player: value }),
      ...Object.fromEntries(Object.keys(fields).map((field) => [field, value])),
    }),
  );
  const property = fc.property(fc.constantFrom(...states), fc.oneof(junk, shaped, shaped, shaped), (before, action) => {
    const { error, state: after, events } = reduce(before, action);
    expect(checkAction(before, action)).toEqual(error);
    if (!error) expect(brokenInvariant(engine, { before, action, events, after })).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 8000 });
});
