import { expect, test } from "vitest";
import { simulate } from "../../src/analysis/index.js";

// The games of `npm run bench -- bots`, and the figures that docs/benchmarks.md claims for them.
const study = (one, others) =>
  simulate({ rules: "official", bots: [one, others, others, others], games: 4000, seed: 1935, maxRounds: 500 });

test.each([
  ["normal", "easy", 80],
  ["hard", "normal", 60],
])(
  "%s beats three %s in about %i games of a hundred",
  (one, others, claimed) => {
    const { winPercent } = study(one, others).bots.find(({ name }) => name === one);
    // The interval reaches about 1.5 points either way, so a bot that has lost more fails.
    expect(winPercent.high).toBeGreaterThanOrEqual(claimed);
  },
  180_000,
);

test("four normal finish their games", () => {
  expect(study("normal", "normal").cappedPercent.value).toBeLessThanOrEqual(0.1);
});
