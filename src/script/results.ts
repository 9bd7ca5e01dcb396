import type { Failure } from "./errors.js";

/** The result of one top-level command. */
export interface TestResult {
  /** `error` is a script that cannot be run further. It counts as a failure, and ends the file. */
  readonly status: "passed" | "failed" | "error";
  /** The script that holds the command, which may be an included one. */
  readonly file: string;
  /** The command's first line, or 0 for an error that concerns the whole file. */
  readonly line: number;
  /** Where a line cannot be parsed. */
  readonly column?: number;
  /** The command as written, with continued lines joined. */
  readonly source: string;
  /** Why it failed. Absent if it passed. */
  readonly failure?: Failure;
  /** What `print`, `timeTrace` and `stackTrace` report. */
  readonly output?: readonly string[];
  /** What a Java or Python facade printed during the command. */
  readonly prints?: readonly string[];
  /** Problems that are not failures, such as an undefined variable. */
  readonly warnings?: readonly string[];
}

/** The tests of one script, with those of the scripts that it includes. */
export interface Totals {
  passed: number;
  /** Includes `errors`. */
  failed: number;
  /** How many of the failures are errors in a script. */
  errors: number;
}

/** `file:line:column`, as far as they are known. */
export function placeOf({ file, line, column }: TestResult): string {
  return [file, line, column].filter(Boolean).join(":");
}

/** A failure in words, as every report gives it. */
export function failureLines({ message, expected, actual, exception, origin, hint, context = [] }: Failure): string[] {
  const thrown = [exception, origin && `at ${origin}`].filter(Boolean).join(" ");
  return [
    message,
    ...(expected === undefined ? [] : [`expected: ${expected}`]),
    ...(actual === undefined ? [] : [`actual:   ${actual}`]),
    ...(thrown === "" ? [] : [thrown]),
    ...(hint === undefined ? [] : [`hint: ${hint}`]),
    ...context,
  ];
}
