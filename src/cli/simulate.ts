import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { mergeShards, readShard } from "../analysis/merge.js";
import { playOnWorkers } from "../analysis/node/pool.js";
import { MOST_GAMES, MOST_ROUNDS, type Plan, USUAL_GAMES, USUAL_GAMES_UNTIL } from "../analysis/plan.js";
import { finished, type Simulation, simulationOf } from "../analysis/simulate.js";
import { pageOf } from "../report/findings/page.js";
import { simulationFindings } from "../report/findings/simulation.js";
import { InputError } from "../rules/input-error.js";
import { parseJson } from "../rules/json-text.js";
import { GamesCsv } from "../report/games-csv.js";
import { UsageError } from "../script/node/usage-error.js";
import { asUsage } from "../variants/node/rules-file.js";
import { countOption, integerOption, RepeatableOption, secondsOption, warnOfIgnored } from "./options.js";
import { checkOutFile } from "./out-file.js";
import { complain, fileOutput, INTERRUPTED, standardOutput, warn, writeFile } from "./output.js";
import { checkPagePath, present, type PresentOptions } from "./present.js";
import { openProgress } from "./progress.js";
import { divertConsole } from "./simulation/console.js";
import { botsOption, pathsOption, shardOption, sweepOption, untilOption } from "./simulation/options.js";
import { replayGame, reportFault } from "./simulation/replay.js";
import { inputsOf, loadPlan, readWith, type Request } from "./simulation/request.js";

interface SimulateOptions extends Request, PresentOptions {
  readonly workers?: number;
  readonly timeout: number;
  readonly merge?: readonly string[];
  readonly replay?: number;
}

const MOST_WORKERS = 512;
const STUDY_OPTIONS = [
  "rules",
  "bots",
  "games",
  "seed",
  "maxRounds",
  "from",
  "compare",
  "sweep",
  "measure",
  "until",
  "shard",
  "replay",
  "csv",
];

const EXAMPLES = `
Try:
  monopoly-accept simulate --rules official --bots hard,normal,normal,easy
  monopoly-accept simulate --rules official --sweep salary=100..300:50 --html salary.html`;

function repeatable<Value>(flags: string, description: string, parser: (text: string, earlier?: Value) => Value) {
  return new RepeatableOption(flags, `${description}; repeat it for more`).argParser<Value>(parser);
}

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
    .option(
      "--games <n>",
      `how many games to play (default: ${USUAL_GAMES}, or with --until at most ${USUAL_GAMES_UNTIL})`,
      countOption(MOST_GAMES),
    )
    .option("--until <measure=margin>", "stop once a measure is known so closely, as in rounds=1%", untilOption)
    .option("--seed <n>", "which games to play", integerOption, 0)
    .option("--max-rounds <n>", "stop a game after this many rounds, with no winner", countOption(MOST_ROUNDS), 500)
    .option("--from <save>", "play out a saved position")
    .addOption(
      repeatable(
        "--compare <rules>",
        "play each game again under these rules, and report the differences",
        pathsOption,
      ),
    )
    .addOption(
      repeatable(
        "--sweep <option=values>",
        "play each game under each value, as in salary=100,200 or plugins.luckyRoller.prize=0..500:100",
        sweepOption,
      ),
    )
    .addOption(
      repeatable("--measure <module>", "also report what a function of yours gives for each game", pathsOption),
    )
    .option("--workers <n>", "how many threads (default: one for each core)", countOption(MOST_WORKERS))
    .option("--timeout <seconds>", "how long one move may take", secondsOption, 10)
    .option("--shard <i/n>", "play only part i of n, counted from 1", shardOption)
    .addOption(new Option("--merge <files...>", "join the JSON of a study's shards").conflicts(STUDY_OPTIONS))
    .addOption(
      new Option("--replay <seed>", "tell the one game with this seed, move by move")
        .argParser(integerOption)
        .conflicts(["compare", "shard", "until", "json", "html", "csv"]),
    )
    .option("--json", "print JSON instead of tables")
    .option("--html <file>", "also write a page with a heat map and charts")
    .option("--csv [file]", "also write a row for each game; with no file, print the rows instead of tables")
    .addHelpText("after", EXAMPLES)
    .action(simulate);
}

async function simulate(options: SimulateOptions, command: Command): Promise<void> {
  const { merge, replay } = options;
  checkPagePath(options, [...inputsOf(options), ...(merge ?? [])]);
  checkCsvPath(options);
  if (options.json || printsCsv(options)) divertConsole();
  if (merge) warnOfIgnored(command, ["workers", "timeout"], "with --merge");
  if (replay !== undefined) {
    warnOfIgnored(command, ["games", "seed", "workers", "timeout"], "with --replay");
    replayGame(await loadPlan(options), replay);
  } else if (merge) show(mergeFiles(merge), options);
  else await play(options);
}

const printsCsv = ({ csv }: SimulateOptions) => csv === true || csv === "-";

function checkCsvPath(options: SimulateOptions): void {
  const { csv, json, html } = options;
  if (csv === "" || (json && printsCsv(options))) {
    throw new UsageError(`--csv needs the name of a file to write${json ? ", since --json is printed" : ""}`);
  }
  if (typeof csv !== "string") return;
  if (html !== undefined && resolve(html) === resolve(csv)) throw new UsageError(`--csv and --html both name ${csv}`);
  checkOutFile("--csv", csv, "CSV", inputsOf(options));
}

function openCsv(plan: Plan, options: SimulateOptions): GamesCsv | undefined {
  if (printsCsv(options)) return new GamesCsv(plan, standardOutput(), warn);
  return typeof options.csv === "string" ? new GamesCsv(plan, fileOutput(options.csv), warn) : undefined;
}

function show(simulation: Simulation, options: SimulateOptions): void {
  const findings = simulationFindings(simulation);
  if (!printsCsv(options)) return present(simulation, findings, options);
  if (findings.warning) warn(findings.warning);
  if (options.html !== undefined) writeFile(options.html, pageOf(findings));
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
  const csv = openCsv(plan, options);
  const progress = openProgress("games");
  const onProgress = (games: number) => progress.update(games, planned);

  await interruptibly(async (signal) => {
    const result = await playOnWorkers(options, plan, { workers, timeout, signal, onProgress, onRows: csv?.add })
      .catch((error: unknown) => {
        // Only the first games can tell that `--until` names none of a user's measures.
        throw error instanceof InputError ? new UsageError(error.message) : error;
      })
      .finally(() => {
        progress.clear();
        csv?.close();
      });
    if ("fault" in result) {
      reportFault(result.fault, options, plan);
      return;
    }
    const { totals, games } = result;
    const played = finished(plan, totals, plan.first + games);
    if (played.first + games < played.end) {
      complain(`Interrupted after ${games} of ${planned} games.`);
      process.exitCode = INTERRUPTED;
    }
    if (games > 0) show(simulationOf(played, totals, games), options);
  });
}

/** npx passes on the Ctrl-C that the terminal has sent already, so a second one must not cut the work short either. */
async function interruptibly(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.on("SIGINT", interrupt);
  await work(interruption.signal).finally(() => process.off("SIGINT", interrupt));
}
