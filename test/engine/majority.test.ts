import { expect, test } from "vitest";
import { tradable } from "../../src/index.js";
import { table } from "../support/table.js";

const start = () => table({ rules: { extends: "official", majorityBuilding: true } });

test("two of three streets are enough, but one of three or of two is not", () => {
  const game = start();
  game.give(0, [1, 6, 11, 13]);
  expect(game.refusal("build", { place: 1 })).toEqual({ code: "groupIncomplete", place: 3 });
  expect(game.refusal("build", { place: 6 })).toEqual({ code: "groupIncomplete", place: 9 });
  game.play("build", { place: 11 });
  expect(game.refusal("build", { place: 11 })).toEqual({ code: "unevenBuilding", place: 13 });
});

test("the odd street's owner may mortgage and trade it, and the builder may not part with a street", () => {
  const game = start();
  game.give(1, [14]);
  game.give(0, [11, 13]);
  game.play("build", { place: 11 });
  expect([0, 1].map((seat) => tradable(game.state, seat).deeds)).toEqual([[], [14]]);
  game.act({ type: "mortgage", player: 1, place: 14 });
  expect(game.refusal("mortgage", { place: 13 })).toEqual({ code: "groupHasBuildings", place: 11 });
});

test("a last street that comes mortgaged stops building until it is lifted, but not selling", () => {
  const game = start();
  game.give(1, [14], { mortgaged: true });
  game.give(0, [11, 13], { houses: 3 });
  game.play("proposeTrade", { to: 1, take: { deeds: [14] } });
  game.play("acceptTrade");
  game.play("keepMortgage");
  expect(game.refusal("build", { place: 11 })).toEqual({ code: "groupMortgaged", place: 14 });
  game.play("sell", { place: 11 });
  expect(game.state.deeds[11].houses).toBe(2);
});

test("only one street may lag, and only in a whole group", () => {
  const game = start();
  const staged = (...houses) =>
    game.refused({
      type: "setDeeds",
      deeds: houses.map((count, index) => ({ place: [11, 13, 14][index], owner: 0, houses: count })),
    });
  expect(staged(3, 3, 0)).toBeUndefined();
  expect(staged(3, 0, 0)?.code).toBe("unevenBuilding");
  expect(staged(3, 0)?.code).toBe("unevenBuilding");
});

test("hotels that come down in a shortage leave another player's street alone", () => {
  const game = table({ rules: { extends: "official", majorityBuilding: true, houses: 3 } });
  game.give(1, [14]);
  game.give(0, [11, 13], { hotel: true });
  game.play("sell", { place: 11 });
  expect([11, 13, 14].map((place) => game.state.deeds[place].houses)).toEqual([1, 2, 0]);
});
