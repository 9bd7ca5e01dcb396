import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const RUNS = Number(process.env.RUNS ?? 5);

/** Units a second of process CPU time, the collector's threads included. `work(n)` does a batch and gives its size. */
export function rateOf(work) {
  const timed = (milliseconds) => {
    const end = performance.now() + milliseconds;
    const before = process.cpuUsage();
    let units = 0;
    for (let batch = 1; performance.now() < end; batch++) units += work(batch);
    const { user, system } = process.cpuUsage(before);
    return units / ((user + system) / 1e6);
  };
  timed(1500);
  return timed(1000);
}

/**
 * The median rate of each subject, over fresh processes taken in turns. A subject is a module in this folder and the
 * arguments of its `measure` export.
 */
export function medianRates(subjects) {
  const runner = fileURLToPath(new URL("measure.js", import.meta.url));
  const options = { env: { ...process.env, NODE_ENV: "production" } };
  const runs = Array.from({ length: RUNS }, () =>
    subjects.map((subject) => Number(execFileSync(process.execPath, [runner, ...subject], options))),
  );
  return subjects.map((_, index) => runs.map((run) => run[index]).sort((a, b) => a - b)[RUNS >> 1]);
}

/** Rates as a Markdown table, each also as a multiple of the immer baseline's. */
export function printRates(unit, rows, immer) {
  console.log(`| Subject | ${unit} | Times immer |\n|---|--:|--:|`);
  for (const [name, rate] of rows) {
    console.log(`| ${name} | ${Math.round(rate).toLocaleString("en-US")} | ${(rate / immer).toFixed(1)} |`);
  }
}
