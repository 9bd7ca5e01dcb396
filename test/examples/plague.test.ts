import fc from "fast-check";
import { checkGame } from "monopoly-accept/testing";
import { describe, expect, test } from "vitest";
import facade from "../../examples/plague/facade.js";
import { plague } from "../../examples/plague/game.js";
import { isOver } from "../../examples/plague/model.js";
import { testScripts } from "../../src/testing/vitest.js";

testScripts("acceptance-scripts/plague", { facade, isolate: true });

test("the facade asks for a game first", () => {
  expect(() => facade().call("getLives", [])).toThrow("There is no game yet");
});

const options = {
  setups: fc.record({
    width: fc.integer({ min: 2, max: 9 }),
    height: fc.integer({ min: 2, max: 6 }),
    seed: fc.nat(),
    edition: fc.constantFrom("classic", "extended"),
  }),
  actions: fc.record({
    type: fc.constantFrom("move", "take", "endTurn", "fly"),
    to: fc.constantFrom("a1", "c2", "i6", "a0", "z99", "", "constructor", undefined),
  }),
  isOver,
  runs: 60,
  steps: 400,
};

test("random games keep the invariants, and reach every event, fate, blow and vehicle", () => {
  const seen = new Set();
  checkGame(plague, {
    ...options,
    onStep({ events }) {
      for (const { type, fate, species, weapon, vehicle, replaced } of events) {
        seen.add([type, species, fate, weapon, vehicle, replaced && "replacing"].filter(Boolean).join(" "));
      }
    },
  });
  const species = ["ant", "dragon", "locust"];
  const wanted = [
    ...["moved", "took", "itemAppeared", "itemAppeared replacing", "gameEnded"],
    ...["bicycle", "helicopter", "horse"].map((vehicle) => `vehicleWoreOut ${vehicle}`),
    ...species.flatMap((name) => [
      `colonyAppeared ${name}`,
      `bred ${name}`,
      ...["settled", "joined", "died"].map((fate) => `expanded ${name} ${fate}`),
      ...["hand", "broom", "sword", "spray"].map((weapon) => `attacked ${name} ${weapon}`),
    ]),
    ...["expanded dragon conquered", "expanded locust conquered"],
  ];
  expect([...seen].sort()).toEqual(wanted.sort());
});

describe("a planted fault is caught", () => {
  const player = (world, change) => ({ ...world, player: { ...world.player, ...change } });
  const colonies = (world, change) => ({
    ...world,
    colonies: Object.fromEntries(Object.entries(world.colonies).flatMap(([at, colony]) => change(at, colony))),
  });
  const faults = {
    everythingIsOnTheGrid: (after) => player(after, { at: "a0" }),
    coloniesHoldOneToThree: (after) => colonies(after, (at, c) => [[at, c.size === 3 ? { ...c, size: 4 } : c]]),
    eachExpansionCostsALife: (after, before) => player(after, { lives: before.player.lives }),
    eachTurnScoresAPoint: (after, before) => ({ ...after, turns: before.turns + 1 }),
    vehiclesWearOut: (after) => player(after, { turnsLeft: after.player.turnsLeft && 5 }),
    onlyTheSwordKillsDragons: (after) => colonies(after, (at, c) => (at === after.player.at ? [] : [[at, c]])),
    itemsLieUntilTaken: (after, before) => ({ ...after, items: { ...before.items, ...after.items } }),
    onlyFullColoniesExpand(after, _before, events) {
      for (const event of events) if (event.type === "expanded") event.from = event.to;
      return after;
    },
  };

  test.each(plague.invariants.map(({ name }) => name))("by %s", (invariant) => {
    function reduce(before, action) {
      const outcome = plague.reduce(before, action);
      return outcome.ok ? { ...outcome, state: faults[invariant](outcome.state, before, outcome.events) } : outcome;
    }
    expect(() => checkGame({ ...plague, reduce }, options)).toThrow(expect.objectContaining({ invariant }));
  });
});
