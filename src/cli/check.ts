import { type Command, Option } from "commander";
import type { Action } from "../engine/actions.js";
import type { Setup } from "../engine/setup.js";
import type { GameSource } from "../engine/variant.js";
import { COUNTEREXAMPLE_HEADING, NOT_SHOWN, SAME_RULES } from "../facade/writing/counterexample.js";
import { attempt } from "../kit/attempt.js";
import { printable, printableLines } from "../kit/printable.js";
import { counted, figure } from "../report/findings/figures.js";
import { freePath, kindOf, readText } from "../script/node/files.js";
import { UsageError } from "../script/node/usage-error.js";
import { Counterexample } from "../testing/generic/counterexample.js";
import type { Failure } from "../testing/generic/judge.js";
import { cutShort } from "../testing/generic/shrink.js";
import {
  checkRulesWatched,
  type CheckRulesReport,
  counterexampleOf,
  ownInvariants,
} from "../testing/monopoly/check-rules.js";
import { isStaging } from "../testing/monopoly/restage.js";
import { gameFor } from "../variants/game-for.js";
import type { CheckFacadeOptions } from "./check-facade.js";
import { addFacadeOptions } from "./facade-options.js";
import { countOption, integerOption } from "./options.js";
import { checkOutFile } from "./out-file.js";
import { complain, INTERRUPTED, writeFile } from "./output.js";
import { openProgress } from "./progress.js";
import { loadRulesOption } from "./rules-option.js";
import { commandLine, shellWord } from "./shell-word.js";
import { storiesOption } from "./stories-option.js";
import { untilInterrupted } from "./until-interrupted.js";

interface CheckOptions extends CheckFacadeOptions {
  readonly rules: string;
  readonly staging: boolean;
}

const rulesOption = (flags: string, description: string) =>
  new Option(flags, description).conflicts(["facade", "facadeCmd"]);

const AFTER_HELP = `
When rules are checked, most games are staged: players are first given deeds,
buildings and cash, or put in jail. Each game then has up to 200 actions.

The exit code is 0 if no fault was found, 1 if one was, and 2 for a bad option
or a program that cannot start. Ctrl+C keeps what was found, and exits with 130.

Try:
  monopoly-accept check --rules variant.ts
  monopoly-accept check --facade src/game/Facade.java --stories 1-4`;

export function define(command: Command): void {
  command
    .description(
      "Play random games to find faults, and write a short script that shows each one. " +
        "With --rules, a fault is a broken invariant: something that must always be true. " +
        "With --facade or --facade-cmd, it is a difference between a student's program and the built-in game.",
    )
    .addOption(
      rulesOption(
        "--rules <rules>",
        "the rules to check: a preset, an edition, a rules file, or a module that exports a variant",
      ).default("course"),
    )
    .option("--runs <n>", "how many games to play", countOption(), 100)
    .option("--seed <n>", "the random seed; the same seed plays the same games", integerOption, 0)
    .option(
      "--out <file>",
      "where to write the script (default: counterexample.txt, replacing an earlier counterexample but no other file)",
    )
    .addOption(rulesOption("--no-staging", "start each game normally, without staging"));
  addFacadeOptions(command)
    .addOption(storiesOption("with a facade: the course's user stories to test, such as 1-4 (default: 1-12)"))
    .addHelpText("after", AFTER_HELP)
    .allowExcessArguments()
    .action(check);
}

async function check(options: CheckOptions, { args: [stray] }: Command): Promise<void> {
  if (stray !== undefined) {
    const flag = options.stories || /\.(java|py)$/.test(stray) ? "--facade" : "--rules";
    throw new UsageError(`check takes only options; did you mean ${flag} ${shellWord(stray)}?`);
  }
  if ((options.facade ?? options.facadeCmd) !== undefined)
    return (await import("./check-facade.js")).checkFacade(options);
  if (options.stories)
    throw new UsageError("--stories needs --facade or --facade-cmd: the program to compare with ours");
  return checkRules(options);
}

