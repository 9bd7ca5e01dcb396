import { fail, Failed, FacadeStopped, messageOf, ScriptError } from "./errors.js";
import { type Eventually, settle } from "./eventually.js";
import type { Argument } from "./facade.js";
import { enforce } from "./limits.js";
import { readBoolean, readInteger, readNumber } from "./param.js";
import type { Scope, Services } from "./scope.js";
import { canQuote } from "./syntax.js";
import { traceOf } from "./trace.js";
import { sameText } from "./values.js";

interface Call {
  /** The built-in's own arguments, with null as the text `null`. */
  readonly args: readonly string[];
  /** Runs the command that follows them. */
  readonly inner: () => Eventually<Argument>;
  readonly scope: Scope;
  readonly services: Services;
}

export interface BuiltIn {
  readonly name: string;
  /** Its parameters, or `any` number of them. */
  readonly params: readonly string[] | "any";
  /** Whether a command follows the parameters. */
  readonly wraps?: true;
  readonly run: (call: Call) => unknown;
}

/** A line reports no more than this, so that `repeat` round `print` cannot fill the memory. */
const OUTPUT_LINES = 10_000;

function report(scope: Scope, text: string): void {
  scope.output ??= [];
  if (scope.output.length < OUTPUT_LINES) scope.output.push(text);
  else scope.output[OUTPUT_LINES] = "(further output is left out)";
}

function need<Value>(value: Value | undefined, wanted: string, text: string): Value {
  return value ?? fail({ message: `Expected ${wanted}, not "${text}"` });
}

/** No built-in judges these, or goes on after them. */
const isFatal = (thrown: unknown) => thrown instanceof ScriptError || thrown instanceof FacadeStopped;

/** Whether the facade threw this, rather than a built-in or the runner. */
const isCommandError = (thrown: unknown) => !(thrown instanceof Failed || isFatal(thrown));

/** Runs the inner command, and judges its result. An error in it is a failure. */
function withResult<Result>({ inner }: Call, expected: string, judge: (actual: string) => Result): Eventually<Result> {
  return settle(
    inner,
    (result) => judge(result ?? "null"),
    (thrown) => {
      if (!isCommandError(thrown)) throw thrown;
      fail({ message: "Unexpected error", expected, actual: `error "${messageOf(thrown)}"` }, thrown);
    },
  );
}

/** The result of an `expect` or an `expectError` that passes, as in the Java EasyAccept. */
const OK = "OK";

function expect(call: Call): Eventually<string> {
  const expected = call.args[0] ?? "";
  return withResult(call, expected, (actual) => {
    if (sameText(actual, expected)) return OK;
    const hint = sameText(actual.trim(), expected.trim()) && { hint: "They differ only in spaces at either end" };
    fail({ message: "Wrong result", expected, actual, ...hint });
  });
}

function expectDifferent(call: Call): Eventually<void> {
  const [unwanted = ""] = call.args;
  const expected = `anything but ${unwanted}`;
  return withResult(call, expected, (actual) => {
    if (sameText(actual, unwanted)) fail({ message: "Wrong result", expected, actual });
  });
}

function expectWithin(call: Call): Eventually<void> {
  const [toleranceText = "", targetText = ""] = call.args;
  const tolerance = need(readNumber(toleranceText), "a number as the tolerance", toleranceText);
  const target = need(readNumber(targetText), "a number to compare with", targetText);
  const expected = `${targetText} ± ${toleranceText}`;
  return withResult(call, expected, (actual) => {
    const value = readNumber(actual.trim()) ?? fail({ message: "The result is not a number", expected, actual });
    // In binary, 1.1 - 1 is a little over 0.1.
    const rounding = tolerance > 0 ? Number.EPSILON * Math.max(Math.abs(value), Math.abs(target)) : 0;
    if (Math.abs(value - target) > tolerance + rounding) fail({ message: "Wrong result", expected, actual });
  });
}

const noError = (result: Argument) => `no error${result ? `, but ${result}` : ""}`;

function expectError({ args, inner }: Call): Eventually<string> {
  const expected = args[0] ?? "";
  return settle(
    inner,
    (result) => fail({ message: "The command should have failed", expected, actual: noError(result) }),
    (thrown) => {
      if (isFatal(thrown)) throw thrown;
      const actual = messageOf(thrown);
      if (!sameText(actual, expected)) fail({ message: "Wrong error", expected, actual }, thrown);
      return OK;
    },
  );
}

