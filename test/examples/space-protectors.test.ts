import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { computerActions } from "../../examples/space-protectors/computer.js";
import facade from "../../examples/space-protectors/facade.js";
import { game, playStep } from "../../examples/space-protectors/rules/game.js";
import { CONTROLS, isOver, leader, PLAYERS, withShip } from "../../examples/space-protectors/rules/model.js";
import { PARAMETERS } from "../../examples/space-protectors/rules/parameters.js";
import { pointsOf, treeOf } from "../../examples/space-protectors/rules/tree.js";
import { checkGame } from "../../src/testing/index.js";
import { testScripts } from "../../src/testing/vitest.js";

testScripts("acceptance-scripts/space-protectors", { facade, isolate: true });

/** Small and fast, so that a few seconds hold a whole game. */
const quick = { width: 640, height: 480, driftSpeed: 200, shipRadius: 24, turnRate: 720, thrust: 1200, topSpeed: 600 };
const setupsWith = (changes) => fc.record({ seed: fc.nat(), parameters: fc.constant({ ...quick, ...changes }) });
const rich = setupsWith({
  asteroidRate: 1,
  crystalRate: 20,
  crystalsPerLevel: 3,
  levels: 2,
  pointsPerLife: 100,
  shieldSeconds: 0.1,
});
const deadly = setupsWith({
  asteroidRate: 15,
  asteroidRadius: 40,
  crystalRate: 0,
  reloadSeconds: 5,
  spareLives: 1,
  graceSeconds: 0.2,
  shieldSeconds: 0.1,
});
const shielded = setupsWith({ asteroidRate: 8, crystalRate: 8, shieldRadius: 100, reloadSeconds: 0.1 });

const options = {
  isOver,
  runs: 6,
  steps: 800,
  actions: fc.record({ type: fc.constantFrom(...CONTROLS, "warp"), player: fc.constantFrom(...PLAYERS, "green") }),
  // Random keys alone hardly ever fetch a crystal, so the computer has a hand in it.
  choose(state, legal, chance) {
    if (chance.fraction() < 0.1) return chance.pick(legal);
    const wanted = PLAYERS.flatMap((player) => computerActions(state, player));
    return legal.find((a) => wanted.some((b) => a.type === b.type && a.player === b.player)) ?? { type: "step" };
  },
};

describe("under checkGame", () => {
  test("the invariants hold, over games that reach every event and both endings", () => {
    const reached = new Set();
    const onStep = ({ events, after }) => {
      for (const { type, body } of events) reached.add(body ? `${type} ${body.kind}` : type);
      if (isOver(after)) reached.add(after.crystalsLeft === 0 ? "all collected" : "both out");
    };
    for (const setups of [rich, deadly, shielded]) checkGame(game, { ...options, setups, onStep });
    const eitherKind = ["entered", "left", "shot", "disintegrated"].flatMap((t) => [`${t} asteroid`, `${t} crystal`]);
    const others = ["collected crystal", "crashed asteroid", "rivalShot", "scored", "fired", "shieldRaised"];
    const milestones = ["lifeEarned", "levelStarted", "gameOver", "all collected", "both out"];
    expect(reached).toEqual(new Set([...eitherKind, ...others, ...milestones]));
  });

  test("they hold with any parameters at the ends of their ranges", () => {
    const ends = Object.entries(PARAMETERS).map(([name, { min, max }]) => [name, fc.constantFrom(min, max)]);
    const setups = fc.record({ seed: fc.nat(), parameters: fc.record(Object.fromEntries(ends), { requiredKeys: [] }) });
    expect(checkGame(game, { ...options, setups, runs: 30, steps: 60 }).runs).toBe(30);
  });

  const afterEvent = (type, change) => (state, action) => {
    const outcome = game.reduce(state, action);
    const event = outcome.events?.find((each) => each.type === type);
    return event ? { ...outcome, state: change(outcome.state, event) } : outcome;
  };
  const addTo =
    (key) =>
    (state, { player }) =>
      withShip(state, player, { [key]: state.ships[player][key] + 1 });

  test.each([
    [
      "a shot body that stays in the tree",
      "treeFollowsTheEvents",
      shielded,
      afterEvent("shot", (state, { body }) => ({
        ...state,
        field: treeOf([...pointsOf(state.field), { ...body, kind: "asteroid" }]),
      })),
    ],
    ["a point too many for a crystal", "pointsFollowTheEvents", rich, afterEvent("collected", addTo("score"))],
    ["a crash that costs nothing", "onlyAsteroidsTakeLives", deadly, afterEvent("crashed", addTo("lives"))],
    [
      "a shield that reaches less far than it should",
      "noCollisionIsMissed",
      shielded,
      (state, action) => {
        const outcome = game.reduce({ ...state, parameters: { ...state.parameters, shieldRadius: 25 } }, action);
        return outcome.ok ? { ...outcome, state: { ...outcome.state, parameters: state.parameters } } : outcome;
      },
    ],
  ])("a planted fault is caught: %s", (_, invariant, setups, reduce) => {
    expect(() => checkGame({ ...game, reduce }, { ...options, setups })).toThrow(`${invariant} is broken`);
  });
});

test("each level's asteroids are faster, and its crystals are not", () => {
  const parameters = { driftSpread: 0, asteroidRate: 60, crystalRate: 60 };
  const speedsIn = (level) => {
    const { events } = playStep({ ...game.createGame({ seed: 1, parameters }), level }, []);
    return Object.fromEntries(
      events.map(({ body }) => [body.kind, Math.round(Math.hypot(body.velocity.x, body.velocity.y))]),
    );
  };
  expect(speedsIn(1)).toEqual({ asteroid: 70, crystal: 70 });
  expect(speedsIn(5)).toEqual({ asteroid: 140, crystal: 70 });
});

test.each([1, 2, 3])("the computer clears a level and beats an idle ship (seed %i)", (seed) => {
  let state = game.createGame({ seed, parameters: { levels: 1 } });
  for (let steps = 0; steps < 10_000 && !isOver(state); steps++) {
    state = playStep(state, computerActions(state, "orange")).state;
  }
  expect([state.crystalsLeft, leader(state)]).toEqual([0, "orange"]);
});

test("the README lists the parameters as they are", () => {
  const rows = readFileSync("examples/space-protectors/README.md", "utf8")
    .split("\n")
    .filter((line) => line.startsWith("| `"))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  expect(rows).toEqual(
    Object.entries(PARAMETERS).map(([name, { usual, min, max, doc }]) => [
      `\`${name}\``,
      `${usual}`,
      `${min} to ${max}`,
      doc,
    ]),
  );
});
