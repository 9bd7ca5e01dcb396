// How `simulate` scales: with workers, and with the number of games. It needs two idle cores.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../bin/monopoly-accept.js", import.meta.url));
/** For one worker. Each spends about two seconds compiling the engine, which would weigh on a much shorter run. */
const SECONDS = Number(process.env.SECONDS_EACH ?? 30);
const PAIRS = Number(process.env.RUNS ?? 3);
/** `ONLY=speed` or `ONLY=memory` runs one half. Memory can be measured on a busy machine. */
const { ONLY } = process.env;

const TELL_PEAK = `import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

/** One whole command: its wall time with start-up, its peak resident memory, and what it printed. */
function simulate(games, workers, ...more) {
  const node = ["--import", `data:text/javascript,${encodeURIComponent(TELL_PEAK)}`];
  const study = ["--rules", "official", "--games", games, "--workers", workers, "--json", ...more];
  const began = performance.now();
  const run = spawnSync(process.execPath, [...node, BIN, "simulate", ...study.map(String)], { encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  return { seconds: (performance.now() - began) / 1000, megabytes: Number(run.stderr) / 1024, results: run.stdout };
}

/** The games that one worker plays in about `SECONDS`. The difference of two runs leaves the start-up out. */
function calibrate() {
  const [few, many] = [1000, 10_000];
  const [short, long] = [simulate(few, 1).seconds, simulate(many, 1).seconds];
  return Math.ceil((SECONDS * (many - few)) / (long - short) / 1000) * 1000;
}

const counted = (count) => count.toLocaleString("en-US");

function speed() {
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
}

function memory() {
  const folder = mkdtempSync(join(tmpdir(), "monopoly-accept-bench-"));
  try {
    console.log("\n| Games of four normal, two workers | Peak memory, MB | With `--csv`, MB |\n|--:|--:|--:|");
    for (const games of [10_000, 100_000]) {
      const runs = [simulate(games, 2), simulate(games, 2, "--csv", join(folder, "games.csv"))];
      console.log(`| ${counted(games)} | ${runs.map(({ megabytes }) => megabytes.toFixed(0)).join(" | ")} |`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default function workers() {
  if (ONLY !== "memory") speed();
  if (ONLY !== "speed") memory();
}
