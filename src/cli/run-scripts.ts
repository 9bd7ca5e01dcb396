import { formatWarning } from "../report/file-format.js";
import type { Output } from "../report/output.js";
import { coverageLines } from "../report/run/coverage.js";
import { openReporter, REPORT_FORMATS } from "../report/run/index.js";
import type { Reporter } from "../report/run/reporter.js";
import { withBaseFiles } from "../variants/node/rules-file.js";
import type { FacadeSource } from "../script/node/facade-source.js";
import { isSameFile, nodeFiles } from "../script/node/files.js";
import type { FoundScripts } from "../script/node/find-scripts.js";
import { isReport } from "../script/node/is-report.js";
import { UsageError } from "../script/node/usage-error.js";
import { placeOf, type Totals } from "../script/results.js";
import { createRunner, type Runner } from "../script/runner.js";
import { chooseFacade } from "./choose-facade.js";
import { findScripts } from "./find-scripts.js";
import { complain, fileOutput, standardOutput, warn } from "./output.js";
import type { RunOptions } from "./run-options.js";

function reportOutput(scripts: string[], { out, facade, rules, reporter }: RunOptions): Output {
  if (out === undefined) return standardOutput();
  const inputs = [...scripts, facade, ...(rules ? withBaseFiles(rules) : [])];
  if (inputs.some((input) => input !== undefined && isSameFile(input, out))) {
    throw new UsageError(`--out would overwrite ${out}, which this run reads`);
  }
  const output = fileOutput(out);
  const warning = formatWarning(out, REPORT_FORMATS[reporter]);
  if (warning) warn(`${warning}. --reporter takes pretty, junit, json or gradescope`);
  return output;
}

async function runAll(scripts: string[], source: FacadeSource, reporters: Reporter[], options: RunOptions) {
  const totals: Totals = { passed: 0, failed: 0, errors: 0 };
  const errorsAreSeen = reporters.some((reporter) => reporter.isOnTerminal);
  let runner: Runner | undefined;
  for (const script of scripts) {
    if (runner) await source.prepare(options.isolate ?? false);
    if (!runner || options.isolate) {
      runner = createRunner({ facade: source.facade, files: nodeFiles, bail: options.bail ?? false });
    }
    for (const reporter of reporters) reporter.startFile(script);
    const fileTotals = await runner.runFile(script, (result) => {
      for (const reporter of reporters) reporter.result(result);
      if (result.status === "error" && !errorsAreSeen)
        complain(`error: ${placeOf(result)}: ${result.failure?.message ?? ""}`);
    });
    for (const reporter of reporters) reporter.endFile(fileTotals);
    totals.passed += fileTotals.passed;
    totals.failed += fileTotals.failed;
    totals.errors += fileTotals.errors;
    if (options.bail && totals.failed > 0) break;
  }
  return totals;
}

const facadeNameIn = ({ facade, facadeCmd, rules }: RunOptions) => facade ?? facadeCmd ?? rules;

/** Reports why the run did not start, in place of an earlier run's report that a grader would take for this one's. */
async function reportNoStart(file: string, message: string, found: FoundScripts, options: RunOptions): Promise<void> {
  const heading = { facadeName: facadeNameIn(options) ?? "no facade", warnings: found.warnings };
  const reporter = await openReporter(options.reporter, reportOutput(found.scripts, options), heading);
  const totals = { passed: 0, failed: 1, errors: 1 };
  reporter.startFile(file);
  reporter.result({ status: "error", file, line: 0, source: "", failure: { message } });
  reporter.endFile(totals);
  reporter.end(totals);
}

/** The scripts that the names stand for. If one is missing, `--out` may be a script too, so only a report is replaced. */
export async function scriptsToRun(names: readonly string[], options: RunOptions): Promise<FoundScripts> {
  try {
    return findScripts(names, options);
  } catch (error) {
    if (error instanceof UsageError && options.out !== undefined && isReport(options.out))
      await reportNoStart(names.join(" "), error.message, { scripts: [], warnings: [] }, options);
    throw error;
  }
}

/** Runs the scripts of these names once, and returns the exit code. */
export async function runScripts(names: readonly string[], options: RunOptions): Promise<number> {
  const found = await scriptsToRun(names, options);
  const { scripts, warnings } = found;
  for (const warning of warnings) warn(warning);
  const source = await chooseFacade(options).catch(async (error: unknown) => {
    if (error instanceof UsageError && (options.out !== undefined || options.reporter !== "pretty"))
      await reportNoStart(facadeNameIn(options) ?? "", error.message, found, options);
    throw error;
  });
  const heading = { facadeName: source.name, warnings };
  const reporters: Reporter[] = [];
  let totals: Totals;
  try {
    reporters.push(await openReporter(options.reporter, reportOutput(scripts, options), heading));
    if (options.out !== undefined) reporters.push(await openReporter("pretty", standardOutput(), heading));
    totals = await runAll(scripts, source, reporters, options);
  } finally {
    // Before the totals, so that nothing that the facade prints comes after them.
    await source.close();
  }
  const coverage = source.coverage?.();
  for (const reporter of reporters) reporter.end(totals, coverage);
  // JUnit has no place for it, and has standard output to itself.
  if (coverage && options.reporter === "junit" && options.out === undefined)
    complain(coverageLines(coverage).join("\n"));
  if (totals.errors > 0) return 2;
  return totals.failed > 0 ? 1 : 0;
}
