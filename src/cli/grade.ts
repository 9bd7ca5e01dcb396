import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { MOST_FILES } from "../grade/allowance.js";
import { isZip } from "../grade/file-kinds.js";
import { checkFacadeName } from "../grade/find-facade.js";
import { gradeAll } from "../grade/grade-all.js";
import type { Grading, Outcome } from "../grade/grade-one.js";
import { MarkBook } from "../grade/mark-book.js";
import { isEarlierOutput, type Outputs, protectInputs, reportFiles, reportStems, SUMMARY } from "../grade/outputs.js";
import { isWithin } from "../grade/paths.js";
import { planScripts } from "../grade/plan.js";
import { findSubmissions, type Submission } from "../grade/submissions.js";
import { weigh } from "../grade/weights.js";
import { marksSheet, marksText, summaryPage } from "../report/grade/class.js";
import { studentPage, studentResults } from "../report/grade/student.js";
import { isSameFile, isScriptName, kindOf } from "../script/node/files.js";
import { UsageError } from "../script/node/usage-error.js";
import { writeCsv } from "../sheet/csv.js";
import { checkWritable, writeAtomically } from "../terminal/files.js";
import { addHostOptions } from "./facade-options.js";
import { findScripts } from "./find-scripts.js";
import { countOption, RepeatableOption, secondsOption } from "./options.js";
import { checkOutFile } from "./out-file.js";
import { complain, INTERRUPTED, standardOutput, warn, writeFile, writing } from "./output.js";
import { openProgress } from "./progress.js";
import { RUN_DEFAULTS } from "./run-options.js";

interface GradeOptions extends Omit<Grading, "scripts">, Outputs {
  readonly scripts: readonly string[];
  readonly weights?: string;
  readonly jobs?: number;
}

const MOST_JOBS = 256;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const AFTER_HELP = `
The students' code runs with your permissions, so it can read and change your
files. To prevent that, use --wrap to run it in a sandbox.

A mark is out of 100. Only checks, such as expect, earn marks. Without
--weights, every check is worth the same.

The exit code is 0 whatever the marks are. A faulty script or a bad option gives
exit code 2, before anybody is graded.

Try:
  monopoly-accept grade subs/*.zip --scripts tests --facade '**/*Facade*.java' --out marks.csv`;

export function define(command: Command): void {
  command
    .description("Run scripts against each student's program, and give each a mark.")
    .argument("<submissions...>", "a folder or a zip for each student, or one folder that holds them all")
    .addOption(
      new RepeatableOption(
        "--scripts <folder>",
        "the scripts to run: a folder, a file or a pattern in quotes; required, and can be repeated",
      )
        .argParser((name, earlier: readonly string[] | undefined) => [...(earlier ?? []), name])
        .makeOptionMandatory(),
    )
    .requiredOption(
      "--facade <pattern>",
      "the facade's file in each project, as a path or a pattern, or a Java class name with --classpath; required",
    )
    .option("--out <file>", "write the marks as CSV")
    .option("--reports <folder>", "write a class summary, and an HTML page and a Gradescope file for each student")
    .option("--weights <list>", "each script's share of the mark, such as us1=30,us2=70; they need not add up to 100")
    .option("--build <command>", "a shell command that builds each project before it is tested")
    .option("--data <folder>", "copy this folder's files into each project, such as the expected files for equalFiles")
    .option("--wrap <command>", "a command, such as a sandbox, to put before each build, compiler and program");
  addHostOptions(command)
    .option("--time-limit <seconds>", "the time limit for a whole submission, including its build", secondsOption, 300)
    .option("--max-memory <MB>", "the heap limit for each program, but not for --build", countOption(1e6), 512)
    .option(
      "--max-output <characters>",
      "how much a program may print each time that it is started",
      countOption(),
      10_000_000,
    )
    .option(
      "--max-size <MB>",
      `the size limit for an unpacked submission, which may also hold at most ${MOST_FILES} files`,
      countOption(),
      200,
    )
    .option(
      "--jobs <n>",
      "how many submissions to grade in parallel; lower it if programs time out on a busy computer (default: one for each core)",
      countOption(MOST_JOBS),
    )
    .addHelpText("after", AFTER_HELP)
    .action(grade);
}

/** A shell gives an option only the first match of a pattern, and the rest would pass for submissions. */
function refuseExpandedScripts(names: readonly string[], scripts: readonly string[]): void {
  const isBeside = (name: string) =>
    scripts.some((script) => isScriptName(script) && dirname(script) === dirname(name));
  const stray = names.find((name) => isScriptName(name) && isBeside(name));
  if (stray === undefined) return;
  throw new UsageError(`${stray} is a script, not a submission. Put a pattern in quotes, as in --scripts 'us*.txt'`);
}

