import { expect, test } from "vitest";
import { checkAction } from "../../src/index.js";
import { ana, bia, INDIGO, notYourTurn, official, PURPLE, stage, testRefusals, wrongPhase } from "./cases.js";

// Each player has a house to add, a deed to mortgage and a dollar to offer, so only the moment can stand in the way.
const holdings = {
  owns: [
    [...PURPLE, 15],
    [...INDIGO, 25, 35],
  ],
  mortgaged: [35],
};
const MOMENTS = {
  roll: {},
  endTurn: { dice: [[4, 6]], after: [ana("roll")] },
  purchase: { dice: [[2, 3]], after: [ana("roll")] },
  tax: { dice: [[1, 3]], after: [ana("roll")] },
  debt: { cash: [60], at: [35], dice: [[1, 2]], after: [ana("roll")] },
  mortgagedDeed: { after: [ana("proposeTrade", { to: 1, take: { deeds: [35] } }), bia("acceptTrade")] },
  trade: { after: [bia("proposeTrade", { to: 0, give: { cash: 1 } })] },
  auction: { dice: [[2, 3]], after: [ana("roll"), ana("decline")] },
};
const BUSINESS = [
  {
    raise: ana("mortgage", { place: 15 }),
    spend: ana("build", { place: 1 }),
    trade: ana("proposeTrade", { to: 1, take: { cash: 99 } }),
  },
  {
    raise: bia("mortgage", { place: 25 }),
    spend: bia("build", { place: 37 }),
    trade: bia("proposeTrade", { to: 0, give: { cash: 99 } }),
  },
];
const ANY = ["raise", "spend", "trade"];

test.each([
  ["roll", {}, ANY, ANY],
  ["roll", { offTurnActions: false }, ANY, []],
  ["endTurn", {}, ANY, ANY],
  ["endTurn", { offTurnActions: false }, ANY, []],
  ["purchase", {}, ANY, ANY],
  ["purchase", { offTurnActions: false }, ["raise", "trade"], []],
  ["purchase", { raiseCashToBuy: false }, ["spend"], ANY],
  ["tax", {}, ANY, ANY],
  ["tax", { offTurnActions: false }, [], []],
  ["debt", {}, ["raise", "trade"], []],
  ["mortgagedDeed", {}, ["raise"], []],
  ["mortgagedDeed", { raiseCashToBuy: false }, [], []],
])("in Ana's %s phase, with %j, she may %j and Bia may %j", (phase, options, ...allowed) => {
  const { state } = stage({ rules: official(options), ...holdings, ...MOMENTS[phase] });
  const refusals = [wrongPhase(phase), notYourTurn(0)];
  expect(BUSINESS.map((moves) => ANY.map((kind) => checkAction(state, moves[kind])))).toEqual(
    allowed.map((kinds, seat) => ANY.map((kind) => (kinds.includes(kind) ? undefined : refusals[seat]))),
  );
});

test.each(["trade", "auction"])("nobody does other business during a %s", (phase) => {
  const { state } = stage({ rules: "official", ...holdings, ...MOMENTS[phase] });
  const refusals = BUSINESS.flatMap(Object.values).map((move) => checkAction(state, move));
  expect(refusals).toEqual(Array(6).fill(wrongPhase(phase)));
});

testRefusals([
  ["a seat below the first", {}, { type: "roll", player: -1 }, { code: "noSuchPlayer", seat: -1 }],
  ["a place before Go", {}, ana("mortgage", { place: -1 }), { code: "noSuchPlace", place: -1 }],
  ["a place past the last", {}, ana("mortgage", { place: 40 }), { code: "noSuchPlace", place: 40 }],
  ["Go as a deed", {}, ana("mortgage", { place: 0 }), { code: "notADeed", place: 0 }],
]);
