import { describe, expect, test, vi } from "vitest";
import { toScript } from "../../src/facade/writing/to-script.js";
import {
  createGame,
  defineVariant,
  InputError,
  presets,
  reduce,
  replay,
  replaySteps,
  saveGame,
  saveRecord,
  viewOf,
} from "../../src/index.js";
import { createTable, loadTable } from "../../src/table/index.js";

const players = [{ name: "Ana" }, { name: "Bia" }];
const roll = { type: "roll", player: 0 };
const throwsOf = (table) => table.getSnapshot().events.flatMap(({ type, dice }) => (type === "rolled" ? [dice] : []));

function playOn(table, moves) {
  for (let move = 0; move < moves; move++) {
    const [action] = table.game.legalActions(table.getSnapshot().view);
    if (action) expect(table.act(action)).toBeUndefined();
  }
}

describe("the store", () => {
  test("keeps its snapshot until a move is accepted, and tells subscribers until they leave", () => {
    const { getSnapshot, subscribe, act } = createTable({ players, dice: [[4, 6]] });
    const listener = vi.fn();
    const leave = subscribe(listener);
    const first = getSnapshot();
    expect(act({ type: "roll", player: 1 })).toEqual({ code: "notYourTurn", awaited: 0 });
    expect(act(null)).toMatchObject({ code: "malformedAction" });
    expect(getSnapshot()).toBe(first);
    act(roll);
    expect(getSnapshot()).toMatchObject({ revision: 1, change: "move", canUndo: true });
    expect(getSnapshot().events.map(({ type }) => type)).toEqual(["rolled", "moved", "turnStarted"]);
    expect(JSON.stringify(getSnapshot())).not.toContain("generator");
    leave();
    act({ type: "roll", player: 1 });
    expect(listener).toHaveBeenCalledTimes(1);
  });

  test("shows each listener each change, in order, though one of them moves the game on", () => {
    const table = createTable({ players, rules: { roundLimit: 2 } }, { bots: ["easy", "easy"], pace: "stepped" });
    const seen = [];
    table.subscribe(table.step);
    table.subscribe(() => seen.push(table.getSnapshot().revision));
    table.step();
    expect(table.getState().phase.type).toBe("over");
    expect(seen).toEqual(Array.from({ length: table.getSnapshot().revision }, (_, index) => index + 1));
  });

  test("answers manual dice, and tells each action so that a journal can rebuild the table", () => {
    const actions = [];
    const setup = { players, dice: "manual" };
    const table = createTable(setup, { throwDice: () => [4, 6], onAction: (action) => actions.push(action) });
    table.act(roll);
    expect(actions).toEqual([roll, { type: "supplyDice", dice: [4, 6] }]);
    expect(createTable({ setup, actions }).getState()).toEqual(table.getState());
  });
});

test.each([
  [{ pace: "step" }, 'pace: must be "atOnce" or "stepped"'],
  [{ bot: ["easy"] }, 'did you mean "bots"'],
  [{ bots: "easy" }, "bots: must be a list"],
  [{ rules: "official" }, "rules: is not known"],
  [{ undoLimit: -1 }, "undoLimit: must be"],
  [{ throwDice: [1, 2] }, "throwDice: must be a function"],
])("the options %j are refused", (options, message) => {
  const text = createTable({ players }).save();
  for (const make of [() => createTable({ players }, options), () => loadTable(text, options)]) {
    expect(make).toThrow(InputError);
    expect(make).toThrow(message);
  }
});

test("two rule sets are refused, unless one is a variant's or they agree", () => {
  expect(() => createTable({ players, rules: "course" }, { game: "official" })).toThrow("give only one of the two");
  expect(createTable({ players, rules: "official" }, { game: "official" }).game.rules).toBe(presets.official);
  expect(createTable({ players, rules: "official" }).game.rules).toBe(presets.official);
  expect(createTable({ players, rules: "short" }, { game: defineVariant() }).getState().rules).toBe(presets.short);
});

