import { expect, test } from "vitest";
import lottery from "../../examples/variants/lottery.js";
import { toBoardgameIo } from "../../src/adapters/boardgame-io.js";
import { loadGame, loadRecord, replay } from "../../src/index.js";
import { loadTable } from "../../src/table/index.js";
import { gameFor } from "../../src/variants/index.js";
import { LOAN, read, readJson, ride } from "./fixtures.js";

function playOn(name, actions, own?) {
  const text = read(`save-${name}.json`);
  // A table finds the plug-ins that ship.
  const game = own ?? loadTable(text).game;
  let state = loadGame(text, game);
  for (const action of actions) {
    const result = game.reduce(state, action);
    expect(result.error).toBeUndefined();
    state = result.state;
  }
  return state;
}

const cashOf = ({ players }) => players.map(({ cash }) => cash);

/** Ana has lent to Bia, and has taken the bus to Baltic Avenue. */
const AFTER_THE_RIDE = { phase: { type: "purchase", player: 0, place: 3 }, plugins: { loans: [LOAN] } };

test("a save goes on from a plug-in's decision", () => {
  expect(playOn("bus", [ride(0, 3)])).toMatchObject(AFTER_THE_RIDE);
});

test("a save goes on from a plug-in's chance, which the referee tells", () => {
  const state = playOn("chance-awaited", [{ type: "forceChance", outcome: "3" }]);
  expect(state.phase).toEqual({ type: "purchase", player: 0, place: 6 });
});

test("a save goes on with the rest of a plug-in's move", () => {
  const state = playOn("second-move-due", [{ type: "buy", player: 0 }]);
  expect(state.phase).toEqual({ type: "purchase", player: 0, place: 5 });
});

test("a save goes on from an offer of a plug-in's goods", () => {
  const state = playOn("loan-offered", [{ type: "acceptTrade", player: 1 }]);
  expect([cashOf(state), state.plugins.loans]).toEqual([[1400, 1600], [LOAN]]);
});

test("a save goes on from the decision of a user's own plug-in", () => {
  const buy = { type: "plugin", player: 0, plugin: "lottery", name: "ticket", data: "buy" };
  const state = playOn("own-plugin", [{ type: "forceChance", outcome: "win" }, buy], lottery);
  expect(cashOf(state)).toEqual([1600, 1500]);
});

test.each(Object.entries(readJson("sequels")))("a save of %s goes on as it did when it was written", (name, sequel) => {
  const { players, plugins } = playOn(name, sequel.actions);
  expect({ players, plugins }).toMatchObject({ players: sequel.players, plugins: sequel.plugins });
});

test("a record with plug-ins replays to their decision, and goes on", () => {
  const { setup, actions } = loadRecord(read("record-bus.json"));
  expect(replay({ setup, actions: [...actions, ride(0, 3)] }, gameFor(setup.rules))).toMatchObject(AFTER_THE_RIDE);
});

test("a table goes on from a plug-in's decision, with its bot and its past", () => {
  const table = loadTable(read("table-bus.json"));
  expect(table.getSnapshot().bots).toEqual([null, "easy"]);
  expect(table.act(ride(0, 3))).toBeUndefined();
  expect(table.getState()).toMatchObject(AFTER_THE_RIDE);
  expect(replay(table.getRecord(), table.game)).toEqual(table.getState());
});

test("a boardgame.io match goes on from a plug-in's decision", () => {
  const G = readJson("match-bus");
  const [steps] = G.view.phase.data;
  const { move } = toBoardgameIo({ extends: "official", plugins: { speedDie: {}, loans: {}, rentImmunity: {} } }).moves
    .act;
  const { view, events } = move({ G, playerID: "0" }, ride(0, steps), G.hidden.keys[0]);
  expect(events).toContainEqual(expect.objectContaining({ type: "moved", player: 0, from: 0, to: steps }));
  expect(view.plugins.loans).toEqual([LOAN]);
});
