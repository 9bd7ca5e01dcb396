import { FileRun, type Shared } from "./file-run.js";
import { toFacade } from "./plain-facade.js";
import { Pool } from "./pool.js";
import type { TestResult, Totals } from "./results.js";
import type { Files } from "./scope.js";

/** What `createRunner` takes. */
export interface RunnerOptions {
  /**
   * A `Facade`, or an object whose methods are the commands, or a class or a function that makes either. It is made
   * once, for the first script, whose run is rejected if that fails.
   */
  readonly facade: object;
  /** Needed by `runFile`, `executeScript` and `equalFiles`. */
  readonly files?: Files;
  /** End a script at its first failure. */
  readonly bail?: boolean;
}

/** Runs scripts, one after another, against one facade and with one set of variables. It keeps no results. */
export interface Runner {
  /** Runs a file, and hands over each result as it comes. A bad script gives an `error` result, not a rejection. */
  runFile(path: string, onResult?: (result: TestResult) => void): Promise<Totals>;
  /** The same for a script that is already text. Its results carry `name` as their file, or else `script`. */
  runText(script: string | { name: string; text: string }, onResult?: (result: TestResult) => void): Promise<Totals>;
}

const NO_FILES: Files = {
  read() {
    throw new Error("This runner was given no access to files");
  },
  resolve: (path) => path,
};

const ignore = () => undefined;

/** Makes an interpreter for a facade. */
export function createRunner({ facade, files = NO_FILES, bail = false }: RunnerOptions): Runner {
  let shared: Promise<Shared> | undefined;
  async function run(file: string, text: string | undefined, onResult: (result: TestResult) => void) {
    shared ??= toFacade(facade).then((made) => ({ facade: made, files, bail, variables: new Map(), pool: new Pool() }));
    return new FileRun(await shared, onResult).run(file, text);
  }
  return {
    runFile: (path, onResult = ignore) => run(path, undefined, onResult),
    runText: (script, onResult = ignore) =>
      typeof script === "string" ? run("script", script, onResult) : run(script.name, script.text, onResult),
  };
}
