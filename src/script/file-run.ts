import { decodeScript } from "./decode.js";
import { fail, Failed, FacadeStopped, type Failure, messageOf, ScriptError } from "./errors.js";
import { commandFinder, evaluate, substitute } from "./evaluate.js";
import type { Argument, Facade } from "./facade.js";
import { hintFor } from "./hints.js";
import { type JoinedLine, readItems } from "./items.js";
import { enforce } from "./limits.js";
import { commandLines } from "./parse.js";
import type { Pool } from "./pool.js";
import type { TestResult, Totals } from "./results.js";
import type { Files, Scope, Services, Word } from "./scope.js";
import { DEFAULT_QUOTE } from "./syntax.js";
import { exceptionOf, originOf } from "./trace.js";

/** What the scripts of one run share. */
export interface Shared {
  readonly facade: Facade;
  readonly files: Files;
  readonly bail: boolean;
  readonly variables: Map<string, Argument>;
  readonly pool: Pool;
}

function openScope(file: string, variables: Scope["variables"], parent?: Scope): Scope {
  return { file, parent, variables, quote: DEFAULT_QUOTE, quit: false, rounds: parent?.rounds ?? 1, output: undefined };
}

const swallowedWarning = (line: number) => `Line ${line} is not run, because the comment above it ends in a backslash`;

/** The run of one script, with those that it includes. */
export class FileRun implements Services {
  stopped = false;
  readonly hasOwnPrint: boolean;
  private readonly totals: Totals = { passed: 0, failed: 0, errors: 0 };
  private readonly findCommand: (name: string) => string;
  private repeats = 0;
  private includes = 0;
  /** What `onResult` threw, which is the caller's trouble and no failure of a test. */
  private interruption: { thrown: unknown } | undefined;

  constructor(
    private readonly shared: Shared,
    private readonly onResult: (result: TestResult) => void,
  ) {
    this.findCommand = commandFinder(shared.facade);
    this.hasOwnPrint = shared.facade.strict === true && shared.facade.commands.some(({ name }) => name === "print");
  }

  async run(file: string, given: string | undefined): Promise<Totals> {
    try {
      await this.script(await this.load(file, given), openScope(file, this.shared.variables));
    } catch (thrown) {
      this.record({ status: "error", file, line: 0, source: "", failure: { message: messageOf(thrown) } });
    }
    await this.shared.pool.drain();
    if (this.interruption) throw this.interruption.thrown;
    return this.totals;
  }

  call(command: string, args: readonly Argument[]): unknown {
    return this.shared.facade.call(this.findCommand(command), args);
  }

  async read(path: string): Promise<string> {
    const content = await this.shared.files.read(path);
    return typeof content === "string" ? content : decodeScript(content);
  }

  async include(path: string, from: Scope, concurrently: boolean): Promise<void> {
    const { files, pool } = this.shared;
    if (concurrently && pool.size === 0) fail({ message: "executeScript true needs threadPool N before it" });
    const file = files.resolve(path, from.file);
    let depth = 0;
    for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
      if (scope.file === file) throw new ScriptError(`${file} includes itself`);
      enforce("includeDepth", ++depth);
    }
    enforce("includes", Math.max(++this.includes, from.rounds));
    const text = await this.load(file).catch((error: unknown) => {
      throw new ScriptError(`${file}: ${messageOf(error)}`);
    });
    const scope = openScope(file, new Map(), from);
    if (concurrently) pool.add(() => this.script(text, scope));
    else await this.script(text, scope);
  }

  setPoolSize(size: number): void {
    this.shared.pool.size = size;
  }

  spendRepeats(count: number): void {
    enforce("repeats", (this.repeats += count));
  }

  private async load(file: string, given?: string): Promise<string> {
    const text = given ?? (await this.read(file));
    if (commandLines(text).next().done) throw new ScriptError("The script is empty: it has no commands");
    return text;
  }

  private async script(text: string, scope: Scope): Promise<void> {
    for (const joined of commandLines(text)) {
      if (this.stopped || scope.quit) return;
      const warnings = joined.swallowed.map(swallowedWarning);
      let words: readonly Word[] = [];
      let verdict: Partial<TestResult> | undefined;
      try {
        words = substitute(readItems(joined, scope.quote), scope, warnings);
        const result = evaluate(words, scope, this);
        // Scripts that run side by side take turns line by line.
        if (result instanceof Promise || this.shared.pool.size > 0) await result;
      } catch (thrown) {
        verdict = await this.verdictOn(thrown, joined, words);
      }
      this.conclude(joined, scope, warnings, verdict);
    }
  }

  private conclude({ line, source }: JoinedLine, scope: Scope, warnings: string[], verdict?: Partial<TestResult>) {
    const { file, output } = scope;
    scope.output = undefined;
    // `quit` is no test, and neither is an `executeScript` that was cut short.
    if (this.stopped || (scope.quit && !verdict)) return;
    const prints = this.shared.facade.takePrints?.();
    const result: TestResult = prints?.length
      ? { status: "passed", file, line, source, prints }
      : { status: "passed", file, line, source };
    const plain = !verdict && !output && warnings.length === 0;
    this.record(
      plain ? result : { ...result, ...verdict, ...(output && { output }), ...(warnings.length > 0 && { warnings }) },
    );
  }

  private async verdictOn(
    thrown: unknown,
    { source }: JoinedLine,
    words: readonly Word[],
  ): Promise<Partial<TestResult>> {
    const judged = thrown instanceof Failed ? thrown.failure : undefined;
    const hint = hintFor({ source, words, commands: this.shared.facade.commands, failure: judged });
    const message = messageOf(thrown);
    if (thrown instanceof ScriptError) {
      return { status: "error", ...thrown.position, failure: { message, ...(hint && { hint }) } };
    }
    if (thrown instanceof FacadeStopped) return { status: "failed", failure: { message } };
    const failure: Failure = judged ?? { message: `Unexpected error: ${message}` };
    const context = await this.explanation();
    const origin = originOf(thrown);
    const exception = exceptionOf(thrown);
    const notes = {
      ...(exception && { exception }),
      ...(origin && { origin }),
      ...(hint && { hint }),
      ...(context.length > 0 && { context }),
    };
    return { status: "failed", failure: { ...failure, ...notes } };
  }

  private async explanation(): Promise<string[]> {
    try {
      return Array.from(await this.shared.facade.explain(), String);
    } catch (thrown) {
      return [`The facade could not explain this: ${messageOf(thrown)}`];
    }
  }

  private record(result: TestResult): void {
    if (result.status === "passed") this.totals.passed++;
    else {
      this.totals.failed++;
      if (result.status === "error") this.totals.errors++;
      if (result.status === "error" || this.shared.bail) this.stopped = true;
    }
    try {
      this.onResult(result);
    } catch (thrown) {
      this.interruption = { thrown };
      this.stopped = true;
    }
  }
}
