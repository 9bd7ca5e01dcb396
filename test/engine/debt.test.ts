import { expect, test } from "vitest";
import {
  all,
  ana,
  bia,
  debtOpened,
  HOTEL,
  notEnoughCash,
  notYourTurn,
  ORANGE,
  paid,
  payment,
  playerOut,
  PURPLE,
  stage,
  testEvents,
  testRefusals,
  threw,
  turnStarted,
  wrongPhase,
} from "./cases.js";

/** Ana is about to land on Income Tax, a flat $200. */
const taxed = (staging, options) => ({
  rules: { incomeTaxPercent: 0, ...options },
  players: 3,
  cash: [0],
  dice: [[1, 3]],
  ...staging,
});
const owing = (staging, options) => taxed({ ...staging, after: [ana("roll"), ...(staging.after ?? [])] }, options);
const tax = [0, "bank", 200, "tax", 4];

test.each([
  ["nothing", {}, {}, false],
  ["a deed to mortgage", { owns: [[1, 5]], mortgaged: [1] }, {}, true],
  ["only a mortgaged deed", { owns: [[1]], mortgaged: [1] }, {}, false],
  ["a deed, where nobody mortgages", { owns: [[1]] }, { mortgaging: false }, false],
  ["a house to sell", { owns: [PURPLE], built: { 1: 1 } }, { mortgaging: false }, true],
  ["houses, where nobody sells", { owns: [PURPLE], built: all(PURPLE, 1) }, { selling: false }, false],
  ["a mortgaged deed to trade", { owns: [[1]], mortgaged: [1] }, { trades: true }, true],
  ["a jail card to trade", { jailCards: [["chest"]] }, { trades: true }, true],
  ["nothing to trade", {}, { trades: true }, false],
  ["a deed, where bankruptcy cannot be avoided", { owns: [[1]] }, { avoidingBankruptcy: false }, false],
])("a player short of cash who has %s", (_, staging, options, mayRaise) => {
  const [, , event] = stage(taxed(staging, options)).play("roll");
  expect(event).toEqual(mayRaise ? debtOpened(...tax) : playerOut(0, null, "bankrupt"));
});

const gaveUp = (staging, options) => stage(owing(staging, options)).play("giveUp")[0];

testEvents([
  [
    "a player left with nothing is solvent",
    taxed({ cash: [200] }),
    ana("roll"),
    [...threw(0, [1, 3]), paid(...tax), turnStarted(1)],
  ],
  [
    "no money moves while a debt is open",
    taxed({ cash: [199], owns: [[1]] }),
    ana("roll"),
    [...threw(0, [1, 3]), debtOpened(...tax)],
    { type: "debt", player: 0, payment: payment(...tax) },
  ],
  [
    "paying a debt lets the turn go on",
    owing({ owns: [[39]], after: [ana("mortgage", { place: 39 })] }),
    ana("payDebt"),
    [paid(...tax), turnStarted(1)],
  ],
]);

test.each([
  ["who need not raise the sum", { owns: [[39]] }, {}],
  ["who would still be a dollar short", { owns: [[5]], cash: [99] }, { mustRaiseCash: true }],
  [
    "whose hotels cannot be sold for lack of houses",
    { owns: [ORANGE], built: all(ORANGE, HOTEL) },
    { mustRaiseCash: true, houses: 3 },
  ],
])("a debtor %s may give up", (_, staging, options) => {
  expect(gaveUp(staging, options)).toEqual(playerOut(0, null, "bankrupt"));
});

const canPay = (raisable) => ({ code: "canPayDebt", debt: 200, raisable });

testRefusals([
  ["paying with no debt", {}, ana("payDebt"), wrongPhase("roll")],
  ["giving up with no debt", {}, ana("giveUp"), wrongPhase("roll")],
  ["paying another's debt", owing({ owns: [[1]] }), bia("payDebt"), notYourTurn(0)],
  ["paying before the cash is raised", owing({ owns: [[1]] }), ana("payDebt"), notEnoughCash(0, 200, 0)],
  [
    "giving up with the cash in hand",
    owing({ owns: [[39]], after: [ana("mortgage", { place: 39 })] }),
    ana("giveUp"),
    canPay(200),
  ],
  ["giving up when a mortgage would do", owing({ owns: [[39]] }, { mustRaiseCash: true }), ana("giveUp"), canPay(200)],
  [
    "giving up when sales would do",
    owing({ owns: [ORANGE], built: { 16: 2, 18: 1, 19: 1 } }, { mustRaiseCash: true }),
    ana("giveUp"),
    canPay(480),
  ],
]);
