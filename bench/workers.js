// How `simulate` scales: with workers, and with the number of games. It needs two idle cores.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../bin/monopoly-accept.js", import.meta.url));
/** Each worker compiles the engine anew, so a much shorter run would time little but that. */
const SECONDS = Number(process.env.SECONDS_EACH ?? 15);
const PAIRS = 3;
/** Whatever is kept for each game shows as well in short games, and a million of those take about a minute. */
const ROUNDS = Number(process.env.ROUNDS ?? 5);

const TELL_PEAK = `import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

/** One whole command: its wall time with start-up, its peak resident memory, and what it printed. */
function simulate(games, workers, rounds = 500) {
  const node = ["--import", `data:text/javascript,${encodeURIComponent(TELL_PEAK)}`];
  const study = ["--rules", "official", "--games", games, "--workers", workers, "--max-rounds", rounds, "--json"];
  const began = performance.now();
  const run = spawnSync(process.execPath, [...node, BIN, "simulate", ...study.map(String)], { encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  return { seconds: (performance.now() - began) / 1000, megabytes: Number(run.stderr) / 1024, results: run.stdout };
}

/** The games that one worker plays in about `SECONDS`. */
function calibrate() {
  for (let games = 2000; ; games *= 3) {
    const { seconds } = simulate(games, 1);
    if (seconds > SECONDS / 4) return Math.ceil((games * SECONDS) / seconds / 1000) * 1000;
  }
}

const counted = (count) => count.toLocaleString("en-US");

export default function workers() {
  const games = calibrate();
  console.log(`| ${counted(games)} games of four normal | One worker, s | Two workers, s | Ratio |\n|---|--:|--:|--:|`);
  const ratios = Array.from({ length: PAIRS }, (_, pair) => {
    const [one, two] = [simulate(games, 1), simulate(games, 2)];
    if (one.results !== two.results) throw new Error("The results depend on the number of workers");
    const ratio = one.seconds / two.seconds;
    console.log(`| Run ${pair + 1} | ${one.seconds.toFixed(1)} | ${two.seconds.toFixed(1)} | ${ratio.toFixed(2)} |`);
    return ratio;
  });
  console.log(`| Median | | | ${ratios.sort((a, b) => a - b)[PAIRS >> 1].toFixed(2)} |`);

  console.log(`\n| Games of up to ${ROUNDS} rounds, two workers | Peak memory, MB |\n|--:|--:|`);
  for (const count of [100_000, 1_000_000]) {
    console.log(`| ${counted(count)} | ${simulate(count, 2, ROUNDS).megabytes.toFixed(0)} |`);
  }
}
