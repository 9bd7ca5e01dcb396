import { expect, test } from "vitest";
import { legalActions } from "../../src/index.js";
import {
  all,
  ana,
  bia,
  buildingsChanged,
  HOTEL,
  italian,
  official,
  ORANGE,
  paid,
  PURPLE,
  ruledOut,
  stage,
  testEvents,
  testRefusals,
} from "./cases.js";

const sell = (place, building) => ana("sell", { place, ...(building && { building }) });
const purple = (built, rules) => ({ rules, owns: [PURPLE], built });
const orange = (built, options) => ({ rules: official(options), owns: [ORANGE], built });
const left = (place, what) => buildingsChanged(place, what, "sold");
const refund = (place, amount) => paid("bank", 0, amount, "sale", place);
const sideBySide = purple({ 1: { houses: 2, hotel: true } }, italian({ selling: true }));

testEvents([
  ["a house sells for half its price", purple({ 1: 2, 3: 2 }), sell(1), [left(1, 1), refund(1, 25)]],
  ["a house needs none in the bank", purple({ 1: 1 }, { houses: 1 }), sell(1), [left(1, 0), refund(1, 25)]],
  ["selling need not be even", purple({ 1: 1, 3: 4 }, { evenBuilding: false }), sell(1), [left(1, 0), refund(1, 25)]],
  [
    "a hotel leaves four houses, if they are the bank's last",
    purple(all(PURPLE, HOTEL), { houses: 4 }),
    sell(1),
    [left(1, 4), refund(1, 25)],
  ],
  ["a hotel beside houses goes first, and leaves them", sideBySide, sell(1), [left(1, 2), refund(1, 50)]],
  [
    "a house may go from beside a hotel",
    sideBySide,
    sell(1, "house"),
    [left(1, { houses: 1, hotel: true }), refund(1, 25)],
  ],
  [
    "with no house in the bank, three hotels all go",
    orange(all(ORANGE, HOTEL), { houses: 0 }),
    sell(16),
    [...ORANGE.map((place) => left(place, 0)), refund(16, 750)],
  ],
  [
    "the bank's last houses go to the last streets",
    orange(all(ORANGE, HOTEL), { houses: 2 }),
    sell(16),
    [left(16, 0), left(18, 1), left(19, 1), refund(16, 650)],
  ],
  [
    "streets give houses back before any takes them",
    orange({ 16: HOTEL, 18: 4, 19: 4 }, { houses: 8 }),
    sell(16),
    [left(18, 3), left(19, 3), left(16, 2), refund(16, 250)],
  ],
  [
    "no house goes to a mortgaged street",
    {
      ...orange({ 16: HOTEL, 18: HOTEL }, { houses: 3, evenBuilding: false, mortgageNeedsBareGroup: false }),
      mortgaged: [19],
    },
    sell(16),
    [left(16, 1), left(18, 2), refund(16, 350)],
  ],
]);

testRefusals([
  ["where nobody sells", purple({ 1: 1 }, { selling: false }), sell(1), ruledOut("selling")],
  ["from a railroad", { owns: [[5]] }, sell(5), { code: "notAStreet", place: 5 }],
  ["another's house", { owns: [[], PURPLE], built: { 1: 1 } }, sell(1), { code: "notOwner", seat: 0, place: 1 }],
  ["from a bare street", purple({}), sell(1), { code: "nothingToSell", place: 1 }],
  [
    "a hotel that is not there",
    purple({ 1: 1 }),
    sell(1, "hotel"),
    { code: "wrongBuilding", place: 1, expected: "house" },
  ],
  [
    "a house from under a hotel",
    purple(all(PURPLE, HOTEL)),
    sell(1, "house"),
    { code: "wrongBuilding", place: 1, expected: "hotel" },
  ],
  ["from the lower street", purple({ 1: 4, 3: HOTEL }), sell(1), { code: "unevenBuilding", place: 3 }],
  [
    "a hotel when the bank has three houses",
    purple(all(PURPLE, HOTEL), { houses: 3 }),
    sell(1),
    { code: "outOfStock", building: "house", needed: 4, stock: 3 },
  ],
]);

test("legalActions lists both kinds where they stand side by side", () => {
  expect(legalActions(stage(sideBySide).state)).toEqual([
    ana("roll"),
    sell(1, "house"),
    sell(1, "hotel"),
    ana("resign"),
  ]);
});

test("a house may be sold to lift a mortgage just received", () => {
  const after = [bia("proposeTrade", { to: 0, give: { deeds: [39] } }), ana("acceptTrade")];
  const game = stage({ rules: "official", owns: [PURPLE, [39]], built: { 1: 1 }, mortgaged: [39], after });
  expect(game.act(sell(1))).toEqual([left(1, 0), refund(1, 25)]);
});
