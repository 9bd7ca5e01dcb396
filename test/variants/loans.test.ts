import { describe, expect, test } from "vitest";
import { paid } from "../engine/cases.js";
import { playing } from "./support.js";

const lending = (settings = {}) => playing("loans", { settings });
const loan = (lender, borrower, repayment) => ({ lender, borrower, repayment, isDue: false });
const offer = (terms) => ({ to: 1, give: { goods: [{ plugin: "loans", name: "loan", data: terms }] } });

function passGo(at) {
  at.put(0, 37);
  at.roll(1, 2);
}

test("loans switch trading on", () => {
  expect(playing("loans", { rules: { extends: "course" } }).state.rules.trades).toBe(true);
});

test.each([
  [{ amount: 101 }, 112],
  [{ amount: 100, repayment: 100 }, 100],
  [{ amount: 1, repayment: 1e12 }, 1e12],
])("a loan of %j is to be repaid with %i", (terms, repayment) => {
  const at = lending();
  at.play("proposeTrade", offer(terms));
  at.play("acceptTrade");
  expect(at.own()).toEqual([loan(0, 1, repayment)]);
});

test.each([
  [{ amount: 0, repayment: 5 }, "nothingLent"],
  [{ amount: 100, repayment: 99 }, "repaysLess"],
])("a loan of %j is refused", (terms, name) => {
  expect(lending().refusal("proposeTrade", offer(terms))).toMatchObject({ name });
});

test("a loan is refused if its interest would pass the largest sum", () => {
  const at = lending({ interest: 1e8 });
  at.setCash(0, 1e6);
  expect(at.refusal("proposeTrade", offer({ amount: 1e6 }))).toMatchObject({ code: "forbidden" });
});

test("a lender may have 20 loans out, whatever others have", () => {
  const at = lending();
  const others = Array(20).fill(loan(2, 0, 1));
  at.setOwn([...others, ...Array(19).fill(loan(0, 1, 1))]);
  expect(at.refusal("proposeTrade", offer({ amount: 1 }))).toBeUndefined();
  at.setOwn(Array(20).fill(loan(0, 2, 1)));
  expect(at.refusal("proposeTrade", offer({ amount: 1 }))).toMatchObject({ name: "tooManyLoans" });
});

test("a salary calls in the borrower's loans, in order, and nobody else's", () => {
  const at = lending();
  at.setOwn([loan(1, 2, 7), loan(1, 0, 10), loan(2, 0, 20)]);
  passGo(at);
  expect(at.told()).toEqual([
    ["repayment", 0, { lender: 1, repayment: 10 }],
    ["repayment", 0, { lender: 2, repayment: 20 }],
  ]);
  expect([at.own(), at.cash()]).toEqual([[loan(1, 2, 7)], [1670, 1510, 1520]]);
});

test("no other income calls a loan in", () => {
  const at = lending();
  at.setOwn([loan(1, 0, 10)]);
  at.setCash(0, 2000);
  expect(at.own()).toEqual([loan(1, 0, 10)]);
});

test("a loan taken to repay another waits for the next salary", () => {
  const at = lending();
  at.setOwn([loan(2, 0, 1800)]);
  at.give(0, [39]);
  passGo(at);
  at.play("proposeTrade", { to: 1, take: offer({ amount: 100 }).give });
  at.play("acceptTrade");
  at.play("payDebt");
  expect([at.own(), at.cash()]).toEqual([[loan(1, 0, 110)], [0, 1400, 3300]]);
});

test("whoever resigns leaves no loan behind, as lender or as borrower", () => {
  const at = lending();
  at.setOwn([loan(0, 1, 1), loan(1, 0, 2), loan(1, 2, 3)]);
  at.play("resign");
  expect(at.own()).toEqual([loan(1, 2, 3)]);
});

test("a bankrupt's creditor takes over their loans, but for one to the creditor", () => {
  const at = lending();
  at.setOwn([loan(0, 1, 1), loan(0, 2, 2)]);
  at.give(1, [5]);
  at.setCash(0, 0);
  at.roll(2, 3);
  expect(at.own()).toEqual([loan(1, 2, 2)]);
});

test("bots expect half a repayment from whoever would owe over a third of their worth", () => {
  const at = lending();
  at.setOwn([loan(0, 1, 300), loan(1, 2, 900)]);
  expect([200, 202].map((repayment) => at.worth("loan", { amount: 150, repayment }, 1))).toEqual([-50, 49]);
});

describe("the invariants", () => {
  test.each([
    ["to oneself", loan(1, 1, 5)],
    ["from somebody who is out", loan(0, 1, 5)],
    ["to somebody who is out", loan(1, 0, 5)],
    ["from nobody", loan(7, 1, 5)],
    ["to nobody", loan(1, 7, 5)],
    ["of a fraction", loan(1, 2, 1.5)],
    ["of nothing", loan(1, 2, 0)],
  ])("find a loan %s", (_, bad) => {
    const at = lending();
    at.play("resign");
    const holds = (...loans) => at.holds("loansAreBetweenPlayers", at.withOwn(loans));
    expect([holds(loan(1, 2, 1)), holds(loan(1, 2, 1), bad)]).toEqual([true, false]);
  });

  const due = (lender, repayment, plugin = "loans") => ({ type: "plugin", plugin, data: { lender, repayment } });
  const repaid = paid(0, 1, 10, "plugin");

  test.each([
    [true, "a repayment", 10, [due(1, 10), repaid]],
    [true, "two repayments", 15, [due(1, 10), repaid, due(2, 5), paid(0, 2, 5, "plugin")]],
    [true, "a loan that lapses as somebody goes out", 10, [repaid, { type: "playerOut" }]],
    [true, "another plug-in's event", 0, [due(1, 10, "other")]],
    [true, "the same sum as a rent", 10, [due(1, 10), repaid, paid(0, 1, 10, "rent")]],
    [true, "the same sum to another", 10, [due(1, 10), repaid, paid(0, 2, 10, "plugin")]],
    [true, "the same sum from the bank", 10, [due(1, 10), repaid, paid("bank", 1, 10, "plugin")]],
    [true, "another sum to the lender", 10, [due(1, 10), repaid, paid(0, 1, 11, "plugin")]],
    [false, "a loan that vanishes", 10, []],
    [false, "a loan that stays when repaid", 0, [due(1, 10), repaid]],
    [false, "a loan paid twice", 15, [due(1, 10), repaid, repaid, due(2, 5), paid(0, 2, 5, "plugin")]],
  ])("give %s for %s", (verdict, _, fall, events) => {
    const at = lending();
    const [before, after] = [100, 100 - fall].map((owed) => at.withOwn([loan(1, 0, owed)]));
    expect(at.holdsOver("loansAreRepaidOnce", { before, events, after })).toBe(verdict);
  });

  test("allow for a like repayment that was owed before the step", () => {
    const at = lending();
    at.setOwn([loan(1, 0, 1800), loan(1, 0, 1800)]);
    at.give(0, [39]);
    passGo(at);
    at.setCash(0, 3600);
    at.play("payDebt");
    expect([at.own(), at.cash()]).toEqual([[], [0, 5100, 1500]]);
  });
});
