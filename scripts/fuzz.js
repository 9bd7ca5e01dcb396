// Checks the built engine over random rule sets, until 10 million actions are played: npm run fuzz [-- ACTIONS [SEED]]
import { anyRules, anySetup, checkRules } from "../dist/testing.js";

const [goal = 10_000_000, firstSeed = 0] = process.argv.slice(2).map(Number);
const setups = anySetup(anyRules());
const reached = {};
let actions = 0;
let games = 0;
for (let seed = firstSeed; actions < goal; seed++) {
  const report = checkRules(undefined, { setups, seed, runs: 1000, steps: 400 });
  actions += report.actions;
  games += report.runs;
  for (const [corner, count] of Object.entries(report.reached)) reached[corner] = (reached[corner] ?? 0) + count;
  console.error(`seed ${seed}: ${actions.toLocaleString("en-US")} actions so far`);
}
console.table(reached);
console.log(`Nothing found in ${actions.toLocaleString("en-US")} actions over ${games.toLocaleString("en-US")} games.`);
