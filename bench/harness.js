import { fork } from "node:child_process";
import { once } from "node:events";

const RUNS = Number(process.env.RUNS ?? 3);
const WARM_UP_MS = 3500;
const TURNS = 20;
const TURN_MS = 60;

/** An entry point of the build that is being measured. */
export const library = (entry) => import(`${process.env.LIBRARY ?? "../dist"}/${entry}.js`);

/**
 * Does the work in this process, whenever `medianRates` gives it a turn. `work(n)` does a batch and gives its size.
 * Time is the process's CPU time, the collector's threads included.
 */
export async function takeTurns(work) {
  let batch = 0;
  const turn = () => {
    const end = performance.now() + TURN_MS;
    const before = process.cpuUsage();
    let units = 0;
    while (performance.now() < end) units += work(++batch);
    const { user, system } = process.cpuUsage(before);
    return { units, seconds: (user + system) / 1e6 };
  };
  while (process.cpuUsage().user < WARM_UP_MS * 1000) turn();
  do process.send(turn());
  while ((await once(process, "message"))[0] === "turn");
}

/** A process that measures one subject. It has warmed up when this resolves. */
async function start(subject, LIBRARY) {
  const env = { ...process.env, NODE_ENV: "production", LIBRARY };
  const child = fork(new URL("measure.js", import.meta.url), subject, { env });
  const ended = once(child, "exit").then(([code]) => {
    if (code !== 0) throw new Error(`The benchmark ${subject.join(" ")} failed.`);
  });
  const answer = async () => (await Promise.race([once(child, "message"), ended]))[0];
  await answer();
  return { turn: () => (child.send("turn"), answer()), stop: () => (child.send("stop"), ended), units: 0, seconds: 0 };
}

/** A shared machine changes speed from one second to the next. In short turns, every subject meets the same changes. */
async function ratesOf(subjects, libraries) {
  const runners = [];
  for (const [index, subject] of subjects.entries()) runners.push(await start(subject, libraries[index]));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const runner of runners) {
      const { units, seconds } = await runner.turn();
      runner.units += units;
      runner.seconds += seconds;
    }
  }
  for (const runner of runners) await runner.stop();
  return runners.map(({ units, seconds }) => units / seconds);
}

/**
 * The rate of each subject, in fresh processes. Of several runs, it gives the one whose ratio of the first subject to the
 * last is the median. A subject is a module in this folder and the arguments of its `measure` export. `libraries` has
 * the folder of each one's build, if that is not `dist`.
 */
export async function medianRates(subjects, libraries = []) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await ratesOf(subjects, libraries));
  const ratioOf = (rates) => rates[0] / rates.at(-1);
  return runs.sort((one, other) => ratioOf(one) - ratioOf(other))[RUNS >> 1];
}

/** Rates as a Markdown table, each also as a multiple of the immer baseline's. */
export function printRates(unit, rows, immer) {
  console.log(`| Subject | ${unit} | Times immer |\n|---|--:|--:|`);
  for (const [name, rate] of rows) {
    console.log(`| ${name} | ${Math.round(rate).toLocaleString("en-US")} | ${(rate / immer).toFixed(1)} |`);
  }
}
