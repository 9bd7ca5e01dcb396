import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { printable } from "../kit/printable.js";
import { Counterexample } from "../testing/generic/counterexample.js";
import { checkRules, type RulesReport } from "../testing/monopoly/check-rules.js";
import { countOption, integerOption } from "./options.js";
import { fileOutput } from "./output.js";
import { openProgress } from "./progress.js";
import { loadRulesOption } from "./rules-option.js";
import { UsageError } from "./usage-error.js";

interface CheckOptions {
  readonly rules: string;
  readonly runs: number;
  readonly seed: number;
  readonly out?: string;
  readonly staging: boolean;
}

export function define(command: Command): void {
  command
    .description("Play random games of a rule set or a variant, and write a script for any that breaks an invariant.")
    .option("--rules <rules>", "a preset, a rules file, or a module that exports a variant", "course")
    .option("--runs <n>", "how many games to play", countOption, 100)
    .option("--seed <n>", "which games to play", integerOption, 0)
    .option("--out <file>", "where to write a counterexample (default: counterexample.txt)")
    .option("--no-staging", "play each game from its real start")
    .action(check);
}

async function check({ rules, runs, seed, out, staging }: CheckOptions): Promise<void> {
  if (out !== undefined && resolve(out) === resolve(rules)) throw new UsageError(`--out would overwrite ${out}`);
  const source = await loadRulesOption(rules);
  const progress = openProgress("games");
  let lines: string[];
  try {
    const onProgress = (done: number) => progress.update(done, runs);
    lines = reportLines(checkRules(source, { runs, seed, staged: staging, onProgress }));
  } catch (error) {
    if (!(error instanceof Counterexample)) throw new UsageError(`${rules} could not be played: ${String(error)}`);
    lines = writeCounterexample(error, out ?? spareFile(), rules);
    process.exitCode = 1;
  } finally {
    progress.clear();
  }
  console.log(
    lines
      .flatMap((line) => line.split("\n"))
      .map(printable)
      .join("\n"),
  );
}

const counted = (count: number) => count.toLocaleString("en-US");

function reportLines({ runs, actions, seed, held, reached, endings, warnings }: RulesReport): string[] {
  return [
    "These held:",
    ...held.map((name) => `  ${name}`),
    "",
    "The games reached:",
    ...Object.entries(reached).map(([corner, count]) => `${counted(count).padStart(9)}  ${corner}`),
    "",
    `Of ${endings.games} games between two eager players, ${endings.ended} ended within ${endings.rounds} rounds.`,
    ...warnings.map((warning) => `warning: ${warning}`),
    `${held.length} invariants held over ${counted(actions)} actions in ${counted(runs)} games (seed ${seed}).`,
  ];
}

function writeCounterexample({ message, script = "" }: Counterexample, path: string, rules: string): string[] {
  const file = fileOutput(path);
  file.write(script);
  file.close();
  const quoted = (word: string) => (/^[\w./:@-]+$/.test(word) ? word : JSON.stringify(word));
  return [
    message,
    `Written to ${path}. To run it again:`,
    `  npx monopoly-accept run ${quoted(path)} --rules ${quoted(rules)}`,
  ];
}

/** The default file is replaced only if an earlier check wrote it. */
function spareFile(): string {
  for (let count = 1; ; count++) {
    const path = count === 1 ? "counterexample.txt" : `counterexample-${count}.txt`;
    if (!existsSync(path) || readFileSync(path, "utf8").startsWith("# This game breaks the invariant")) return path;
  }
}
