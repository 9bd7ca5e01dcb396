import { mkdtemp } from "node:fs/promises";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { openOwnFacade } from "../script/node/open-facade.js";
import { runToEnd, type Setting } from "../script/node/process/process.js";
import type { FacadeRequest } from "../script/node/process/program.js";
import { MissingTool, UsageError } from "../script/node/usage-error.js";
import { Allowance } from "./allowance.js";
import { copyInto } from "./copy.js";
import { facadeIn, type FacadeName } from "./find-facade.js";
import { Problem } from "./problem.js";
import { emptyScore, type Score, scoreScripts } from "./score.js";
import type { Submission } from "./submissions.js";
import { unpack } from "./unpack.js";
import type { WeighedScript } from "./weights.js";

/** How every submission is run. */
export interface Grading extends FacadeName, Pick<FacadeRequest, "strict" | "locale" | "timeout" | "wrap"> {
  readonly scripts: readonly WeighedScript[];
  /** A line for the shell, to run in each project first. */
  readonly build?: string;
  /** A folder of the teacher's files, to lay over each project. */
  readonly data?: string;
  /** In seconds, for the whole of one submission. */
  readonly timeLimit: number;
  /** In megabytes. */
  readonly maxMemory: number;
  /** In characters. */
  readonly maxOutput: number;
  /** In megabytes, unpacked. */
  readonly maxSize: number;
}

/** All that became of one submission. */
export interface Outcome {
  readonly name: string;
  /** One for each script. */
  readonly scores: readonly Score[];
  /** What first stopped it, or else the time limit. It has the compiler's or the build's own text. */
  readonly problem?: string;
  /** The first lines that its program printed. */
  readonly printed: readonly string[];
}

const LINES_KEPT = 100;

/** The teacher's wrapper, which is told the one folder that the submission needs to write in. */
export function wrapperFor(wrap: string | undefined, work: string): string | undefined {
  return wrap && `export GRADE_FOLDER='${work.replaceAll("'", "'\\''")}'; ${wrap}`;
}

async function build(command: string, setting: Setting, seconds: number): Promise<void> {
  const { code, output } = await runToEnd({ command }, { ...setting, seconds });
  if (code === 0) return;
  throw new Problem(`The build ${code === null ? "was stopped" : `failed with exit code ${code}`}:\n${output.trim()}`);
}

/** The same outcome, with paths as the student knows them, and so the same in every run. */
function withoutFolders(outcome: Outcome, folders: readonly string[]): Outcome {
  const prefixes = folders.flatMap((folder) => [`${pathToFileURL(folder).href}/`, folder + sep]);
  const clean = (_: string, value: unknown) =>
    typeof value === "string" ? prefixes.reduce((text, prefix) => text.replaceAll(prefix, ""), value) : value;
  return JSON.parse(JSON.stringify(outcome, clean)) as Outcome;
}

/**
 * Marks one submission, in the empty folder `work`. Whatever is wrong with it becomes its `problem`.
 *
 * @param signal Stops it. Its reason is an error, whose message is then the problem.
 * @throws {@link MissingTool} if this machine can mark nobody.
 */
export async function gradeOne(
  submission: Submission,
  grading: Grading,
  work: string,
  signal: AbortSignal,
): Promise<Outcome> {
  const { scripts, classpath, strict, locale, timeout, maxMemory: megabytes, maxOutput: mostOutput } = grading;
  const printed: string[] = [];
  const show = (line: string) => {
    if (printed.length < LINES_KEPT) printed.push(line.replace(/^facade \| /, ""));
  };
  let cwd = work;
  let scores: Score[] = [];
  let problem: string | undefined;
  try {
    cwd = await unpack(submission, work, grading, new Allowance(grading.maxSize, signal));
    if (grading.data !== undefined) await copyInto(grading.data, cwd, new Allowance(Infinity, signal));
    const setting = { cwd, signal, wrap: wrapperFor(grading.wrap, work) };
    if (grading.build !== undefined) await build(grading.build, setting, grading.timeLimit);
    const facade = await facadeIn(cwd, grading);
    // A new folder, since a build may have put anything at a name that it could know.
    const cache = await mkdtemp(join(work, "classes-"));
    const limits = { timeout, megabytes, mostOutput };
    const request = { facade, classpath, strict, locale, cache, ...limits, ...setting };
    const source = await openOwnFacade(request, show);
    scores = await scoreScripts(scripts, source, cwd, signal).finally(() => source.close());
    const stops = scores.flatMap(({ stopped }) => stopped ?? []);
    problem = signal.aborted ? stops.at(-1) : stops[0];
  } catch (error) {
    if (error instanceof MissingTool) throw error;
    if (!signal.aborted && !(error instanceof Problem || error instanceof UsageError || isSystemError(error)))
      throw error;
    problem = ((signal.aborted ? signal.reason : error) as Error).message;
  }
  const all = scripts.map((_, index) => scores[index] ?? emptyScore());
  return withoutFolders({ name: submission.name, scores: all, problem, printed }, [cwd, work]);
}

/** A build or a program may do anything to its own copy, such as remove it. */
function isSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}
