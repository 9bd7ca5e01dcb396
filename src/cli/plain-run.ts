import { reportingUsageErrors } from "./output.js";
import { RUN_DEFAULTS } from "./run-options.js";
import { runScripts } from "./run-scripts.js";

/**
 * `run` with no options, which is the main job. It is built as one CommonJS file without commander, because that
 * starts in half the time.
 */
export function plainRun(names: readonly string[]): Promise<void> {
  return reportingUsageErrors(async () => {
    process.exitCode = await runScripts(names, RUN_DEFAULTS);
  });
}
