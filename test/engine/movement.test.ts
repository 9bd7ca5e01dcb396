import { expect, test } from "vitest";
import { ana, deedOffered, moved, paid, rolled, stage, testEvents, threw, turnStarted } from "./cases.js";

const salary = (amount) => paid("bank", 0, amount, "salary", 0);
const doubled = { doubleSalaryOnGo: true };
const small = (options) => ({
  board: [{ kind: "go", name: "Go" }, ...["A", "B", "C", "D"].map((name) => ({ kind: "blank", name }))],
  ...options,
});
const next = turnStarted(1);

testEvents([
  [
    "reaching Go pays the salary",
    { at: [37], dice: [[1, 2]] },
    ana("roll"),
    [...threw(0, [1, 2], 37), salary(200), next],
  ],
  [
    "landing on Go may pay twice",
    { rules: doubled, at: [37], dice: [[1, 2]] },
    ana("roll"),
    [...threw(0, [1, 2], 37), salary(400), next],
  ],
  [
    "passing Go never pays twice",
    { rules: doubled, at: [38], dice: [[1, 2]] },
    ana("roll"),
    [...threw(0, [1, 2], 38), salary(200), deedOffered(0, 1, 60)],
  ],
  [
    "each lap of a short board pays",
    { rules: small(), dice: [[5, 6]] },
    ana("roll"),
    [rolled(0, [5, 6]), moved(0, 0, 1, 11, "throw"), salary(400), next],
  ],
  [
    "only the lap that ends on Go pays twice",
    { rules: small(doubled), dice: [[4, 6]] },
    ana("roll"),
    [rolled(0, [4, 6]), moved(0, 0, 0, 10, "throw"), salary(600), next],
  ],
]);

test.each([
  ["to", -7],
  ["past", -37],
])("going back %s Go pays nothing", (_, steps) => {
  const rules = { ...doubled, decks: { chance: [{ text: "Back", effect: "move", steps }] } };
  expect(stage({ rules }).roll(3, 4).slice(3)).toEqual([moved(0, 7, (47 + steps) % 40, steps, "card"), next]);
});
