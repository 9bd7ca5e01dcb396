import { expect, test } from "vitest";
import { ana, bia, gameOver, PURPLE, stage, testEvents, testRefusals, turnStarted, wrongPhase } from "../cases.js";

const change = (options) => ({ type: "changeRules", options });
const changed = (options, bank) => ({
  type: "rulesChanged",
  options,
  bank: { houses: 32, hotels: 12, pot: 0, ...bank },
});
const oneOut = { players: 3, after: [bia("resign")] };

testEvents([
  [
    "the event tells the options given, and the new stock",
    {},
    change({ houses: 5, salary: undefined }),
    [changed({ houses: 5 }, { houses: 5 })],
  ],
  [
    "a limit that is already reached ends the game",
    oneOut,
    change({ bankruptcyLimit: 1 }),
    [changed({ bankruptcyLimit: 1 }), gameOver([0, 2], "bankruptcyLimit")],
  ],
  ["a game does not end twice", { after: [bia("resign")] }, change({ salary: 1 }), [changed({ salary: 1 })]],
  [
    "a turn that no longer needs ending passes",
    { rules: "official", dice: [[4, 6]], after: [ana("roll")] },
    change({ explicitEndTurn: false }),
    [changed({ explicitEndTurn: false }), turnStarted(1)],
  ],
]);

test("an option that is undefined is left out of the event, which stays plain JSON", () => {
  expect(stage().act(change({ salary: undefined }))[0].options).toStrictEqual({});
});

testRefusals([
  [
    "a bad value",
    {},
    change({ salary: -1 }),
    { code: "invalidRules", problems: [{ path: "salary", message: "must be a whole number from 0 to 100000000" }] },
  ],
  [
    "evenness over uneven houses",
    { rules: { evenBuilding: false }, owns: [PURPLE], built: { 1: 2 } },
    change({ evenBuilding: true }),
    { code: "unevenBuilding", place: 3 },
  ],
  [
    "a change while an offer stands",
    { rules: "official", after: [ana("proposeTrade", { to: 1, give: { cash: 1 } })] },
    change({ trades: false }),
    wrongPhase("trade"),
  ],
]);
