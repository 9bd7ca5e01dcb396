import { originOf } from "../script/trace.js";
import { complain } from "./output.js";

/**
 * Does the process's one job, and sees that exit code 0 means success. Node by itself exits with 0 when all that is left
 * is a promise that never settles, and a user's module may call `process.exit(0)` at any time.
 */
export async function mustFinish(job: () => Promise<void>): Promise<void> {
  let result: typeof process.exitCode = undefined;
  process.on("exit", (code) => {
    if (code !== 0) return;
    process.exitCode = result ?? 2;
    if (result !== undefined) return;
    // `process.exit` calls this listener, so its caller is on the stack.
    const caller = originOf(new Error());
    const cause = caller ? `${caller} called process.exit` : "A promise never settled, or process.exit was called,";
    complain(`error: ${cause} before the work was done`);
  });
  await job();
  result = process.exitCode ?? 0;
}
