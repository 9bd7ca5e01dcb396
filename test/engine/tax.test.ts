import { expect, test } from "vitest";
import { legalActions, presets } from "../../src/index.js";
import {
  ana,
  bia,
  HOTEL,
  notYourTurn,
  official,
  paid,
  PURPLE,
  stage,
  testEvents,
  testRefusals,
  threw,
  wrongPhase,
} from "./cases.js";

const choosing = (staging) => ({ rules: "official", dice: [[1, 3]], after: [ana("roll")], ...staging });
const pay = (choice, payer = ana) => payer("payTax", { choice });
const fixed = official({ board: presets.official.board.with(4, { kind: "tax", name: "Toll", amount: 33 }) });

testEvents([
  [
    "Luxury Tax is never a choice",
    { rules: "official", at: [35], dice: [[1, 2]] },
    ana("roll"),
    [...threw(0, [1, 2], 35), paid(0, "bank", 75, "tax", 38)],
  ],
  [
    "a tax with a sum of its own is never a choice",
    { rules: fixed, dice: [[1, 3]] },
    ana("roll"),
    [...threw(0, [1, 3]), paid(0, "bank", 33, "tax", 4)],
  ],
  [
    "the percentage is of cash, printed prices and building costs, rounded up",
    choosing({ cash: [1], owns: [[...PURPLE, 39]], built: { 1: 4, 3: HOTEL }, mortgaged: [39], after: [] }),
    ana("roll"),
    threw(0, [1, 3]),
    { type: "tax", player: 0, place: 4, flat: 200, percent: 98 },
  ],
  [
    "the flat sum may be chosen",
    choosing(),
    pay("flat"),
    [paid(0, "bank", 200, "tax", 4)],
    { type: "endTurn", player: 0 },
  ],
  [
    "the percentage may be chosen, and feeds a pot too",
    choosing({ rules: official({ freeParkingPot: true }) }),
    pay("percent"),
    [paid(0, "pot", 150, "tax", 4)],
  ],
]);

testRefusals([
  ["a tax that is not due", {}, pay("flat"), wrongPhase("roll")],
  ["another's tax", choosing(), pay("flat", bia), notYourTurn(0)],
]);

test("legalActions lists both choices first", () => {
  expect(legalActions(stage(choosing()).state).slice(0, 2)).toEqual([pay("flat"), pay("percent")]);
});
