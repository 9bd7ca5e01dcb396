import { expect, test } from "vitest";
import { Draft } from "../../src/engine/core/draft.js";
import { Chance } from "../../src/kit/chance.js";
import { ana, PURPLE, stage } from "./cases.js";

const changedKeys = (before, after) => Object.keys(after).filter((key) => after[key] !== before[key]);

test.each([
  ["queueing dice", {}, { type: "queueDice", throws: [[1, 2]] }, ["secrets"]],
  ["a gift of cash", {}, { type: "giveCash", seat: 0, amount: 1 }, ["players"]],
  ["a mortgage", { owns: [[1]] }, ana("mortgage", { place: 1 }), ["players", "deeds"]],
  ["a house", { owns: [PURPLE] }, ana("build", { place: 1 }), ["players", "deeds", "bank"]],
  ["a fine into the pot", { rules: { freeParkingPot: true }, jailed: [0] }, ana("payFine"), ["players", "bank"]],
  ["a throw", { dice: [[4, 6]] }, ana("roll"), ["players", "turn", "phase", "secrets"]],
])("%s copies only what it changes", (_, staging, action, parts) => {
  const game = stage(staging);
  const before = game.state;
  game.act(action);
  expect(changedKeys(before, game.state)).toEqual(parts);
});

test("other players and other deeds are shared", () => {
  const game = stage({ players: 3, owns: [[], [39]] });
  const before = game.state;
  game.act({ type: "setDeeds", deeds: [{ place: 39, owner: 2 }] });
  expect(changedKeys(before.players, game.state.players)).toEqual(["1", "2"]);
  expect(changedKeys(before.deeds, game.state.deeds)).toEqual(["39"]);
});

test.each(["turn", "bank", "secrets", "player"])("a draft copies its %s once, and whole", (part) => {
  const { state } = stage();
  const draft = new Draft(state, undefined);
  const original = part === "player" ? state.players[0] : state[part];
  const copy = draft[part](0);
  expect(copy).not.toBe(original);
  expect(copy).toEqual(original);
  expect(draft[part](0)).toBe(copy);
});

test("a draft copies its list of players once, and its list of deeds on every change", () => {
  const draft = new Draft(stage().state, undefined);
  const touch = (index) => {
    draft.player(index);
    draft.setDeed(index, draft.state.deeds[index]);
    return { players: draft.state.players, deeds: draft.state.deeds };
  };
  expect(changedKeys(touch(0), touch(1))).toEqual(["deeds"]);
});

test("a draft draws numbers without moving its base's generator", () => {
  const { state } = stage();
  const { generator } = state.secrets;
  const chance = new Chance(generator);
  const draft = new Draft(state, undefined);
  expect([draft.fraction(), draft.fraction()]).toEqual([chance.fraction(), chance.fraction()]);
  expect(draft.state.secrets.generator).toEqual(chance.position);
  expect(generator.drawn).toBe(chance.position.drawn - 2);
});

test.each([
  ["roll", {}],
  ["endTurn", { rules: "official", dice: [[4, 6]], after: [ana("roll")] }],
])("an offer in the %s phase leaves no reminder, since the turn tells what comes next", (_, staging) => {
  const { state } = stage({
    rules: "official",
    ...staging,
    after: [...(staging.after ?? []), ana("proposeTrade", { to: 1, give: { cash: 1 } })],
  });
  expect(state.agenda).toEqual([]);
});
