import { expect, test } from "vitest";
import {
  applyEvent,
  currentPlayer,
  isPlayerAction,
  legalActions,
  reduce,
  sceneOf,
  viewOf,
  waitingFor,
} from "../../src/index.js";
import { table, twoPlayers } from "../support/table.js";

test("a throw tells its whole story", () => {
  const game = table({ decks: { chance: [12] } });
  game.give(1, [5]);
  expect(game.roll(4, 3)).toEqual([
    { type: "rolled", player: 0, dice: [4, 3], reason: "move" },
    { type: "moved", player: 0, from: 0, to: 7, steps: 7, reason: "throw" },
    { type: "cardDrawn", player: 0, deck: "chance", card: 12 },
    { type: "moved", player: 0, from: 7, to: 5, steps: 38, reason: "card" },
    { type: "paid", from: "bank", to: 0, amount: 200, reason: "salary", place: 0 },
    { type: "paid", from: 0, to: 1, amount: 25, reason: "rent", place: 5 },
    { type: "turnStarted", player: 1, round: 1 },
  ]);
  expect(game.state.secrets.dice).toEqual([]);
});

test("applyEvent shows the board between two events", () => {
  const before = twoPlayers({ dice: [[1, 3]] });
  const { events, state } = reduce(before, { type: "roll", player: 0 });
  const midway = events.slice(0, 2).reduce(applyEvent, before);
  expect(midway.players[0]).toMatchObject({ position: 4, cash: 1500 });
  expect(events.slice(2).reduce(applyEvent, midway)).toEqual(sceneOf(state));
});

test("untouched parts are shared with the old state", () => {
  const before = twoPlayers({ dice: [[4, 3]], decks: { chance: [6] } });
  const { state } = reduce(before, { type: "roll", player: 0 });
  for (const part of ["rules", "deeds", "bank", "agenda"]) expect(state[part]).toBe(before[part]);
  expect(state.players[1]).toBe(before.players[1]);
  expect(state.players[0]).not.toBe(before.players[0]);
});

test("a view is the state less its secrets", () => {
  const state = twoPlayers({ seed: 987654321 });
  expect({ ...viewOf(state), secrets: state.secrets }).toEqual(state);
  expect(JSON.stringify(viewOf(state))).not.toContain("987654321");
});

test("queued throws come first, and the seeded ones then start from their beginning", () => {
  const seeded = reduce(twoPlayers({ seed: 9 }), { type: "roll", player: 0 }).events[0].dice;
  const game = table({ seed: 9, dice: [[4, 6]] });
  expect(game.play("roll")[0].dice).toEqual([4, 6]);
  expect(game.play("roll")[0].dice).toEqual(seeded);
});

test("manual dice and decks stop the game for each throw and card", () => {
  const game = table({ dice: "manual", decks: "manual" });
  game.give(1, [12]);
  expect(game.play("roll")).toEqual([]);
  expect([waitingFor(game.state), currentPlayer(game.state), legalActions(game.state)]).toEqual([[], 0, []]);
  expect(game.refused({ type: "supplyCard", card: 4 })).toEqual({ code: "wrongPhase", phase: "dice" });
  game.act({ type: "supplyDice", dice: [4, 3] });
  expect(game.state.phase).toEqual({ type: "card", player: 0, deck: "chance" });
  expect(game.refused({ type: "supplyCard", card: 17 })).toEqual({ code: "noSuchCard", deck: "chance", card: 17 });
  game.act({ type: "supplyCard", card: 4 });
  expect(game.state.phase).toEqual({ type: "dice", player: 0, timesThrow: 10 });
  game.act({ type: "supplyDice", dice: [6, 6] });
  expect(game.cash()).toEqual([1380, 1620]);
  expect(game.state.phase).toEqual({ type: "roll", player: 1 });
});

test("a deed is offered even to a player who cannot buy it", () => {
  const game = table();
  game.setCash(0, 59);
  game.roll(1, 2);
  expect(legalActions(game.state).map(({ type }) => type)).toEqual(["decline", "resign"]);
  expect(game.refusal("buy")).toEqual({ code: "notEnoughCash", seat: 0, needed: 60, cash: 59 });
});

const throwing = new Proxy(
  {},
  {
    get() {
      throw new Error("no");
    },
  },
);

test.each([
  ["null", null, { code: "malformedAction", field: "type" }],
  ["a word", "roll", { code: "malformedAction", field: "type" }],
  ["an inherited name", { type: "constructor", player: 0 }, { code: "malformedAction", field: "type" }],
  ["a name for a seat", { type: "roll", player: "Ana" }, { code: "malformedAction", field: "player" }],
  ["a player's own dice", { type: "roll", player: 0, dice: [6, 6] }, { code: "malformedAction", field: "dice" }],
  [
    "a referee action as a player's",
    { type: "giveCash", player: 0, seat: 0, amount: 9 },
    { code: "malformedAction", field: "player" },
  ],
  ["a fraction of a place", { type: "build", player: 0, place: 1.5 }, { code: "malformedAction", field: "place" }],
  ["an empty seat", { type: "roll", player: 2 }, { code: "noSuchPlayer", seat: 2 }],
  ["another's turn", { type: "roll", player: 1 }, { code: "notYourTurn", awaited: 0 }],
  ["the wrong moment", { type: "buy", player: 0 }, { code: "wrongPhase", phase: "roll" }],
  ["a place off the board", { type: "build", player: 0, place: 40 }, { code: "noSuchPlace", place: 40 }],
  ["a rule that is off", { type: "endTurn", player: 0 }, { code: "ruledOut", option: "explicitEndTurn" }],
])("%s is refused", (_, action, error) => {
  expect(table().refused(action)).toEqual(error);
});

test("an action that throws when it is read is refused", () => {
  expect(reduce(twoPlayers(), throwing)).toEqual({ ok: false, error: { code: "malformedAction", field: "type" } });
});

test("isPlayerAction passes only well-formed actions by players", () => {
  const values = [
    { type: "bid", player: 3, amount: 5 },
    { type: "bid", player: 3 },
    { type: "setTurn", seat: 0 },
    null,
  ];
  expect(values.map(isPlayerAction)).toEqual([true, false, false, false]);
});
