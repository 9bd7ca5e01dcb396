import { expect, test } from "vitest";
import { table } from "../support/table.js";

test("without selling, a built group that cannot be mortgaged does not keep a debtor from giving up", () => {
  const game = table({ rules: { extends: "official", selling: false, incomeTaxPercent: 0 } });
  game.give(0, [6, 37, 39]);
  game.give(0, [37], { houses: 1 });
  game.setCash(0, 0);
  game.roll(1, 3);
  expect(game.state.phase).toMatchObject({ type: "debt", payment: { amount: 200 } });
  expect(game.play("giveUp")[0]).toMatchObject({ type: "playerOut", player: 0 });
});

test("a utility that is switched off is not auctioned with the rest of an estate", () => {
  const game = table({ players: 3, rules: { extends: "official", utilities: false } });
  game.give(0, [12, 39]);
  game.play("resign");
  expect(game.state.phase).toMatchObject({ type: "auction", lot: 39 });
  expect(game.state.agenda).toEqual([]);
});

test("a list is not a set of options", () => {
  expect(table().refused({ type: "changeRules", options: [] })).toEqual({ code: "malformedAction", field: "options" });
});