test("a table goes on from a state, but not from a view", () => {
  const state = createGame({ players, rules: "official", seed: 4 });
  const table = createTable(state);
  expect([table.getState(), table.getRecord()]).toEqual([state, undefined]);
  table.act(roll);
  expect(table.getEvents()).toEqual(reduce(state, roll).events);
  expect(() => createTable(viewOf(state))).toThrow("not a view");
});

test("the events so far follow moves and undos, outlast a save, and keep their identity meanwhile", () => {
  const table = createTable({ players, seed: 5 }, { game: "official", bots: [null, "normal"] });
  const replayed = () => [...replaySteps(table.getRecord())].flatMap(({ events }) => events);
  for (const dice of ["same", "new", "same"]) {
    playOn(table, 8);
    const before = table.getEvents();
    expect(before).toEqual(replayed());
    expect(table.getEvents()).toBe(before);
    table.undo({ dice });
    expect(table.getEvents()).toEqual(replayed());
  }
  expect(loadTable(table.save()).getEvents()).toEqual(replayed());
});

test("a missing set-up is named", () => {
  expect(() => createTable()).toThrow(InputError);
});

test("a throw that is none is an error, not a game that stands still", () => {
  const table = createTable({ players, dice: "manual" }, { throwDice: () => [0, 7] });
  expect(() => table.act(roll)).toThrow("throwDice gave [0,7]");
  expect(table.getRecord().actions).toEqual([]);
  expect(table.getState().phase.type).toBe("roll");
});

describe("bots", () => {
  test("move at once, or by steps, to the same game", () => {
    const [atOnce, stepped] = ["atOnce", "stepped"].map((pace) =>
      createTable(
        { players, seed: 3, rules: { extends: "official", roundLimit: 20 } },
        { bots: ["easy", "hard"], pace },
      ),
    );
    expect(stepped.getSnapshot().botToMove).toBe(0);
    while (stepped.step()) expect(stepped.getSnapshot().faults).toEqual([]);
    expect(atOnce.getState().phase.type).toBe("over");
    expect(stepped.getRecord()).toEqual(atOnce.getRecord());
  });

  test("stop in a game that would never end", () => {
    const idler = (view, seat, _, { legalActions }) =>
      legalActions(view, seat).findLast(({ type }) => type !== "resign" && type !== "buy");
    const table = createTable({ players, rules: { startingCash: 1e7 } }, { bots: [idler, idler] });
    expect(table.getSnapshot().botToMove).not.toBeNull();
  });

  test.each([
    ["throws", () => JSON.parse("{"), "threw"],
    ["returns nothing", () => undefined, "did not return"],
    ["plays referee", () => ({ type: "giveCash", seat: 0, amount: 5 }), "did not return"],
    ["moves for another", () => ({ type: "resign", player: 1 }), "seat 1"],
    ["breaks a rule", () => ({ type: "buy", player: 0 }), "buy was refused"],
  ])("one that %s is reported, and the game goes on", (_, bot, message) => {
    const { faults, view } = createTable({ players, dice: [[4, 6]] }, { bots: [bot] }).getSnapshot();
    expect(faults).toEqual([{ seat: 0, message: expect.stringContaining(message) }]);
    expect(view.phase).toEqual({ type: "roll", player: 1 });
  });

  test("one that goes round in circles is moved on", () => {
    const table = createTable({ players, dice: [[4, 6]], rules: { mortgageInterest: 0 } });
    table.act({ type: "setDeeds", deeds: [{ place: 1, owner: 0 }] });
    table.handOver(0, ({ deeds }) => ({ type: deeds[1].mortgaged ? "unmortgage" : "mortgage", player: 0, place: 1 }));
    expect(table.getSnapshot()).toMatchObject({ bots: ["custom", null], faults: [{ seat: 0 }], botToMove: null });
  });

  test("a bad seating is named", () => {
    expect(() => createTable({ players }, { bots: ["clever"] })).toThrow("bots[0]: must be easy, normal, hard");
    expect(() => createTable({ players }).handOver(2, "easy")).toThrow("seats 0 to 1");
  });
});

