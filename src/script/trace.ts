import { Failed } from "./errors.js";

/** Frames of this runner, of libraries and of the platform, which say nothing about the facade. */
const FOREIGN = /^\s+at .*(?:\bnode:|[\\/]node_modules[\\/]|[\\/]dist[\\/]cli[\\/]|<anonymous>\)$|java\.base\/)/;

/** The stack trace of a facade's error, also where a built-in failed because of it, without the foreign frames. */
export function traceOf(thrown: unknown): string | undefined {
  const error = thrown instanceof Failed ? thrown.cause : thrown;
  const stack = (error as { stack?: unknown } | null | undefined)?.stack;
  if (typeof stack !== "string") return undefined;
  const lines = stack.trimEnd().split(/\r?\n/);
  return lines.filter((line) => !FOREIGN.test(line)).join("\n");
}

/** What a facade's reply said of its error, beside the trace. */
function told(thrown: unknown, field: "exception" | "origin"): string | undefined {
  const error = thrown instanceof Failed ? thrown.cause : thrown;
  const value = (error as { thrownBy?: Record<string, unknown> } | null | undefined)?.thrownBy?.[field];
  return typeof value === "string" ? value : undefined;
}

/** The class of an error from another language. */
export function exceptionOf(thrown: unknown): string | undefined {
  return told(thrown, "exception");
}

/** Where an error was thrown, if its trace is in the manner of JavaScript, Java or Python. */
export function originOf(thrown: unknown): string | undefined {
  if (exceptionOf(thrown) !== undefined) return told(thrown, "origin");
  const trace = traceOf(thrown) ?? "";
  // Node puts the place of a syntax error first, and Python puts the innermost frame last.
  const syntax = /^(.+:\d+)\n[^]*^SyntaxError/m.exec(trace);
  if (syntax?.index === 0) return syntax[1];
  const python = [...trace.matchAll(/^ +File "(.+)", line (\d+)/gm)].at(-1);
  if (python) return python.slice(1).join(":");
  // Compiling a module keeps its lines, but not its columns.
  return /^\s+at (.+)/m.exec(trace)?.[1]?.replace(/(:\d+):\d+(?=\)?$)/, "$1");
}

/** A message, and the place in the user's code that it came from. */
export function withOrigin(message: string, thrown: unknown): string {
  const origin = originOf(thrown);
  const what = [exceptionOf(thrown), message].filter(Boolean).join(": ");
  return origin === undefined ? what : `${what}, at ${origin}`;
}
