import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attempt } from "../kit/attempt.js";
import { reasonOf } from "../script/node/files.js";
import { runToEnd } from "../script/node/process/process.js";
import { UsageError } from "../script/node/usage-error.js";
import { gradeOne, type Grading, type Outcome, wrapperFor } from "./grade-one.js";
import type { Submission } from "./submissions.js";

interface Run {
  /** How many submissions run at once. */
  readonly jobs: number;
  /** Ends the grading. The submissions at hand then have no outcome. */
  readonly signal: AbortSignal;
  /** Gets each outcome as it comes, with the submission's place in the list. Nothing else keeps it. */
  readonly onOutcome: (outcome: Outcome, index: number) => void;
}

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** A wrapper that does not work would give everybody 0. */
async function tryWrapper({ wrap, timeLimit }: Grading, cwd: string, signal: AbortSignal): Promise<void> {
  const setting = { cwd, signal, wrap: wrapperFor(wrap, cwd), seconds: timeLimit };
  const { output } = await runToEnd({ argv: ["echo", "wrapped"] }, setting);
  if (signal.aborted || /^wrapped$/m.test(output)) return;
  throw new UsageError(`--wrap does not run the command that is put after it. ${output}`.trim());
}

/** Does some work in a temporary folder, which is also where the programs that it starts keep their temporary files. */
async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  let folder: string;
  try {
    folder = realpathSync(mkdtempSync(join(tmpdir(), "monopoly-accept-grade-")));
  } catch (error) {
    throw new UsageError(`Cannot work in the temporary folder ${tmpdir()}: ${reasonOf(error)}`);
  }
  const { TMPDIR } = process.env;
  const remove = () => attempt(() => rmSync(folder, REMOVAL));
  process.env.TMPDIR = folder;
  process.on("exit", remove);
  try {
    await work(folder);
  } finally {
    if (TMPDIR === undefined) delete process.env.TMPDIR;
    else process.env.TMPDIR = TMPDIR;
    process.off("exit", remove);
    remove();
  }
}

/**
 * Marks the submissions side by side. However it ends, no process or copy is left.
 *
 * @throws {@link UsageError} if nobody can be marked, as without a JDK.
 */
export function gradeAll(submissions: readonly Submission[], grading: Grading, run: Run): Promise<void> {
  const waiting = submissions.entries();
  const running = new Set<AbortController>();
  let failure: { error: unknown } | undefined;
  const isOver = () => run.signal.aborted || failure !== undefined;
  const stopAll = () => running.forEach((each) => each.abort());

  async function gradeInTime(submission: Submission, work: string): Promise<Outcome> {
    const stop = new AbortController();
    const reason = new Error(`It took more than ${grading.timeLimit} s in all (see --time-limit)`);
    const timer = setTimeout(() => stop.abort(reason), grading.timeLimit * 1000);
    running.add(stop);
    try {
      mkdirSync(work);
      return await gradeOne(submission, grading, work, stop.signal);
    } finally {
      clearTimeout(timer);
      running.delete(stop);
      await rm(work, REMOVAL).catch(() => undefined);
    }
  }

  async function takeTurns(scratch: string): Promise<void> {
    try {
      for (const [index, submission] of waiting) {
        if (isOver()) return;
        // A number, so that no path that a program can see or print holds a student's name.
        const outcome = await gradeInTime(submission, join(scratch, String(index)));
        if (!isOver()) run.onOutcome(outcome, index);
      }
    } catch (error) {
      failure ??= { error };
      stopAll();
    }
  }

  return inScratchFolder(async (scratch) => {
    if (grading.wrap !== undefined) await tryWrapper(grading, scratch, run.signal);
    run.signal.addEventListener("abort", stopAll);
    await Promise.all(Array.from({ length: run.jobs }, () => takeTurns(scratch)));
    run.signal.removeEventListener("abort", stopAll);
    if (failure) throw failure.error;
  });
}
