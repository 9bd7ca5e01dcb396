import { expect, test } from "vitest";
import { cardAt, phaseOf, placeAt, streetAt } from "../../src/engine/core/lookup.js";
import { groupOf, mortgageValue, rentOf, worthOf } from "../../src/index.js";
import { twoPlayers } from "../support/table.js";
import { ELECTRIC, ORANGE, RAILROADS, WATER } from "./cases.js";

test.each([
  ["seat 2", (game) => worthOf(game, 2)],
  ["place 40", (game) => rentOf(game, 40)],
  ["place 41", (game) => placeAt(game, 41)],
  ["place 42", (game) => groupOf(game, 42)],
  ["deed at 0", (game) => mortgageValue(game, 0)],
  ["street at 5", (game) => streetAt(game, 5)],
  ["chest card 17", (game) => cardAt(game, "chest", 17)],
  ["open auction", (game) => phaseOf(game, "auction")],
])("asking for %s is the caller's bug, and is named", (what, ask) => {
  expect(() => ask(twoPlayers())).toThrow(new RangeError(`The game has no ${what}`));
});

test.each([
  ["a street", 18, ORANGE],
  ["a railroad", 15, RAILROADS],
  ["a utility", WATER, [ELECTRIC, WATER]],
  ["Go", 0, []],
])("the group of %s", (_, place, group) => {
  expect(groupOf(twoPlayers(), place)).toEqual(group);
});
