import { expect, test } from "vitest";
import { unmortgageCost } from "../../src/index.js";
import {
  ana,
  bia,
  deedMoved,
  mortgageChanged,
  notEnoughCash,
  notYourTurn,
  offer,
  official,
  paid,
  PURPLE,
  ruledOut,
  stage,
  testEvents,
  testRefusals,
  tradeClosed,
  WATER,
  wrongPhase,
} from "./cases.js";

const mortgage = (place) => ana("mortgage", { place });
const lift = (place) => ana("unmortgage", { place });
const pledged = (places, staging) => ({ owns: [places], mortgaged: places, ...staging });

/** Bia offers Ana mortgaged Boardwalk and Reading, and a clear Baltic. */
const gift = (options, ...moves) => ({
  rules: official(options),
  owns: [[15], [39, 3, 5]],
  mortgaged: [39, 5, 15],
  after: [bia("proposeTrade", { to: 0, give: { deeds: [39, 3, 5] } }), ...moves],
});
const received = (...moves) => gift({}, ana("acceptTrade"), ...moves);
const handedOver = [
  tradeClosed(offer(1, 0, { deeds: [39, 3, 5] }), "accepted"),
  ...[39, 3, 5].map((place) => deedMoved(place, 1, 0, "trade")),
];
const fees = [paid(0, "bank", 20, "mortgageFee", 39), paid(0, "bank", 10, "mortgageFee", 5)];
const choice = (place) => ({ type: "mortgagedDeed", player: 0, place });
const lifted = (place, cost) => [paid(0, "bank", cost, "unmortgage", place), mortgageChanged(place, false, "owner")];
const toThrow = { type: "roll", player: 0 };

testEvents([
  [
    "a deed raises half its price",
    { owns: [[WATER]] },
    mortgage(WATER),
    [mortgageChanged(WATER, true, "owner"), paid("bank", 0, 75, "mortgage", WATER)],
  ],
  [
    "the course lends on a bare street beside houses",
    { owns: [PURPLE], built: { 1: 1 } },
    mortgage(3),
    [mortgageChanged(3, true, "owner"), paid("bank", 0, 30, "mortgage", 3)],
  ],
  ["interest rounds up", pledged([37], { cash: [193] }), lift(37), lifted(37, 193), toThrow],
  ["all fees are paid before any choice to lift", gift({}), ana("acceptTrade"), [...handedOver, ...fees], choice(39)],
  [
    "without the fee there is no choice either",
    gift({ mortgageTransferFee: false }),
    ana("acceptTrade"),
    handedOver,
    toThrow,
  ],
  [
    "there is no choice where mortgages are never lifted",
    gift({ unmortgaging: false }),
    ana("acceptTrade"),
    [...handedOver, ...fees],
    toThrow,
  ],
  ["a deed just received is lifted for the principal", received(), lift(39), lifted(39, 200), choice(5)],
  ["a deed just received may stay mortgaged", received(), ana("keepMortgage"), [], choice(5)],
  [
    "a mortgage that was kept costs interest again",
    received(ana("keepMortgage"), ana("keepMortgage")),
    lift(39),
    lifted(39, 220),
  ],
]);

test("lifting a mortgage leaves another decision open", () => {
  const { state } = stage(pledged([39], { rules: "official", dice: [[1, 2]], after: [ana("roll"), lift(39)] }));
  expect(state.phase).toEqual({ type: "purchase", player: 0, place: 3 });
});

test("unmortgageCost waives the interest only on the deed being decided", () => {
  const { state } = stage(received());
  expect([39, 5].map((place) => unmortgageCost(state, place))).toEqual([200, 110]);
});

const soldToPay = {
  rules: official({ incomeTaxPercent: 0 }),
  owns: [[1], [39]],
  mortgaged: [39],
  cash: [0],
  dice: [[1, 3]],
  after: [
    ana("roll"),
    ana("proposeTrade", { to: 1, give: { deeds: [1] }, take: { cash: 419, deeds: [39] } }),
    bia("acceptTrade"),
  ],
};

testRefusals([
  [
    "a mortgage where there are none",
    { rules: { mortgaging: false }, owns: [[1]] },
    mortgage(1),
    ruledOut("mortgaging"),
  ],
  ["a mortgage on another's deed", { owns: [[], [1]] }, mortgage(1), { code: "notOwner", seat: 0, place: 1 }],
  ["a second mortgage", pledged([1]), mortgage(1), { code: "isMortgaged", place: 1 }],
  ["a mortgage under a house", { owns: [PURPLE], built: { 1: 1 } }, mortgage(1), { code: "hasBuildings", place: 1 }],
  [
    "an official mortgage beside a house",
    { rules: "official", owns: [PURPLE], built: { 1: 1 } },
    mortgage(3),
    { code: "groupHasBuildings", place: 1 },
  ],
  ["lifting where it is not done", pledged([1], { rules: { unmortgaging: false } }), lift(1), ruledOut("unmortgaging")],
  ["lifting what is no deed", {}, lift(2), { code: "notADeed", place: 2 }],
  ["lifting another's mortgage", { owns: [[], [1]], mortgaged: [1] }, lift(1), { code: "notOwner", seat: 0, place: 1 }],
  ["lifting a clear deed", { owns: [[1]] }, lift(1), { code: "notMortgaged", place: 1 }],
  ["lifting a dollar short", pledged([37], { cash: [192] }), lift(37), notEnoughCash(0, 193, 192)],
  [
    "lifting while in debt",
    pledged([1], { rules: { trades: true }, cash: [100], dice: [[1, 3]], after: [ana("roll")] }),
    lift(1),
    wrongPhase("debt"),
  ],
  ["lifting another deed than the one received", received(), lift(15), wrongPhase("mortgagedDeed")],
  ["lifting with cash that a debt has claimed", soldToPay, lift(39), notEnoughCash(0, 400, 399)],
  ["keeping a mortgage unasked", {}, ana("keepMortgage"), wrongPhase("roll")],
  ["keeping another's mortgage", received(), bia("keepMortgage"), notYourTurn(0)],
]);
