import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defineVariant, loadGame, loadRecord, replay } from "../../src/index.js";
import { table } from "../support/table.js";

// These files stand for what users have stored. They are never rewritten: a new format gets a folder of its own.
const read = (name) => readFileSync(new URL(`fixtures/format-1/${name}.json`, import.meta.url), "utf8");
const resume = (name) => table({}, { ...defineVariant(), createGame: () => loadGame(read(name)) });

test("a save of format 1 goes on in mid-debt, with the rest of the card", () => {
  const game = resume("mid-debt");
  expect(game.state.phase).toMatchObject({ type: "debt", player: 1, payment: { to: 0, amount: 50 } });
  game.play("mortgage", { place: 5 });
  game.play("payDebt");
  expect(game.cash()).toEqual([1600, 55, 1450]);
  expect(game.state.phase).toEqual({ type: "endTurn", player: 0 });
});

test("a save of format 1 goes on in mid-auction, with its bids", () => {
  const game = resume("mid-auction");
  expect(game.refusal("bid", { amount: 60 })).toEqual({ code: "bidTooLow", least: 61 });
  game.play("pass");
  game.play("pass");
  expect(game.cash()).toEqual([1500, 1500, 1440]);
  expect(game.state.deeds[6].owner).toBe(2);
});

test("a save of format 1 goes on in mid-trade, and then with the same dice", () => {
  const game = resume("mid-trade");
  game.play("acceptTrade");
  game.play("unmortgage", { place: 39 });
  expect(game.cash()).toEqual([1600, 1180, 1500]);
  expect(game.state.players[0]).toMatchObject({ deeds: [1], jailCards: [{ deck: "chance", card: 11 }] });
  expect(game.play("roll")[0].dice).toEqual([2, 2]);
});

test("a record of format 1 replays", () => {
  const { players, turn } = replay(loadRecord(read("record")));
  expect(players[1].deeds).toEqual([3]);
  expect(players.map(({ cash }) => cash)).toEqual([900, 875]);
  expect(turn.dice).toEqual([2, 2]);
});
