import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { printable } from "../kit/printable.js";
import { counted } from "../report/findings/figures.js";
import { kindOf } from "../script/node/files.js";
import { UsageError } from "../script/node/usage-error.js";
import { ruleScripts, storyScripts } from "../testing/generate/index.js";
import { ALL_STORIES, type Stories } from "../testing/fair/stories.js";
import { countOption, integerOption } from "./options.js";
import { writeFile } from "./output.js";
import { openProgress } from "./progress.js";
import { loadRulesOption } from "./rules-option.js";
import { commandLine } from "./shell-word.js";
import { storiesOption } from "./stories-option.js";

interface GenerateOptions {
  readonly rules?: string;
  readonly stories?: Stories;
  readonly count: number;
  readonly seed?: number;
  readonly out: string;
}

/** All are held in memory until it is known that none would replace a file. */
const MOST_SCRIPTS = 1000;

export function define(command: Command): void {
  command
    .description(
      "Write new acceptance scripts, which students have not seen. Without --rules, any correct solution to the course passes them.",
    )
    .addOption(
      storiesOption(
        "the course's user stories to test, such as 5-7; 7 means 1-7, and the rules of earlier stories always apply (default: 1-12)",
      ),
    )
    .option(
      "--rules <rules>",
      "instead, write scripts for the built-in game under a preset, an edition, a rules file or a variant; run them with the same --rules",
    )
    .option("--count <n>", `how many scripts to write, up to ${MOST_SCRIPTS}`, countOption(MOST_SCRIPTS), 10)
    .option(
      "--seed <n>",
      "the random seed; within one release, the same seed and options give the same scripts (default: a new seed, which is printed)",
      integerOption,
    )
    .option("--out <folder>", "the folder for the scripts; no file in it is ever overwritten", "generated-scripts")
    .action(generate);
}

async function generate(options: GenerateOptions): Promise<void> {
  const { rules, stories = ALL_STORIES, count, seed = randomInt(1_000_000_000), out } = options;
  if (kindOf(out) === "file") throw new UsageError(`--out needs a folder, and ${out} is a file`);
  const scripts = rules === undefined ? storyScripts(stories, seed) : ruleScripts(await loadRulesOption(rules), seed);

  const files = new Map<string, string>();
  const progress = openProgress("scripts");
  try {
    for (let number = 1; number <= count; number++) {
      files.set(join(out, `seed${seed}-${String(number).padStart(2, "0")}.txt`), scripts.next().value);
      progress.update(number, count);
    }
  } catch (error) {
    throw rules === undefined ? error : new UsageError(`${rules} could not be played: ${String(error)}`);
  } finally {
    progress.clear();
  }
  writeNew(files);

  const again = commandLine("run", out, ...(rules === undefined ? [] : ["--rules", rules]));
  console.log(printable(`Wrote ${counted(count, "script")} to ${out} (seed ${seed}). To run that folder:`));
  console.log(printable(`  ${again}`));
}

function writeNew(files: ReadonlyMap<string, string>): void {
  const fresh = [...files].filter(([path, text]) => kindOf(path) !== "file" || readFileSync(path, "utf8") !== text);
  const [taken] = fresh.find(([path]) => existsSync(path)) ?? [];
  if (taken !== undefined) {
    throw new UsageError(`${taken} exists and differs, so nothing was written. Remove it, or choose another --out`);
  }
  for (const [path, text] of fresh) writeFile(path, text);
}
