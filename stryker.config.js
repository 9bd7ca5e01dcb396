import { readdirSync } from "node:fs";

// Property tests are left out: they are slow, and a mutant that only chance kills has no test that names its rule.
// So are tests of the executable, which holds no mutants.
const LEFT_OUT = ["properties.test.ts", "check.test.ts", "command-line.test.ts"];

const unitTests = ["test/engine", "test/plugins", "test/variants"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".test.ts") && !LEFT_OUT.includes(file))
    .map((file) => `${folder}/${file}`),
);

/**
 * `npm run mutate` tries every mutant. With `-- --incremental` it reuses results, which is quicker but gives no score to
 * quote: it overlooks edits to acceptance scripts, and new tests for code that runs as a module loads.
 */
export default {
  mutate: ["src/engine/**/*.ts", "src/plugin/**/*.ts", "src/variants/plugins/**/*.ts"],
  plugins: ["./scripts/mutant-runner.js"],
  testRunner: "bundled",
  bundled: { files: [...unitTests, "test/acceptance.test.ts", "test/save/playthroughs.test.ts"] },
  coverageAnalysis: "perTest",
  concurrency: 1,
  // Generous, since a timeout counts as a kill, and a busy machine must not raise the score.
  timeoutMS: 30_000,
  ignorePatterns: ["dist"],
  reporters: ["progress", "clear-text", "html", "json"],
  clearTextReporter: { reportTests: false, reportMutants: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