async function checkRules({ rules, runs, seed, out, staging }: CheckOptions): Promise<void> {
  if (out !== undefined) checkOutFile("--out", out, "a script", [rules]);
  const source = await loadRulesOption(rules);
  const found = search(source, { runs, seed, staged: staging }, rules);
  if (found instanceof Counterexample) {
    handOver(found, out, rules);
    if (mayNeedHistory(found, source))
      say("This game is staged. If real play could never come to its start, check with --no-staging.");
    process.exitCode ??= 1;
  } else if (found) say(...reportLines(found));
}

/** After Ctrl+C, it gives the smallest failing game so far, if there is one. */
function search(
  source: GameSource,
  options: { runs: number; seed: number; staged: boolean },
  name: string,
): CheckRulesReport | Counterexample | undefined {
  const { runs, seed } = options;
  const progress = openProgress("games");
  let played = 0;
  let smallest: Failure<Setup, Action> | undefined;
  const onProgress = (done: number) => progress.update((played = done), runs);
  try {
    const report = untilInterrupted(() =>
      checkRulesWatched(source, { ...options, onProgress }, (failure) => (smallest = failure)),
    );
    if (report) return report;
  } catch (error) {
    if (error instanceof Counterexample) return error;
    throw new UsageError(`${name} could not be played: ${String(error)}`);
  } finally {
    progress.clear();
  }
  process.exitCode = INTERRUPTED;
  if (smallest) return counterexampleOf(gameFor(source), smallest, seed, [cutShort("was interrupted")]);
  complain(`Interrupted after ${figure(played)} of ${counted(runs, "game")}, which broke no invariant (seed ${seed}).`);
  return undefined;
}

function say(...texts: string[]): void {
  console.log(printableLines(texts.join("\n")));
}

const inWords = (name: string) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function reportLines(report: CheckRulesReport): string[] {
  const { runs, actions, seed, held, reached, pluginParts, endings, warnings } = report;
  return [
    "These held:",
    ...held.map((name) => `  ${name}`),
    "",
    "The games reached:",
    ...Object.entries(reached).map(
      ([name, count]: [string, number]) => `${figure(count).padStart(9)}  ${inWords(name)}`,
    ),
    "",
    ...(pluginParts ? ["Of the plug-ins, they reached:", ...pluginParts.map((part) => `  ${part}`), ""] : []),
    `Of ${endings.games} games between two eager players, ${endings.ended} ended within ${endings.rounds} rounds.`,
    ...warnings.map((warning) => `warning: ${warning}`),
    `${held.length} invariants held over ${counted(actions, "action")} in ${counted(runs, "game")} (seed ${seed}).`,
  ];
}

/** The script is shown first, so that it is not lost if it cannot be written. */
function handOver(found: Counterexample, out: string | undefined, rules: string): void {
  const { invariant, reason, seed, script = "", warnings } = found;
  const isShown = !script.includes(`\n# ${NOT_SHOWN}\n`);
  const belowHeading = script.slice(script.indexOf(isShown ? "\n\n" : "\n")).trimStart();
  say(`The invariant ${invariant} is broken (seed ${seed}): ${reason}`, "", belowHeading);
  for (const warning of warnings) say(`warning: ${warning}`);
  // The default file is replaced only if an earlier check wrote it.
  const path = out ?? freePath("counterexample", ".txt", isCounterexample);
  writeFile(
    path,
    script.replace(`\n# ${SAME_RULES}`, () => `\n# Run it with --rules ${printable(shellWord(rules))}.`),
  );
  const flaw = /^[^#\n]/m.test(script) ? "That script passes" : "That file has no commands";
  if (!isShown) return say(`Written to ${path}. ${flaw}, so run this check again once the fault is mended.`);
  say(`Written to ${path}. To run it again:`, `  ${commandLine("run", path, "--rules", rules)}`);
}

/** Our invariants hold in any position, but a variant's own may count on how the game got there. */
function mayNeedHistory({ invariant, record }: Counterexample, source: GameSource): boolean {
  const isOwn = ownInvariants(gameFor(source)).has(invariant);
  return isOwn && (record.actions as readonly Action[]).some(isStaging);
}

function isCounterexample(path: string): boolean | undefined {
  return attempt(() => kindOf(path) === "file" && readText(path).startsWith(`# ${COUNTEREXAMPLE_HEADING}`));
}
