import { expect, test } from "vitest";
import {
  checkAction,
  createGame,
  defineRules,
  defineVariant,
  legalActions,
  loadGame,
  loadRecord,
  loadRules,
} from "../../src/index.js";
import { reduce, replay, saveGame, saveRecord, viewOf } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { gameFor, loans, speedDie } from "../../src/variants/index.js";
import { problemsOf } from "../support/problems.js";
import { seats, table } from "../support/table.js";

const players = seats(2);
const ROLL = { type: "roll", player: 0 };
const fast = defineVariant({ rules: "official", plugins: [speedDie, loans({ interest: 25 })] });

test("rules name their plug-ins in order, with versions and settings, from code and from a file alike", () => {
  expect(fast.rules.plugins).toEqual([
    { id: "speedDie", version: 1, settings: { fromStart: false } },
    { id: "loans", version: 1, settings: { interest: 25 } },
  ]);
  const file = '{ "extends": "official", "plugins": { "speedDie": {}, "loans": { "interest": 25 } } }';
  expect(gameFor(loadRules(file)).rules).toBe(fast.rules);
});

test("the plug-ins that rules name come first, and then the game's others", () => {
  const { rules } = defineVariant({ rules: { plugins: { loans: {} } }, plugins: [speedDie, loans] });
  expect(rules.plugins.map(({ id }) => id)).toEqual(["loans", "speedDie"]);
});

test("a plug-in changes any rules that a game is given, and only once", () => {
  const cashUnder = (rules) => fast.createGame({ players, rules }).players[0].cash;
  expect([undefined, { startingCash: 10 }, structuredClone(fast.rules)].map(cashUnder)).toEqual([2500, 1010, 2500]);
});

test("a plain game's state and rules say nothing of plug-ins", () => {
  const { state } = reduce(createGame({ players, rules: "official" }), ROLL);
  expect([state, state.rules, state.secrets, viewOf(state)].flatMap(Object.keys)).not.toEqual(
    expect.arrayContaining(["plugins"]),
  );
  expect(saveGame(state)).not.toMatch(/plugin|outcomes/);
  expect(reduce(state, { type: "forceChance", outcome: "1" }).error).toEqual({
    code: "malformedAction",
    field: "outcome",
  });
});

test.each([
  [{ speedDice: {} }, 'plugins.speedDice: is not a plug-in that ships; did you mean "speedDie"?'],
  [{ speedDie: { fromstart: true } }, 'plugins.speedDie.fromstart: is not known; did you mean "fromStart"?'],
  [{ speedDie: { fromStart: "yes" } }, "plugins.speedDie.fromStart: must be true or false"],
  [{ loans: { interest: -1 } }, "plugins.loans.interest: must be a whole number from 0 to 100000000"],
  [{ loans: true }, "plugins.loans: must be an object"],
  [["loans"], 'plugins: must give each plug-in its settings, as in { "loans": {} }'],
  [JSON.parse('{ "__proto__": {} }'), expect.stringContaining("plugins.__proto__: is not a plug-in that ships")],
])("%j is refused", (plugins, problem) => {
  expect(problemsOf(() => gameFor({ plugins }))).toEqual([problem]);
});

test("a game that lacks a named plug-in never plays on", () => {
  const state = fast.createGame({ players });
  const others = [
    { reduce, checkAction, legalActions },
    defineVariant({ rules: "official" }),
    defineVariant({ plugins: [loans] }),
  ];
  for (const game of others) {
    const { error } = game.reduce(state, ROLL);
    expect(error).toMatchObject({
      code: "invalidRules",
      problems: expect.arrayContaining([expect.objectContaining({ path: "plugins.speedDie" })]),
    });
    expect([game.checkAction(state, ROLL), game.legalActions(state)]).toEqual([error, []]);
  }
  const record = saveRecord({ setup: { players }, actions: [] }, fast);
  const attempts = [
    () => createGame({ players, rules: fast.rules }),
    () => loadGame(saveGame(state)),
    () => loadGame(saveGame(state), others[2]),
    () => replay(loadRecord(record)),
  ];
  for (const attempt of attempts) expect(attempt).toThrow("plugins.speedDie: is a plug-in that this game lacks");
  expect(replay(loadRecord(record), fast)).toEqual(state);
});

test("an id gives the three hooks the same protection, and leaves their memo where it was", () => {
  const counting = defineVariant({ id: "counting", remember: (count = 0) => count + 1 });
  const { state } = counting.reduce(counting.createGame({ players, dice: [[4, 6]] }), ROLL);
  expect([state.memo, state.plugins]).toEqual([3, undefined]);
  expect(reduce(state, ROLL).error.problems[0].path).toBe("plugins.counting");
  expect(loadGame(saveGame(state), counting)).toEqual(state);
});

test("a definition can change or drop the plug-ins of what it extends", () => {
  expect(defineRules({ ...fast.rules, plugins: undefined }).plugins).toBeUndefined();
  expect(defineRules({ plugins: { loans: false } })).toBe(defineRules());
});

const pot = (parts) => defineVariant({ plugins: [definePlugin({ id: "pot", ...parts })] });
const first = pot({ state: 5 });
const parse = (state) => (Number.isInteger(state.sum) ? state : JSON.parse("not a pot"));
const third = pot({ state: { sum: 0 }, settings: { cap: 9 }, upgrades: [(sum) => sum * 2, (sum) => ({ sum })], parse });

test("a save of an older plug-in is upgraded step by step, and one of a newer is refused by name", () => {
  const old = first.createGame({ players });
  const state = loadGame(saveGame(old), third);
  expect([state.plugins, state.rules.plugins]).toEqual([
    { pot: { sum: 10 } },
    [{ id: "pot", version: 3, settings: { cap: 9 } }],
  ]);
  expect(third.reduce(state, ROLL).ok).toBe(true);
  expect(third.reduce(old, ROLL).error.problems).toEqual([
    { path: "plugins.pot", message: expect.stringContaining("loadGame(text, game)") },
  ]);
  expect(() => loadGame(saveGame(state), first)).toThrow(
    "plugins.pot: needs version 3, which is newer than this game's, 1",
  );
  expect(() => loadGame(saveGame({ ...state, plugins: { pot: {} } }), third)).toThrow(
    "state.plugins.pot: is not a state of that plug-in",
  );
});

const task = { type: "plugin", player: 0, plugin: "speedDie", verb: "next", name: "mrMonopoly", data: null };

test.each([
  [{ plugins: { loans: [] } }, "plugins.speedDie: is not a state of that plug-in: it is missing"],
  [
    { plugins: { speedDie: { lapped: [7], face: null }, loans: [] } },
    "plugins.speedDie: breaks the invariant lappersArePlayers",
  ],
  [{ plugins: { speedDie: 1, loans: [] } }, "plugins.speedDie: breaks the invariant speedDieShowsAFace"],
  [{ agenda: [{ ...task, name: "mrsMonopoly" }] }, "agenda[0]: the plug-in speedDie could not have queued this next"],
  [{ agenda: [{ ...task, verb: "moveTo", data: [99, true, true] }] }, "could not have queued this moveTo"],
  [{ agenda: [{ ...task, verb: "constructor" }] }, "could not have queued this constructor"],
  [
    { phase: { type: "plugin", player: 0, plugin: "loans", name: "bus", data: [1] } },
    'the plug-in loans has no such decision as "bus"',
  ],
])("a save damaged with %j is refused", (damage, cause) => {
  const at = table({}, fast);
  at.roll(2, 3);
  expect(() => loadGame(saveGame({ ...at.state, ...damage }), fast)).toThrow(cause);
});
