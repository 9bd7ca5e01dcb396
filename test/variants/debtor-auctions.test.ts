import { expect, test } from "vitest";
import { official } from "../engine/cases.js";
import { playing } from "./support.js";

/** The first player has $10, two railroads and a mortgaged utility, and owes Luxury Tax. */
function owing(luxuryTax, stage = () => undefined) {
  const at = playing("debtorAuctions", { rules: official({ luxuryTax }) });
  at.give(0, [5, 15]);
  at.give(0, [12], { mortgaged: true });
  at.setCash(0, 10);
  stage(at);
  at.put(0, 35);
  at.roll(1, 2);
  return at;
}

test("a debtor may auction an unmortgaged deed, until they have the cash", () => {
  const at = owing(110);
  expect(at.choices("auctionDeed")).toEqual([5, 15]);
  at.play("mortgage", { place: 5 });
  expect(at.choices("auctionDeed")).toEqual([]);
});

test("the sale is remembered while it lasts, and brings the winning bid", () => {
  const at = owing(110);
  at.move("auctionDeed", 15);
  expect([at.told(), at.own()]).toEqual([[["putUp", 0, 15]], { place: 15, bid: null }]);
  at.play("bid", { player: 1, amount: 1 });
  at.play("pass", { player: 2 });
  expect([at.own(), at.cash()]).toEqual([null, [11, 1499, 1500]]);
});

test("another auction is no sale", () => {
  const at = playing("debtorAuctions");
  at.roll(2, 3);
  at.play("decline");
  for (const player of [0, 1, 2]) at.play("pass", { player });
  expect([at.state.phase.type, at.own()]).toEqual(["endTurn", null]);
});

test.each([
  ["not while mortgages would do", 210, 0],
  ["where they would not", 211, 200],
  ["as long as the prices would", 410, 200],
  ["and not beyond", 411, 0],
])("bots auction a deed %s", (_, tax, score) => {
  expect(owing(tax).score("auctionDeed", 5)).toBe(score);
});

test.each([
  [0, { houses: 1 }, 0],
  [0, { hotel: true }, 0],
  [1, { hotel: true }, 200],
])("bots sell their own buildings first: with seat %i's %j, the score is %i", (owner, buildings, score) => {
  expect(owing(300, (at) => at.give(owner, [1, 3], buildings)).score("auctionDeed", 5)).toBe(score);
});

test.each([
  [true, { place: 5, bid: 10 }],
  [false, { place: 40, bid: null }],
  [false, { place: 5, bid: 0.5 }],
])("the invariant gives %s for the sale %j", (verdict, sale) => {
  const at = owing(110);
  expect(at.holds("saleIsSound", at.withOwn(sale))).toBe(verdict);
});
