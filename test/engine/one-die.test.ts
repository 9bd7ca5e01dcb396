import { expect, test } from "vitest";
import { createGame, describeEvent, reduce } from "../../src/index.js";
import { seats, table } from "../support/table.js";

const rules = { diceCount: 1 };

test.each([[[4, 0]], [[4, 4]]])("of %j, only the first die counts, and it is no doubles", (dice) => {
  const game = table({ rules: { ...rules, incomeTax: 0 }, dice: [dice] });
  const [rolled] = game.play("roll");
  expect(rolled.dice).toEqual([4, 0]);
  expect(describeEvent(rolled, game.state)).toBe("Ana throws 4.");
  expect([game.state.players[0].position, game.state.turn.player]).toEqual([4, 1]);
});

test("the seed throws every face", () => {
  const thrown = (seed) =>
    reduce(createGame({ players: seats(2), rules, seed }), { type: "roll", player: 0 }).events[0].dice;
  expect([...new Set(Array.from({ length: 60 }, (_, seed) => thrown(seed).join()))].sort()).toEqual([
    "1,0",
    "2,0",
    "3,0",
    "4,0",
    "5,0",
    "6,0",
  ]);
});

test("a game of two dice takes no throw of one, and no game takes a throw of none", () => {
  expect(table().refused({ type: "queueDice", throws: [[4, 0]] })).toEqual({
    code: "malformedAction",
    field: "throws",
  });
  expect(table().refused({ type: "supplyDice", dice: [4, 0] })).toEqual({ code: "malformedAction", field: "dice" });
  expect(table({ rules }).refused({ type: "queueDice", throws: [[0, 0]] })).toEqual({
    code: "malformedAction",
    field: "throws",
  });
  expect(() => table({ dice: [[4, 0]] })).toThrow("dice[0][1]: must be a whole number from 1 to 6");
});
