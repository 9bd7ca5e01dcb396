import { describe, expect, test } from "vitest";
import { toBoardgameIo } from "../../src/adapters/boardgame-io.js";
import { simulate } from "../../src/analysis/index.js";
import { createFacade } from "../../src/facade/index.js";
import {
  createGame,
  defineRules,
  defineVariant,
  loadGame,
  loadRecord,
  replay,
  saveGame,
  saveRecord,
} from "../../src/index.js";
import { createTable, loadTable } from "../../src/table/index.js";
import { secureStart } from "../../src/wire/secure-chance.js";
import { problemsOf } from "../support/problems.js";
import { seats } from "../support/table.js";

const players = seats(2);
const roll = { type: "roll", player: 0 };
const gift = { text: "A gift", effect: "collect", amount: 1 };
const copyOf = (data) => JSON.parse(JSON.stringify(data));

describe.each([
  ["cards on a preset's board", { extends: "official", extraCards: { chance: [gift] } }],
  ["a deck on a preset's board", { decks: { chest: [gift] } }],
  ["a changed place", { extends: "short", places: { "Baltic Avenue": { price: 70 } } }],
])("rules with %s", (_, definition) => {
  const rules = defineRules(definition);
  const state = createGame({ players, rules });

  test("start a new game from a save", () => {
    expect(createGame({ players, rules: loadGame(saveGame(state)).rules })).toEqual(state);
  });

  test("come back in a record", () => {
    const record = { setup: { players, rules: definition }, actions: [roll] };
    expect(replay(loadRecord(saveRecord(record)))).toEqual(replay(record));
  });

  test("come back in a table's save, with its history", () => {
    const table = createTable({ players, rules: copyOf(rules) });
    table.act(roll);
    expect(loadTable(table.save()).getRecord().actions).toEqual([roll]);
  });

  test("start a room's game, and a boardgame.io match, after a trip through JSON", () => {
    expect(replay(secureStart(defineVariant(), players, copyOf(rules))).rules).toEqual(rules);
    const game = toBoardgameIo(definition);
    const G = copyOf(game.setup({ ctx: { numPlayers: 2 } }));
    const context = { G, playerID: "0", events: { setActivePlayers() {} } };
    expect(game.moves.act.move(context, roll).events[0].type).toBe("rolled");
  });

  test("are simulated from a copy of a state", () => {
    expect(simulate({ from: copyOf(state), games: 2, maxRounds: 2 }).throws).toBeGreaterThan(0);
  });

  test("pass from one copy of the library to another", async () => {
    const built = await import("../../dist/index.js");
    expect(built.createGame({ players, rules })).toEqual(state);
    expect(createGame({ players, rules: built.defineRules(definition) })).toEqual(state);
  });
});

test.each(["places", "extraCards", "extends", "description"])("a script's setRule does not take %s", (name) => {
  const facade = createFacade();
  facade.call("chooseRules", ["official"]);
  expect(() => facade.call("setRule", [name, "{}"])).toThrow(`${name}: is not known`);
});

test("a table names a set-up or a game that is null", () => {
  expect(problemsOf(() => createTable({ setup: null, actions: [] }))).toEqual(["must be an object"]);
  expect(problemsOf(() => createTable({ players }, { game: null }))).toEqual(["must be an object"]);
});
