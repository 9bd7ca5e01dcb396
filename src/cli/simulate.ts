import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { mergeShards, readShard } from "../analysis/merge.js";
import { playOnWorkers } from "../analysis/node/pool.js";
import { MOST_GAMES, MOST_ROUNDS } from "../analysis/plan.js";
import { type Simulation, simulationOf } from "../analysis/simulate.js";
import { simulationFindings } from "../report/findings/simulation.js";
import { parseJson } from "../rules/json-text.js";
import { asUsage } from "../variants/node/rules-file.js";
import { countOption, integerOption, secondsOption, warnOfIgnored } from "./options.js";
import { complain, INTERRUPTED } from "./output.js";
import { checkPagePath, present, type PresentOptions } from "./present.js";
import { openProgress } from "./progress.js";
import { divertConsole } from "./simulation/console.js";
import { replayGame, reportFault } from "./simulation/replay.js";
import { loadPlan, readWith, type Request } from "./simulation/request.js";

interface SimulateOptions extends Request, PresentOptions {
  readonly workers?: number;
  readonly timeout: number;
  readonly merge?: readonly string[];
  readonly replay?: number;
}

const MOST_WORKERS = 512;
const STUDY_OPTIONS = ["rules", "bots", "games", "seed", "maxRounds", "from", "compare", "shard", "replay"];

export function define(command: Command): void {
  command
    .description("Play many games between bots, and report who wins, how long it takes, and what each deed earns.")
    .option(
      "--rules <rules>",
      "a preset, an edition, a rules file, or a variant's module (default: course, or the save's)",
    )
    .addOption(
      new Option("--bots <a,b,c>", "easy, normal, hard or a module, for each seat or one for all")
        .argParser(botsOption)
        .default(["normal"], "four normal"),
    )
    .option("--games <n>", "how many games to play", countOption(MOST_GAMES), 1000)
    .option("--seed <n>", "which games to play", integerOption, 0)
    .option("--max-rounds <n>", "stop a game after this many rounds, with no winner", countOption(MOST_ROUNDS), 500)
    .option("--from <save>", "play out a saved position")
    .option("--compare <rules>", "play each game again under these rules, and report the differences")
    .option("--workers <n>", "how many threads (default: one for each core)", countOption(MOST_WORKERS))
    .option("--timeout <seconds>", "how long one move may take", secondsOption, 10)
    .option("--shard <i/n>", "play only part i of n, counted from 1", shardOption)
    .addOption(new Option("--merge <files...>", "join the JSON of a study's shards").conflicts(STUDY_OPTIONS))
    .addOption(
      new Option("--replay <seed>", "tell the one game with this seed, move by move")
        .argParser(integerOption)
        .conflicts(["compare", "shard", "json", "html"]),
    )
    .option("--json", "print JSON instead of tables")
    .option("--html <file>", "also write a page with a heat map and charts")
    .addHelpText("after", "\nTry:\n  monopoly-accept simulate --rules official --bots hard,normal,normal,easy")
    .action(simulate);
}

function botsOption(text: string): string[] {
  const bots = text.split(",").map((bot) => bot.trim());
  if (bots.includes("")) throw new InvalidArgumentError("It must be bots with commas between, such as hard,easy.");
  return bots;
}

function shardOption(text: string): Request["shard"] {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be i/n with i from 1 to n, such as 2/8.");
}

async function simulate(options: SimulateOptions, command: Command): Promise<void> {
  const { rules, compare, from, bots, merge, replay } = options;
  checkPagePath(options, [rules, compare, from, ...bots, ...(merge ?? [])]);
  if (options.json) divertConsole();
  if (merge) warnOfIgnored(command, ["workers", "timeout"], "with --merge");
  if (replay !== undefined) {
    warnOfIgnored(command, ["games", "seed", "workers", "timeout"], "with --replay");
    replayGame(await loadPlan(options), replay);
  } else if (merge) show(mergeFiles(merge), options);
  else await play(options);
}

function show(simulation: Simulation, options: PresentOptions): void {
  present(simulation, simulationFindings(simulation), options);
}

function mergeFiles(paths: readonly string[]): Simulation {
  const shards = paths.map((path) => {
    const data = readWith(path, (text) => parseJson(text, "shard"));
    return asUsage(() => readShard(data, path));
  });
  return asUsage(() => mergeShards(shards));
}

async function play(options: SimulateOptions): Promise<void> {
  const { workers = Math.min(availableParallelism(), MOST_WORKERS), timeout } = options;
  const plan = await loadPlan(options);
  const planned = plan.end - plan.first;
  const progress = openProgress("games");
  const onProgress = (games: number) => progress.update(games, planned);

  await interruptibly(async (signal) => {
    const result = await playOnWorkers(options, plan, { workers, timeout, signal, onProgress }).finally(() =>
      progress.clear(),
    );
    if ("fault" in result) {
      reportFault(result.fault, options, plan);
      return;
    }
    if (result.games < planned) {
      complain(`Interrupted after ${result.games} of ${planned} games.`);
      process.exitCode = INTERRUPTED;
    }
    if (result.games > 0) show(simulationOf(plan, result.totals, result.games), options);
  });
}

/** npx passes on the Ctrl-C that the terminal has sent already, so a second one must not cut the work short either. */
async function interruptibly(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.on("SIGINT", interrupt);
  await work(interruption.signal).finally(() => process.off("SIGINT", interrupt));
}
