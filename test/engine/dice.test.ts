import { expect, test } from "vitest";
import { nthThrow } from "../../src/engine/turn/dice.js";
import {
  ana,
  deedOffered,
  jailed,
  moved,
  paid,
  playerOut,
  READING,
  released,
  rolled,
  stage,
  stayedInJail,
  testEvents,
  threw,
  turnStarted,
  WATER,
} from "./cases.js";

const doublesTwice = (rules) => ({
  rules,
  dice: [
    [5, 5],
    [5, 5],
    [4, 4],
  ],
  after: [ana("roll"), ana("roll")],
});
const outOfJail = (dice) => moved(0, 10, 10 + dice[0] + dice[1], dice[0] + dice[1], "throw");
const fine = paid(0, "bank", 50, "jailFine");
const again = { type: "roll", player: 0 };
const offered = [...threw(0, [4, 4], 20), deedOffered(0, WATER, 150)];

testEvents([
  ["doubles earn another throw", { dice: [[5, 5]] }, ana("roll"), threw(0, [5, 5]), again],
  [
    "doubles earn nothing where that rule is off",
    { rules: { doublesThrowAgain: false }, dice: [[5, 5]] },
    ana("roll"),
    [...threw(0, [5, 5]), turnStarted(1)],
  ],
  [
    "the third doubles send to jail without a move",
    doublesTwice("course"),
    ana("roll"),
    [rolled(0, [4, 4]), moved(0, 20, 10, null, "jail"), jailed(0, "doubles"), turnStarted(1)],
  ],
  ["doubles may have no limit", doublesTwice({ doublesToJail: 0 }), ana("roll"), offered],
  ["the limit on doubles may be higher", doublesTwice({ doublesToJail: 4 }), ana("roll"), offered],
  [
    "a prisoner who misses stays",
    { jailed: [1], dice: [[4, 6]] },
    ana("roll"),
    [rolled(0, [4, 6], "jail"), stayedInJail(0, 2), turnStarted(1)],
  ],
  [
    "doubles free a prisoner, who does not throw again",
    { rules: { doublesAfterJail: true }, jailed: [0], dice: [[5, 5]] },
    ana("roll"),
    [rolled(0, [5, 5], "jail"), released(0, "doubles"), outOfJail([5, 5]), turnStarted(1)],
  ],
  [
    "after the third miss the fine is paid, and then the token moves",
    { jailed: [2], dice: [[4, 6]] },
    ana("roll"),
    [rolled(0, [4, 6], "jail"), stayedInJail(0, 3), fine, released(0, "fine"), outOfJail([4, 6]), turnStarted(1)],
  ],
  [
    "the move waits for a fine that has to be raised",
    {
      jailed: [2],
      cash: [0],
      owns: [[READING]],
      dice: [[1, 2]],
      after: [ana("roll"), ana("mortgage", { place: READING })],
    },
    ana("payDebt"),
    [fine, released(0, "fine"), outOfJail([1, 2]), deedOffered(0, 13, 140)],
  ],
  [
    "a prisoner ruined by the fine does not move",
    { players: 3, jailed: [2], cash: [0], dice: [[4, 6]] },
    ana("roll"),
    [rolled(0, [4, 6], "jail"), stayedInJail(0, 3), playerOut(0, null, "bankrupt"), turnStarted(1)],
  ],
  [
    "doubles after paying the fine earn nothing in the course",
    { jailed: [0], dice: [[5, 5]], after: [ana("payFine")] },
    ana("roll"),
    [...threw(0, [5, 5], 10), turnStarted(1)],
  ],
  [
    "doubles after paying the fine earn a throw by the rulebook",
    { rules: "official", jailed: [0], dice: [[5, 5]], after: [ana("payFine")] },
    ana("roll"),
    threw(0, [5, 5], 10),
    again,
  ],
]);

test("on a board with no jail, doubles have no limit", () => {
  const board = [
    { kind: "go", name: "Go" },
    ...["A", "B", "C", "D", "E", "F", "G"].map((name) => ({ kind: "blank", name })),
  ];
  const { state } = stage({ rules: { board }, dice: Array(3).fill([1, 1]), after: Array(3).fill(ana("roll")) });
  expect([state.players[0].position, state.phase]).toEqual([6, again]);
});

test("the 36 throws are each pair of faces once", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  expect(Array.from({ length: 36 }, (_, index) => nthThrow(index))).toEqual(
    faces.flatMap((first) => faces.map((second) => [first, second])),
  );
});
