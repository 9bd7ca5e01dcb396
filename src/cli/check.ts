import { existsSync, readFileSync } from "node:fs";
import type { Command } from "commander";
import type { Action } from "../engine/actions.js";
import { gameOf, type GameSource } from "../engine/variant.js";
import { COUNTEREXAMPLE_HEADING, NOT_SHOWN, SAME_RULES } from "../facade/writing/counterexample.js";
import { printable } from "../kit/printable.js";
import { kindOf } from "../script/node/files.js";
import { isSameFile } from "../script/node/files.js";
import { Counterexample } from "../testing/generic/counterexample.js";
import { checkRules, type CheckRulesReport, ownInvariants } from "../testing/monopoly/check-rules.js";
import { isStaging } from "../testing/monopoly/restage.js";
import { counted, figure } from "./findings/figures.js";
import { countOption, integerOption } from "./options.js";
import { fileOutput } from "./output.js";
import { openProgress } from "./progress.js";
import { loadRulesOption } from "./rules-option.js";
import { shellWord } from "./shell-word.js";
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
    .allowExcessArguments()
    .action(check);
}

async function check({ rules, runs, seed, out, staging }: CheckOptions, { args: [stray] }: Command): Promise<void> {
  if (stray !== undefined) throw new UsageError(`check takes only options; did you mean --rules ${shellWord(stray)}?`);
  if (out !== undefined && isSameFile(out, rules)) throw new UsageError(`--out would overwrite ${out}`);
  const source = await loadRulesOption(rules);
  const progress = openProgress("games");
  let found: CheckRulesReport | Counterexample;
  try {
    found = checkRules(source, { runs, seed, staged: staging, onProgress: (done) => progress.update(done, runs) });
  } catch (error) {
    if (!(error instanceof Counterexample)) throw new UsageError(`${rules} could not be played: ${String(error)}`);
    found = error;
  } finally {
    progress.clear();
  }
  if (found instanceof Counterexample) {
    handOver(found, out ?? spareFile(), rules);
    if (mayNeedHistory(found, source))
      say("This game is staged. If real play could never come to its start, check with --no-staging.");
    process.exitCode = 1;
  } else say(...reportLines(found));
}

function say(...texts: string[]): void {
  console.log(texts.flatMap((text) => text.split("\n").map(printable)).join("\n"));
}

const inWords = (name: string) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function reportLines({ runs, actions, seed, held, reached, endings, warnings }: CheckRulesReport): string[] {
  return [
    "These held:",
    ...held.map((name) => `  ${name}`),
    "",
    "The games reached:",
    ...Object.entries(reached).map(
      ([name, count]: [string, number]) => `${figure(count).padStart(9)}  ${inWords(name)}`,
    ),
    "",
    `Of ${endings.games} games between two eager players, ${endings.ended} ended within ${endings.rounds} rounds.`,
    ...warnings.map((warning) => `warning: ${warning}`),
    `${held.length} invariants held over ${counted(actions, "action")} in ${counted(runs, "game")} (seed ${seed}).`,
  ];
}

/** The script is shown first, so that it is not lost if it cannot be written. */
function handOver({ invariant, reason, seed, script = "" }: Counterexample, path: string, rules: string): void {
  const isShown = !script.includes(`\n# ${NOT_SHOWN}\n`);
  const belowHeading = script.slice(script.indexOf(isShown ? "\n\n" : "\n")).trimStart();
  say(`The invariant ${invariant} is broken (seed ${seed}): ${reason}`, "", belowHeading);
  const file = fileOutput(path);
  file.write(script.replace(`\n# ${SAME_RULES}`, () => `\n# Run it with --rules ${printable(shellWord(rules))}.`));
  file.close();
  if (!isShown) return say(`Written to ${path}. That script passes, so run this check again once the fault is mended.`);
  say(
    `Written to ${path}. To run it again:`,
    `  npx monopoly-accept run ${shellWord(path)} --rules ${shellWord(rules)}`,
  );
}

/** Our invariants hold in any position, but a variant's own may count on how the game got there. */
function mayNeedHistory({ invariant, record }: Counterexample, source: GameSource): boolean {
  const isOwn = ownInvariants(gameOf(source)).has(invariant);
  return isOwn && (record.actions as readonly Action[]).some(isStaging);
}

/** The default file is replaced only if an earlier check wrote it. */
function spareFile(): string {
  for (let count = 1; ; count++) {
    const path = count === 1 ? "counterexample.txt" : `counterexample-${count}.txt`;
    if (!existsSync(path)) return path;
    if (kindOf(path) === "file" && readFileSync(path, "utf8").startsWith(`# ${COUNTEREXAMPLE_HEADING}`)) return path;
  }
}
