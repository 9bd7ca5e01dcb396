import { statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import type { FacadeSource } from "../script/node/facade-source.js";
import { nodeFiles } from "../script/node/files.js";
import { placeOf } from "../script/results.js";
import { createRunner } from "../script/runner.js";
import type { Files } from "../script/scope.js";
import { clipped, FAILURES_KEPT, type FailureText, failureText } from "./failures.js";
import { isWithin, realPath } from "./paths.js";
import { fromFolder, type PlannedScript } from "./plan.js";

/** How one submission did in one script. */
export interface Score {
  passed: number;
  /** The first lines that failed, set-up included. */
  readonly failures: FailureText[];
  /** The places of the checks that were run and failed. */
  readonly wrong: string[];
  /** Why the rest of the script was not run. */
  stopped?: string;
}

export const emptyScore = (): Score => ({ passed: 0, failures: [], wrong: [] });

/**
 * Scripts have absolute paths, so any other is a file for `equalFiles`, and starts in the project. The program may have
 * put anything there: a pipe would block the grading, and a link could show the student any file of the teacher's.
 */
function filesOf(project: string): Files {
  return {
    ...nodeFiles,
    read(given) {
      if (isAbsolute(given)) return nodeFiles.read(given);
      const path = realPath(join(project, given.replaceAll("\\", "/")));
      if (!isWithin(project, path)) throw new Error("This is outside the project");
      if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error("This is not a plain file");
      return nodeFiles.read(path);
    },
  };
}

/**
 * Runs the scripts in turn on one facade. One that has stopped earns nothing more in that script, and starts afresh for
 * the next. Once `signal` is aborted no more are run, so there may be fewer scores than scripts.
 */
export async function scoreScripts(
  scripts: readonly PlannedScript[],
  source: FacadeSource,
  project: string,
  signal: AbortSignal,
): Promise<Score[]> {
  const runner = createRunner({ facade: source.facade, files: filesOf(project) });
  const scores: Score[] = [];
  const stopReason = () => (signal.aborted ? (signal.reason as Error).message : source.stopReason);
  for (const { path, name, folder, checks } of scripts) {
    if (scores.length > 0) await source.prepare(source.stopReason !== undefined);
    const score = emptyScore();
    const passes = new Map<string, number>();
    scores.push(score);
    await runner.runFile(path, (given) => {
      if (score.stopped !== undefined) return;
      const result = fromFolder(folder, given);
      const place = placeOf(result);
      const check = checks.get(place);
      if (!result.failure) {
        // A variable can have a script included more often than was planned.
        const count = passes.get(place) ?? 0;
        if (check && count < check.times) score.passed++;
        passes.set(place, count + 1);
        return;
      }
      if (check) score.wrong.push(check.place);
      const reason = result.status === "error" ? result.failure.message : stopReason();
      if (reason !== undefined) {
        score.stopped = clipped(`${place}: ${reason}`);
        score.failures.push(failureText({ ...result, failure: { message: reason } }));
      } else if (score.failures.length < FAILURES_KEPT) score.failures.push(failureText(result));
    });
    const reason = stopReason();
    if (reason !== undefined) score.stopped ??= clipped(`${name}: ${reason}`);
    if (signal.aborted) break;
  }
  return scores;
}
