import { closeSync, openSync, readSync, statSync } from "node:fs";
import { decodeScript } from "../decode.js";

const HEAD_BYTES = 4096;

/** How the pretty, JUnit, JSON and Gradescope reports begin. Warnings come first where standard error went to the same file. */
const OPENING =
  /^(warning: .*\r?\n)*(Running against .+\r?\n(warning: |\r?\n)|<\?xml .*\r?\n<testsuites |\{"version":\d+,"facade":|\{\r?\n {2}"output_format":)/;

/** Whether a file holds the report of a run, whatever its name. One that cannot be read is left for the runner to explain. */
export function isReport(path: string): boolean {
  let descriptor: number | undefined;
  try {
    // What is read from a pipe is gone.
    if (!statSync(path).isFile()) return false;
    descriptor = openSync(path, "r");
    const head = new Uint8Array(HEAD_BYTES);
    return OPENING.test(decodeScript(head.subarray(0, readSync(descriptor, head))));
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