/** `run` takes the path of one student's facade, so it is easily given here too. */
function refuseOneFacade(names: readonly string[], facade: string): void {
  const isInside = (name: string) => isWithin(name, facade) && !isWithin(name, ".") && !kindOf(join(name, facade));
  if (kindOf(facade) === "file" && names.some(isInside))
    throw new UsageError(`--facade ${facade}: give a pattern within each submission, as in **/${basename(facade)}`);
}

/** Reads all that the options name, so that anything wrong is refused before anybody is graded. */
async function prepare(names: readonly string[], options: GradeOptions) {
  const { facade, data, out, reports } = options;
  checkFacadeName(options);
  refuseOneFacade(names, facade);
  refuseExpandedScripts(names, options.scripts);
  if (data !== undefined && kindOf(data) !== "folder") throw new UsageError(`--data ${data}: no such folder`);
  if (reports !== undefined && kindOf(reports) === "file") throw new UsageError(`--reports ${reports}: this is a file`);
  const found = findScripts(options.scripts, { ...RUN_DEFAULTS, facade });
  const scripts = weigh(await planScripts(found.scripts), options.weights);
  const idle = scripts
    .filter(({ total }) => total === 0)
    .map(({ name }) => `${name} has no checks, and earns no marks`);
  [...found.warnings, ...idle].forEach(warn);

  const teachers = [...options.scripts, ...(data === undefined ? [] : [data])];
  const isTeachers = (path: string) => teachers.some((own) => isSameFile(own, path)) || isEarlierOutput(path, options);
  const submissions = await findSubmissions(names, options, isTeachers);
  const files = reports === undefined ? [] : reportStems(submissions).map((stem) => reportFiles(reports, stem));

  const handedIn = submissions.flatMap(({ parts }) => parts.map(({ path }) => path));
  const inputs = [...handedIn, ...scripts.flatMap(({ files }) => files), ...(data === undefined ? [] : [data])];
  const pages = reports === undefined ? [] : [join(reports, SUMMARY), ...files.flatMap(Object.values<string>)];
  protectInputs("--reports", pages, [...inputs, ...(out === undefined ? [] : [out])]);
  if (out !== undefined) {
    protectInputs("--out", [out], inputs);
    checkOutFile("--out", out, "CSV", []);
  }
  for (const path of [out, ...pages]) if (path !== undefined) writing(path, checkWritable);
  return { scripts, submissions, files };
}

/** A course site's one download looks like a single submission, and so does a class in which no facade is found. */
function adviseOn([only, second]: readonly Submission[], { entries }: MarkBook): void {
  const path = only?.parts[0]?.path ?? "";
  if (second !== undefined || !/^(No file|\d+ files|It holds)/.test(entries[0]?.problem ?? "")) return;
  const ifClass = `If ${basename(path)} holds the whole class`;
  if (isZip(path)) warn(`${ifClass}, unzip it, and give grade the folder that it makes`);
  else if (kindOf(path) === "folder") warn(`${ifClass}, check --facade, which is what tells its submissions apart`);
}

async function grade(names: string[], options: GradeOptions): Promise<void> {
  const { out, reports, jobs = availableParallelism() } = options;
  const { scripts, submissions, files } = await prepare(names, options);
  // Left to itself, V8 lets the garbage of many submissions pile up. The time goes to their programs, not to this one.
  setFlagsFromString("--optimize-for-size");
  const book = new MarkBook(scripts);
  const progress = openProgress("submissions");
  let done = 0;
  function onOutcome(outcome: Outcome, index: number): void {
    book.add(outcome, index);
    const own = files[index];
    if (own) {
      writeFile(own.page, studentPage(scripts, outcome));
      writeFile(own.gradescope, studentResults(scripts, outcome));
    }
    progress.update(++done, submissions.length);
  }

  // The listeners stay, since npx passes on the Ctrl+C that the terminal has sent already.
  const interruption = new AbortController();
  const { signal } = interruption;
  for (const name of SIGNALS) process.on(name, () => interruption.abort());
  progress.update(0, submissions.length);
  await gradeAll(submissions, { ...options, scripts }, { jobs, signal, onOutcome }).finally(() => progress.clear());
  if (signal.aborted) {
    complain(`Interrupted after ${done} of ${submissions.length} submissions. No marks were written.`);
    process.exitCode = INTERRUPTED;
    return;
  }

  // The terminal comes first, so that the marks are not lost if a file cannot be written.
  const output = standardOutput();
  output.write(marksText(book));
  output.close();
  adviseOn(submissions, book);
  if (out !== undefined) {
    const { columns, rows } = marksSheet(book);
    writing(out, () => writeAtomically(out, writeCsv(columns, rows)));
    complain(`Wrote the marks to ${out}.`);
  }
  if (reports !== undefined) {
    writeFile(
      join(reports, SUMMARY),
      summaryPage(
        book,
        files.map(({ page }) => basename(page)),
      ),
    );
    complain(`Wrote a page for each student, and ${join(reports, SUMMARY)}.`);
  }
}
