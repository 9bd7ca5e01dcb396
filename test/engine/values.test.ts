import { expect, test } from "vitest";
import { raisableCash } from "../../src/engine/property/values.js";
import { buildingCost, buildingRefund, mortgageValue, presets, worthOf } from "../../src/index.js";
import { HOTEL, italian, PURPLE, stage } from "./cases.js";

const estate = (rules) => ({
  rules,
  cash: [7],
  owns: [[...PURPLE, 5, 39]],
  built: { 1: 4, 3: HOTEL },
  mortgaged: [39],
});

test.each([
  ["cash alone", {}, 1500],
  ["deeds at their price, half if mortgaged, and a hotel with its four houses", estate(), 7 + 120 + 200 + 200 + 9 * 50],
  [
    "a dearer hotel, with its houses at their own cost",
    estate(italian({ hotelBesideHouses: false })),
    7 + 120 + 200 + 200 + 8 * 50 + 100,
  ],
  ["a hotel that replaced no houses", estate("italian"), 7 + 120 + 200 + 200 + 4 * 50 + 100],
])("worthOf counts %s", (_, staging, worth) => {
  expect(worthOf(stage(staging).state, 0)).toBe(worth);
});

test.each([
  ["sales and mortgages", {}, 7 + 9 * 25 + 60 + 100],
  ["sales alone", { mortgaging: false }, 7 + 9 * 25],
  ["mortgages of bare deeds alone", { selling: false }, 7 + 100],
])("what can be raised by %s", (_, rules, sum) => {
  expect(raisableCash(stage(estate(rules)).state, 0)).toBe(sum);
});

test.each([
  ["a house", { houseCost: 55, hotelCost: 99 }, "house", [55, 27]],
  ["a hotel with a price of its own", { houseCost: 55, hotelCost: 99 }, "hotel", [99, 49]],
  ["a hotel without", { houseCost: 55 }, "hotel", [55, 27]],
])("the cost of %s, and its refund rounded down", (_, street, building, sums) => {
  expect([buildingCost(street, building), buildingRefund(street, building)]).toEqual(sums);
});

test("a mortgage on an odd price is rounded down", () => {
  const board = presets.course.board.with(1, { ...presets.course.board[1], price: 61 });
  expect(mortgageValue(stage({ rules: { board } }).state, 1)).toBe(30);
});