test("a debtor is out as soon as nothing is left to raise cash on, and an undo brings them back", () => {
  const table = createTable({ players, dice: [[1, 3]], rules: { startingCash: 100 } });
  table.act({ type: "setDeeds", deeds: [{ place: 1, owner: 0 }] });
  table.act(roll);
  table.act({ type: "mortgage", player: 0, place: 1 });
  expect(table.getState().phase).toMatchObject({ type: "over", winners: [1] });
  table.undo();
  expect(table.getState().phase.type).toBe("debt");
});

describe("undo", () => {
  test("goes back over the bots' moves, to the same dice", () => {
    const table = createTable({ players, seed: 1, dice: [[4, 6]] }, { bots: [null, "normal"] });
    const before = table.getState();
    table.act(roll);
    const after = table.getState();
    expect(table.undo()).toBe(true);
    expect(table.getState()).toBe(before);
    expect(table.undo()).toBe(false);
    table.act(roll);
    expect(table.getState()).toEqual(after);
  });

  test("gives new dice each time, even with no cards to shuffle, and then the same again", () => {
    const board = [{ kind: "go", name: "Go" }, ...[..."abcdefghijk"].map((name) => ({ kind: "blank", name }))];
    const table = createTable({ players, rules: { board, decks: { chance: [], chest: [] } } });
    const seen = Array.from({ length: 30 }, () => {
      table.undo({ dice: "new" });
      table.act(roll);
      return String(throwsOf(table));
    });
    expect(new Set(seen).size).toBeGreaterThan(12);
    table.undo();
    table.act(roll);
    expect(String(throwsOf(table))).toBe(seen.at(-1));
  });

  test("leaves a record that replays", () => {
    const table = createTable({ players, seed: 5 }, { game: "official", bots: [null, "normal"] });
    for (const dice of ["new", "same", "new", "new"]) {
      playOn(table, 15);
      table.undo({ dice });
    }
    playOn(table, 15);
    expect(replay(table.getRecord())).toEqual(table.getState());
    expect(toScript(table.getRecord())).toContain("rollDice");
  });
});

describe("saves", () => {
  const played = (options) => {
    const table = createTable({ players, seed: 9 }, { bots: [null, "hard"], ...options });
    playOn(table, 10);
    table.undo({ dice: "new" });
    return table;
  };

  test("go on exactly as the table would have", () => {
    const table = played();
    const opened = loadTable(table.save());
    expect(opened.getSnapshot().bots).toEqual([null, "hard"]);
    for (const each of [table, opened]) playOn(each, 20);
    expect(opened.getRecord()).toEqual(table.getRecord());
  });

  test("plain saves and records open too", () => {
    const table = played();
    const plain = loadTable(saveGame(table.getState()));
    expect([plain.getState(), plain.getRecord()]).toEqual([table.getState(), undefined]);
    expect(loadTable(plain.save()).getState()).toEqual(table.getState());
    expect(loadTable(saveRecord(table.getRecord())).getRecord()).toEqual(table.getRecord());
  });

  test("keep their record only under the variant that made it", () => {
    const game = defineVariant({ remember: (count) => (count ?? 0) + 1 });
    const text = played({ game }).save();
    expect(loadTable(text, { game }).getRecord()).toBeDefined();
    expect(loadTable(text).getRecord()).toBeUndefined();
  });

  test.each([
    [{ version: 2 }, "newer"],
    [{ bots: [null, "clever"] }, "bots[1]"],
    [{ bots: [] }, "one entry for each player"],
    [{ state: undefined }, "state"],
  ])("damage %j is named", (damage, message) => {
    const open = () => loadTable(JSON.stringify({ ...JSON.parse(played().save()), ...damage }));
    expect(open).toThrow(InputError);
    expect(open).toThrow(message);
  });
});
