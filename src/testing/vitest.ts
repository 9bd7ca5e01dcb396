import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { test } from "vitest";
import * as z from "zod/mini";
import { createFacade, type FacadeOptions } from "../facade/index.js";
import { printable } from "../kit/printable.js";
import { InputError } from "../rules/input-error.js";
import { fields, parse } from "../save/schema.js";
import { nodeFiles } from "../script/node/files.js";
import { searchScripts } from "../script/node/find-scripts.js";
import { failureLines, placeOf, type TestResult } from "../script/results.js";
import { createRunner, type Runner } from "../script/runner.js";

/** What `testScripts` takes. `rules` and `seed` are for the Monopoly facade. */
export interface TestScriptsOptions extends FacadeOptions {
  /** An object, a class or a factory. The default is the Monopoly facade. */
  readonly facade?: object;
  /** Give each file fresh variables, and a fresh facade from the class or factory. */
  readonly isolate?: boolean;
  /** Milliseconds for each file, in place of Vitest's `testTimeout`. It cannot stop a command that loops for ever. */
  readonly timeout?: number;
}

const anything = z.optional(z.unknown());
const optionsSchema = fields({
  facade: anything,
  rules: anything,
  seed: anything,
  isolate: anything,
  timeout: anything,
});

/** A slip here would not fail: it would test the wrong thing. */
function checkOptions(options: TestScriptsOptions): void {
  parse(optionsSchema, options, "options");
  const { facade, rules, seed } = options;
  if (!facade) return;
  const refuse = (message: string) => new InputError("options", [{ path: "facade", message }]);
  if ("reduce" in facade && "invariants" in facade) throw refuse("this is a variant; give it as rules");
  if (rules !== undefined || seed !== undefined) throw refuse("only the Monopoly facade takes rules or a seed");
}

/** Asked of the user's project, because this module's own address is not known in CommonJS. */
function packageRoot(): string | undefined {
  try {
    return dirname(createRequire(resolve("package.json")).resolve("monopoly-accept/package.json"));
  } catch {
    return undefined;
  }
}

/** One early mistake fails many later lines, so only the first failures of a file are shown. */
const SHOWN = 5;

/** An error whose stack is the script's line, which Vitest and editors then point at. */
function errorAt(result: TestResult, footer: readonly string[]): Error {
  const [message = "", ...details] = result.failure ? failureLines(result.failure) : [];
  const lines = [`${placeOf(result)}: ${message}`, `> ${result.source.trim()}`, ...details, ...footer];
  const error = new Error(lines.flatMap((line) => line.split("\n").map(printable)).join("\n"));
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
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- Vitest unpacks a list, but an AggregateError only from 4.1.
  throw shown.map((result) => errorAt(result, result === shown.at(-1) ? footer : []));
}

/** Under `sequence.concurrent`, Vitest before 4.1 heeds only `sequential`, which Vitest 5 no longer has. */
const ONE_AT_A_TIME = { concurrent: false, sequential: true };

/**
 * Declares a Vitest test for each script in these files and folders. As on the command line, each is looked for from the
 * working directory, then in ./acceptance-scripts, then among the package's own; and they run in order against one facade.
 *
 * @throws {@link InputError} if the options are bad.
 *
 * @example
 * testScripts("acceptance-scripts", { facade: Payroll, isolate: true });
 * testScripts("counterexample.txt", { rules: variant });
 */
export function testScripts(paths: string | readonly string[], options: TestScriptsOptions = {}): void {
  checkOptions(options);
  const { facade, rules, seed, isolate, timeout } = options;
  let runner: Runner | undefined;
  const root = packageRoot();
  const { scripts, warnings } = searchScripts([paths].flat(), { packageRoot: root, hasOwnFacade: !!facade });
  for (const warning of warnings) console.warn(printable(`warning: ${warning}`));
  for (const script of scripts) {
    // The package's own scripts go by their bare names, which are the same on every machine.
    const title = dirname(dirname(resolve(script))) === root ? basename(script) : script;
    test(title, { ...ONE_AT_A_TIME, ...(timeout !== undefined && { timeout }) }, async () => {
      if (!runner || isolate) {
        runner = createRunner({ facade: facade ?? createFacade({ rules, seed }), files: nodeFiles });
      }
      await runScript(runner, script);
    });
  }
}
