import { expect, test } from "vitest";
import {
  ana,
  bia,
  caio,
  jailCardMoved,
  notYourTurn,
  released,
  stage,
  stayedInJail,
  testEvents,
  testRefusals,
  threw,
  turnStarted,
  wrongPhase,
} from "./cases.js";

const visit = [[4, 6]];
const thrown = (staging) => ({ rules: "official", dice: visit, after: [ana("roll")], ...staging });
const waiting = (staging) => thrown({ rules: "italian", jailed: { 1: 0 }, ...staging });

testEvents([
  [
    "a turn that its player ends waits for them",
    { rules: "official", dice: visit },
    ana("roll"),
    threw(0, [4, 6]),
    { type: "endTurn", player: 0 },
  ],
  ["ending the turn passes it on", thrown(), ana("endTurn"), [turnStarted(1)], { type: "roll", player: 1 }],
  [
    "players who are out are skipped",
    thrown({ players: 4, after: [bia("resign"), caio("resign"), ana("roll")] }),
    ana("endTurn"),
    [turnStarted(3)],
  ],
  [
    "a round begins with the first player left",
    { players: 3, dice: visit, after: [ana("resign"), { type: "setTurn", seat: 2 }] },
    caio("roll"),
    [...threw(2, [4, 6]), turnStarted(1, 2)],
  ],
  [
    "a prisoner who must wait has no throw",
    waiting(),
    ana("endTurn"),
    [turnStarted(1), stayedInJail(1, 1)],
    { type: "endTurn", player: 1 },
  ],
  [
    "a waiting prisoner stays after the first turn",
    waiting({ after: [ana("roll"), ana("endTurn")] }),
    bia("endTurn"),
    [turnStarted(0, 2)],
  ],
  [
    "a waiting prisoner leaves after the second turn",
    waiting({ jailed: { 1: 1 }, after: [ana("roll"), ana("endTurn")] }),
    bia("endTurn"),
    [released(1, "served"), turnStarted(0, 2)],
  ],
  [
    "a card that came meanwhile frees a prisoner as their turn begins",
    waiting({ jailCards: { 1: ["chest"] } }),
    ana("endTurn"),
    [turnStarted(1), jailCardMoved("chest", 1, 1, null, "used"), released(1, "card")],
    { type: "roll", player: 1 },
  ],
  [
    "a free player keeps their card",
    waiting({ jailed: {}, jailCards: { 1: ["chest"] } }),
    ana("endTurn"),
    [turnStarted(1)],
  ],
]);

test("a turn starts afresh, but for the last throw", () => {
  const { state } = stage({
    dice: [
      [5, 5],
      [4, 6],
    ],
    jailed: { 1: 0 },
    after: [ana("roll"), ana("roll")],
  });
  expect(state.turn).toEqual({
    player: 1,
    round: 1,
    dice: [4, 6],
    hasThrown: false,
    throwDue: true,
    doubles: 0,
    beganInJail: true,
    offers: [],
  });
});

testRefusals([
  ["ending a turn before the throw", { rules: "official" }, ana("endTurn"), wrongPhase("roll")],
  ["ending another's turn", thrown(), bia("endTurn"), notYourTurn(0)],
  ["a second throw", thrown(), ana("roll"), wrongPhase("endTurn")],
]);

test("a shortened term frees nobody who has to throw or pay", () => {
  const after = [ana("roll"), { type: "changeRules", options: { maxJailTurns: 1 } }];
  expect(stage({ rules: "official", jailed: [0], dice: visit, after }).play("endTurn")).toEqual([turnStarted(1)]);
});