async function equalFiles({ args: [first = "", second = ""], services }: Call): Promise<void> {
  const linesOf = async (path: string) => {
    const text = await services.read(path).catch((error: unknown) => fail({ message: `${path}: ${messageOf(error)}` }));
    const lines = text.split(/\r\n?|\n/);
    if (lines.at(-1) === "") lines.pop();
    return lines.map((line) => line.trim().normalize());
  };
  const [a, b] = [await linesOf(first), await linesOf(second)];
  const at = (a.length > b.length ? a : b).findIndex((_, index) => a[index] !== b[index]);
  if (at < 0) return;
  const [expected = "(end of file)", actual = "(end of file)"] = [a[at], b[at]];
  fail({ message: `${first} and ${second} differ at line ${at + 1}`, expected, actual });
}

async function print({ inner, scope }: Call): Promise<Argument> {
  const result = await inner();
  report(scope, result ?? "null");
  return result;
}

async function timeTrace({ inner, scope }: Call): Promise<Argument> {
  const start = performance.now();
  try {
    return await inner();
  } finally {
    report(scope, `${(performance.now() - start).toFixed(3)} ms`);
  }
}

async function stackTrace({ inner, scope }: Call): Promise<Argument> {
  try {
    return await inner();
  } catch (thrown) {
    const trace = traceOf(thrown);
    if (trace !== undefined || isCommandError(thrown)) report(scope, trace ?? messageOf(thrown));
    throw thrown;
  }
}

/** Runs every round even after a failure, and then fails as the first failed round did. */
async function repeat({ args: [countText = ""], inner, scope, services }: Call): Promise<Argument> {
  const count = /^[+-]?\d+$/.test(countText) ? Number(countText) : undefined;
  const rounds = Math.max(0, need(count, "an integer as the number of repeats", countText));
  const outer = scope.rounds;
  enforce("repeats", outer * rounds);
  services.spendRepeats(rounds);
  scope.rounds = outer * rounds;
  let result: Argument = null;
  let first: { thrown: unknown } | undefined;
  try {
    for (let round = 0; round < rounds && !scope.quit && !services.stopped; round++) {
      try {
        result = await inner();
      } catch (thrown) {
        if (isFatal(thrown)) throw thrown;
        if (!first) report(scope, `Round ${round + 1} of ${rounds} was the first to fail`);
        first ??= { thrown };
      }
    }
  } finally {
    scope.rounds = outer;
  }
  if (first) throw first.thrown;
  return result;
}

function executeScript({ args: [newThread = "", file = ""], scope, services }: Call): Promise<void> {
  return services.include(file, scope, need(readBoolean(newThread), "true or false", newThread));
}

function threadPool({ args: [text = ""], services }: Call): void {
  const size = readInteger(text) ?? 0;
  services.setPoolSize(need(size > 0 ? size : undefined, "a positive integer", text));
}

function stringDelimiter({ args: [quote = ""], scope }: Call): void {
  scope.quote = need(canQuote(quote) ? quote : undefined, "one character other than a space, \\, = or #", quote);
}

function quit({ scope }: Call): void {
  scope.quit = true;
}

const ALL: readonly BuiltIn[] = [
  { name: "expect", params: ["TEXT"], wraps: true, run: expect },
  { name: "expectDifferent", params: ["TEXT"], wraps: true, run: expectDifferent },
  { name: "expectWithin", params: ["TOLERANCE", "NUMBER"], wraps: true, run: expectWithin },
  { name: "expectError", params: ["TEXT"], wraps: true, run: expectError },
  { name: "equalFiles", params: ["FILE", "FILE"], run: equalFiles },
  { name: "echo", params: "any", run: ({ args }) => args.join(" ") },
  { name: "print", params: [], wraps: true, run: print },
  { name: "timeTrace", params: [], wraps: true, run: timeTrace },
  { name: "stackTrace", params: [], wraps: true, run: stackTrace },
  { name: "repeat", params: ["N"], wraps: true, run: repeat },
  { name: "executeScript", params: ["NEWTHREAD", "FILE"], run: executeScript },
  { name: "threadPool", params: ["N"], run: threadPool },
  { name: "stringDelimiter", params: ["CHARACTER"], run: stringDelimiter },
  { name: "quit", params: "any", run: quit },
];

/** By name in lower case. */
export const BUILT_INS = new Map(ALL.map((builtIn) => [builtIn.name.toLowerCase(), builtIn]));
