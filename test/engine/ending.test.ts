import { expect, test } from "vitest";
import { ana, bia, caio, gameOver, playerOut, READING, stage, testEvents, threw, turnStarted } from "./cases.js";

const visits = (count) => Array(count).fill([4, 6]);

testEvents([
  [
    "at the bankruptcy limit the highest worth wins",
    { rules: { bankruptcyLimit: 1 }, players: 3, cash: [0, 1500, 1301], owns: { 2: [READING] } },
    ana("resign"),
    [playerOut(0, null, "resigned"), gameOver([2], "bankruptcyLimit")],
  ],
  [
    "equals share the win",
    { rules: { bankruptcyLimit: 2 }, players: 4, cash: [0], after: [caio("resign")] },
    ana("resign"),
    [playerOut(0, null, "resigned"), gameOver([1, 3], "bankruptcyLimit")],
  ],
  [
    "below the limit the game goes on",
    { rules: { bankruptcyLimit: 2 }, players: 4, cash: [0] },
    ana("resign"),
    [playerOut(0, null, "resigned"), turnStarted(1)],
  ],
  [
    "the last round is played to its end",
    { rules: { roundLimit: 1 }, cash: [1501], dice: visits(2), after: [ana("roll")] },
    bia("roll"),
    [...threw(1, [4, 6]), gameOver([0], "roundLimit")],
    { type: "over", winners: [0], reason: "roundLimit" },
  ],
  [
    "an earlier round leads to the next",
    { rules: { roundLimit: 2 }, dice: visits(2), after: [ana("roll")] },
    bia("roll"),
    [...threw(1, [4, 6]), turnStarted(0, 2)],
  ],
]);

test("the end drops whatever was still to come", () => {
  const { state } = stage({
    rules: { bankruptcyLimit: 1 },
    players: 3,
    cash: { 1: 0 },
    decks: { chest: [4] },
    dice: [[1, 1]],
    after: [ana("roll")],
  });
  expect([state.phase.type, state.agenda, state.players[2].cash]).toEqual(["over", [], 1500]);
});
