import { resolve } from "node:path";
import { test } from "vitest";
import { printable } from "../kit/printable.js";
import { nodeFiles, scriptsAt } from "../script/node/files.js";
import { toFacade } from "../script/plain-facade.js";
import { failureLines, placeOf, type TestResult } from "../script/results.js";
import { createRunner, type Runner } from "../script/runner.js";

/** What `testScripts` takes. */
export interface TestScriptsOptions {
  /** An object, a class or a factory. The default is the Monopoly facade. */
  readonly facade?: object;
  /** Give each file fresh variables, and a fresh facade from the class or factory. */
  readonly isolate?: boolean;
  /** Milliseconds for each file, in place of Vitest's `testTimeout`. */
  readonly timeout?: number;
}

/** One early mistake fails many later lines, so only the first failures of a file are shown. */
const SHOWN = 5;

/** An error whose stack is the script's line, which Vitest and editors then point at. */
function errorAt(result: TestResult, footer: readonly string[]): Error {
  const [message = "", ...details] = result.failure ? failureLines(result.failure) : [];
  const lines = [`${placeOf(result)}: ${message}`, `> ${result.source.trim()}`, ...details, ...footer];
  const error = new Error(lines.map(printable).join("\n"));
  error.name = "ScriptFailure";
  error.stack = `${error.name}\n    at ${resolve(result.file)}:${result.line || 1}:${result.column ?? 1}`;
  return error;
}

async function runScript(runner: Runner, script: string): Promise<void> {
  const shown: TestResult[] = [];
  const { failed } = await runner.runFile(script, (result) => {
    const notes = [...(result.warnings ?? []), ...(result.output ?? [])].flatMap((text) => text.split("\n"));
    for (const note of notes) console.log(printable(`${placeOf(result)}: ${note}`));
    if (result.status === "error" || (result.failure && shown.length < SHOWN)) shown.push(result);
  });
  if (failed === 0) return;
  const footer = failed > shown.length ? [`(and ${failed - shown.length} more in this script)`] : [];
  const errors = shown.map((result) => errorAt(result, result === shown.at(-1) ? footer : []));
  throw new AggregateError(errors, errors[0]?.message);
}

/**
 * Declares a Vitest test for each script in these files and folders, which start at the working directory. The tests
 * run in order against one facade, as on the command line.
 *
 * @example
 * testScripts("acceptance-scripts", { facade: Payroll, isolate: true });
 */
export function testScripts(paths: string | readonly string[], options: TestScriptsOptions = {}): void {
  let runner: Runner | undefined;
  for (const script of [paths].flat().flatMap(scriptsAt)) {
    test(
      script,
      { concurrent: false, ...(options.timeout !== undefined && { timeout: options.timeout }) },
      async () => {
        if (!runner || options.isolate) {
          const facade = await toFacade(options.facade ?? (await import("../facade/index.js")).createFacade({}));
          runner = createRunner({ facade, files: nodeFiles });
        }
        await runScript(runner, script);
      },
    );
  }
}
