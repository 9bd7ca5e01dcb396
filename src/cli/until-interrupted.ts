import { runInNewContext } from "node:vm";
import { isRecord } from "../kit/json.js";
import { writeAll } from "./output.js";

/** How long to wait for the Ctrl+C that npx passes on, after the one from the terminal. */
const ECHO_MS = 100;

/**
 * Does synchronous work, which Ctrl+C stops wherever it is, with no `catch` or `finally` run. A listener for the signal
 * would not be called until the work was over. Gives nothing if it was stopped, and then ignores any further Ctrl+C.
 */
export function untilInterrupted<Result>(work: () => Result): Result | undefined {
  // Node has no handler for a moment after a run is stopped, so an outer run is there to take the second signal.
  const done = breakable(() => {
    const inner = breakable(() => ({ result: work() }));
    if (!inner) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ECHO_MS);
    return inner;
  });
  if (done) return done.result;
  process.on("SIGINT", () => undefined);
  bypassStreams();
  return undefined;
}

/** A stream that was stopped in the middle of a write waits for that write for ever, and holds back all later ones. */
function bypassStreams(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (text) => {
      writeAll(stream.fd, "the output", String(text));
      return true;
    };
  }
}

function breakable<Result>(work: () => Result): Result | undefined {
  try {
    return runInNewContext("work()", { work }, { breakOnSigint: true, displayErrors: false }) as Result;
  } catch (error) {
    if (isRecord(error) && error.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") return undefined;
    throw error;
  }
}
