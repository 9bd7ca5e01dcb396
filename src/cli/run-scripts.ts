import { isSameFile, nodeFiles } from "../script/node/files.js";
import { placeOf, type Totals } from "../script/results.js";
import { createRunner, type Runner } from "../script/runner.js";
import { chooseFacade, type FacadeSource } from "./facades/index.js";
import { complain, fileOutput, type Output, standardOutput } from "./output.js";
import { coverageLines } from "./reporters/coverage.js";
import { openReporter } from "./reporters/index.js";
import type { Reporter } from "./reporters/reporter.js";
import type { RunOptions } from "./run-options.js";
import { UsageError } from "./usage-error.js";

function reportOutput(scripts: string[], { out, facade, rules }: RunOptions): Output {
  if (out === undefined) return standardOutput();
  if ([...scripts, facade, rules].some((input) => input !== undefined && isSameFile(input, out))) {
    throw new UsageError(`--out would overwrite ${out}, which this run reads`);
  }
  return fileOutput(out);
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

/** A report that says so, in place of none, or of an earlier run's that a grader would take for this one's. */
async function reportNoFacade(message: string, scripts: string[], options: RunOptions): Promise<void> {
  if (options.out === undefined && options.reporter === "pretty") return;
  const file = options.facade ?? options.facadeCmd ?? options.rules ?? "";
  const reporter = await openReporter(options.reporter, reportOutput(scripts, options), file);
  const totals = { passed: 0, failed: 1, errors: 1 };
  reporter.startFile(file);
  reporter.result({ status: "error", file, line: 0, source: "", failure: { message } });
  reporter.endFile(totals);
  reporter.end(totals);
}

/** Runs the scripts once, and returns the exit code. */
export async function runScripts(scripts: string[], options: RunOptions): Promise<number> {
  const source = await chooseFacade(options).catch(async (error: unknown) => {
    if (error instanceof UsageError) await reportNoFacade(error.message, scripts, options);
    throw error;
  });
  const reporters: Reporter[] = [];
  let totals: Totals;
  try {
    reporters.push(await openReporter(options.reporter, reportOutput(scripts, options), source.name));
    if (options.out !== undefined) reporters.push(await openReporter("pretty", standardOutput(), source.name));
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
