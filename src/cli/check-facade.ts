import { extname } from "node:path";
import { attempt } from "../kit/attempt.js";
import { printable } from "../kit/printable.js";
import { findingLines, summaryLines } from "../report/findings/differences.js";
import { freePath, kindOf, readText } from "../script/node/files.js";
import { openOwnFacade } from "../script/node/open-facade.js";
import { Comparison, type Finding } from "../testing/compare/index.js";
import { ALL_STORIES, type Stories } from "../testing/fair/stories.js";
import type { FacadeOptions } from "./facade-options.js";
import { checkOutFile } from "./out-file.js";
import { complain, writeFile } from "./output.js";
import { openProgress } from "./progress.js";
import { RUN_DEFAULTS } from "./run-options.js";
import { commandLine } from "./shell-word.js";

export interface CheckFacadeOptions extends FacadeOptions {
  readonly stories?: Stories;
  readonly runs: number;
  readonly seed: number;
  readonly out?: string;
}

const HEADING = "# Found by monopoly-accept check";

/** Each finding is shown and written as soon as it is made, so that Ctrl+C loses none. */
export async function checkFacade(options: CheckFacadeOptions): Promise<void> {
  const { stories = ALL_STORIES, runs, seed, out } = options;
  if (out !== undefined) checkOutFile("--out", out, "a script", [options.facade]);
  // What it prints while starting may tell why it cannot. What it prints over a hundred games would bury the findings.
  let show = complain;
  const source = await openOwnFacade(options, (line) => show(line));
  show = () => undefined;

  const comparison = new Comparison(source, stories, seed);
  const files = new Map<Finding, string>();
  const progress = openProgress("games");
  const heading = `${HEADING} --stories ${stories.first}-${stories.last} --seed ${seed}`;
  try {
    while (comparison.played < runs && !comparison.isFull) {
      await comparison.playGame();
      for (const finding of comparison.findings.slice(files.size)) {
        progress.clear();
        say(findingLines(finding, files.size + 1));
        const path = nextPath(out, [...files.values()]);
        writeFile(path, `${[heading, ...finding.lines].join("\n")}\n`);
        files.set(finding, path);
      }
      progress.update(comparison.played, runs);
    }
  } finally {
    progress.clear();
    await source.close();
  }
  say(summaryLines(files, comparison, stories, seed));
  const [first] = files.values();
  if (first === undefined) return;
  say(["To run the first script again:", `  ${commandLine("run", first, ...facadeWords(options))}`]);
  process.exitCode = 1;
}

function say(lines: readonly string[]): void {
  console.log(lines.map(printable).join("\n"));
}

/** The first script goes to `--out`, and the others beside it. Of other files, only those of an earlier check are replaced. */
function nextPath(out: string | undefined, written: readonly string[]): string {
  const first = out ?? "counterexample.txt";
  const extension = extname(first);
  const isOurs = (path: string) => attempt(() => kindOf(path) === "file" && readText(path).startsWith(HEADING));
  const stem = first.slice(0, first.length - extension.length);
  return freePath(stem, extension, (path) => !written.includes(path) && (path === out || isOurs(path)));
}

function facadeWords({ facade, facadeCmd, classpath, locale, strict, timeout }: FacadeOptions): string[] {
  const seconds = timeout === RUN_DEFAULTS.timeout ? undefined : String(timeout);
  const values = { facade, "facade-cmd": facadeCmd, classpath, locale, timeout: seconds };
  return [
    ...Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value])),
    ...(strict ? ["--strict"] : []),
  ];
}
