import { expect, test } from "vitest";
import { wholeNumber, wholeNumbers } from "../../src/sheet/numbers.js";

test.each([
  ...[
    "1200",
    "$1,200",
    "1.200 €",
    "R$ 1.200,00",
    "£1,200.00",
    "1 200",
    "1\u00a0200",
    "1'200",
    "EUR 1200",
    "1200 reais",
  ],
  ...["1200.0", "1200.000", "1,200.000", "1.2e3", "１２００", "M1200", "+1200", "1.200,-"],
])("%s is 1200", (text) => expect(wholeNumber(text)).toBe(1200));

test("sums may be negative, or have several groups", () => {
  expect(["-$50", "−3", "(3)", "3-", "1.000.000", "2,000"].map(wholeNumber)).toEqual([
    -50, -3, -3, -3, 1_000_000, 2000,
  ]);
});

test.each([
  ["1,20", "whole"],
  ["0.600", "whole"],
  ["1,200.50", "not a number"],
  ["1.5M", "thousands or millions"],
  ["600k", "thousands or millions"],
  ["10%", "not a number"],
  ["about 60", "not a number"],
  ["#REF!", "not a number"],
  ["0x10", "not a number"],
])("%s is not guessed at", (text, doubt) => expect(wholeNumber(text).doubt).toContain(doubt));

test.each([
  "25 50 100",
  "25,50,100",
  "$25, $50, $100",
  "25/50/100",
  "25 - 50 - 100",
  "[25,50,100]",
  "25 €; 50 €; 100 €",
])("%s is a list", (text) => expect(wholeNumbers(text)).toEqual([25, 50, 100]));

test("a comma in a list groups thousands only where spaces part the sums", () => {
  expect(wholeNumbers("500 1,000")).toEqual([500, 1000]);
  expect(wholeNumbers("100,200").doubt).toContain("one sum or several");
});
