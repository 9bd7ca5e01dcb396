import { expect, test } from "vitest";
import { generalPluginInvariants } from "../../src/engine/invariants/plugins.js";
import { defineVariant } from "../../src/index.js";
import { firstViolation } from "../../src/kit/violation.js";
import { seats } from "../support/table.js";
import { gameWith } from "./support.js";

const GO = { type: "plugin", player: 0, plugin: "mine", name: "go", data: null };
const honest = gameWith({
  actions: { go: { play: (game) => [game.chance("coin"), game.tell("tossed"), game.draw("chest")] } },
  chances: { coin: { outcomes: ["heads", "tails"], play() {} } },
  events: { tossed: "" },
});

function violationBy(game, action, seed = 1) {
  const before = game.createGame({ players: seats(2), seed });
  const { state: after, events } = game.reduce(before, action);
  return firstViolation(generalPluginInvariants(game), after, { before, action, events, after });
}

/** Its states show something of the secrets. */
const leaking = (secretOf) => ({
  ...honest,
  reduce(state, action) {
    const result = honest.reduce(state, action);
    return { ...result, state: { ...result.state, memo: secretOf(result.state.secrets) } };
  },
});

test("a plain game is not asked them", () => {
  expect(generalPluginInvariants(defineVariant())).toEqual([]);
});

test("they hold whatever dice, cards and outcomes a move meets", () => {
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const found = [GO, { type: "roll", player: 0 }].flatMap((move) =>
    seeds.map((seed) => violationBy(honest, move, seed)),
  );
  expect(found.filter(Boolean)).toEqual([]);
});

test("a state that is not JSON is found", () => {
  const state = { ...honest.createGame({ players: seats(2) }), plugins: { mine: [NaN] } };
  expect(firstViolation(generalPluginInvariants(honest), state)).toEqual({
    invariant: "stateIsJson",
    message: "state.plugins.mine[0] is NaN",
  });
});

test.each([
  ["the next card", ({ chest }) => chest[0]],
  ["the next card of the other deck", ({ chance }) => chance[0]],
  ["the seed", ({ generator }) => generator.seed],
])("a move that shows %s is found, unless it is the referee's", (_, secretOf) => {
  expect(violationBy(leaking(secretOf), GO)).toEqual({
    invariant: "viewsLeakNoSecret",
    message: expect.stringMatching(/^with other dice and cards still to come, .*memo/),
  });
  expect(violationBy(leaking(secretOf), { type: "setTurn", seat: 1 })).toBeUndefined();
});
