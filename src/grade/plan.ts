import { isAbsolute, resolve } from "node:path";
import { UNKNOWN_COMMAND } from "../script/errors.js";
import type { Facade } from "../script/facade.js";
import { nodeFiles } from "../script/node/files.js";
import { UsageError } from "../script/node/usage-error.js";
import { placeOf, type TestResult } from "../script/results.js";
import { createRunner } from "../script/runner.js";
import type { Files } from "../script/scope.js";
import { isCheck } from "./checks.js";
import { commonFolder, nameFrom } from "./paths.js";

export interface Check {
  /** As `us1.txt:12`. */
  readonly place: string;
  readonly source: string;
  /** How often the script runs it, which is more than once only if it is included more than once. */
  times: number;
}

export interface PlannedScript {
  /** Absolute, since submissions work in other folders. */
  readonly path: string;
  /** Its path from `folder`. */
  readonly name: string;
  /** The folder that holds all the scripts. */
  readonly folder: string;
  /** Its own path, and those of the scripts that it includes. */
  readonly files: readonly string[];
  /** By their places, with those of the scripts that it includes. */
  readonly checks: ReadonlyMap<string, Check>;
  readonly total: number;
}

const NOBODY: Facade = { commands: [], call: () => undefined, explain: () => [] };

const NO_DATA = "There is no submission to read it from";
const SCRIPTS_ONLY: Files = {
  ...nodeFiles,
  read(path) {
    if (isAbsolute(path)) return nodeFiles.read(path);
    throw new Error(NO_DATA);
  },
};

/** A result as students see it, with nothing of where the teacher keeps the scripts. */
export function fromFolder(folder: string, result: TestResult): TestResult {
  return { ...result, file: nameFrom(folder, result.file) };
}

/** Whether a line would fail for any submission, as one with too few arguments does. */
function isHopeless({ status, source, failure }: TestResult): boolean {
  if (status !== "failed") return status === "error";
  const text = `${failure?.message ?? ""} ${failure?.actual ?? ""}`;
  return !source.includes("${") && !text.includes(UNKNOWN_COMMAND) && !text.includes(NO_DATA);
}

/**
 * Finds the checks of each script by running it against a facade that has no commands. So the total is the same for
 * everyone, and follows `quit` and `executeScript` just as a real run does.
 *
 * @throws {@link UsageError} for a faulty script, or if there is no check at all.
 */
export async function planScripts(given: readonly string[]): Promise<PlannedScript[]> {
  const paths = [...new Set(given.map((path) => resolve(path)))];
  const folder = commonFolder(paths);
  const runner = createRunner({ facade: NOBODY, files: SCRIPTS_ONLY });
  const scripts: PlannedScript[] = [];
  for (const path of paths) {
    const checks = new Map<string, Check>();
    const files = new Set([path]);
    let total = 0;
    await runner.runFile(path, (result) => {
      if (isHopeless(result)) {
        throw new UsageError(`${placeOf(fromFolder(".", result))}: ${result.failure?.message ?? ""}`);
      }
      files.add(result.file);
      if (!isCheck(result.source)) return;
      const place = placeOf(fromFolder(folder, result));
      const check = checks.get(place) ?? { place, source: result.source.trim(), times: 0 };
      checks.set(place, check);
      check.times++;
      total++;
    });
    scripts.push({ path, name: nameFrom(folder, path), folder, files: [...files], checks, total });
  }
  if (scripts.every(({ total }) => total === 0)) {
    throw new UsageError("The scripts have no checks, such as expect or expectError, so nothing would earn a mark");
  }
  return scripts;
}
