import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const RUNS = Number(process.env.RUNS ?? 5);

/** An entry point of the build that is being measured. */
export const library = (entry) => import(`${process.env.LIBRARY ?? "../dist"}/${entry}.js`);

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
 * arguments of its `measure` export. `libraries` has the folder of each one's build, if that is not `dist`.
 */
export function medianRates(subjects, libraries = []) {
  const runner = fileURLToPath(new URL("measure.js", import.meta.url));
  const options = (index) => ({ env: { ...process.env, NODE_ENV: "production", LIBRARY: libraries[index] } });
  const runs = Array.from({ length: RUNS }, () =>
    subjects.map((subject, index) => Number(execFileSync(process.execPath, [runner, ...subject], options(index)))),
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
