import assert from "node:assert/strict";
import { library, medianRates, printRates, takeTurns } from "./harness.js";

const { simulate } = await library("analysis");
const { defineVariant } = await library("index");

/** A variant goes through `reduce`, even with no hooks. */
const RULES = { "in place": "official", reduce: defineVariant({ rules: "official" }) };

/** Any other way is the id of a plug-in. */
const rulesFor = (way) => RULES[way] ?? { extends: "official", plugins: { [way]: {} } };

/** Whole studies of four-player `official` games, capped at 500 rounds: setting up and the statistics are timed too. */
export async function measure(bot, way) {
  const study = (rules, seed, games) => simulate({ rules, bots: [bot], games, seed, maxRounds: 500 });
  await takeTurns((seed) => study(rulesFor(way), seed, bot === "hard" ? 20 : 100).throws);
  assert.deepEqual(study(RULES["in place"], 0, 10).totals, study(RULES.reduce, 0, 10).totals);
}

export default async function run() {
  const subjects = [...["easy", "normal", "hard"].map((bot) => [bot, "in place"]), ["easy", "reduce"]];
  const rates = await medianRates([
    ...subjects.map((subject) => ["simulation.js", ...subject]),
    ["baselines.js", "immer"],
  ]);
  const names = [
    ...subjects.map(([bot, way]) => `Four \`${bot}\`${way === "reduce" ? ", through `reduce`" : ""}`),
    "Mini game, immer (moves)",
  ];
  const rows = names.map((name, index) => [name, rates[index]]);
  printRates("Throws a second", rows, rates.at(-1));
}
