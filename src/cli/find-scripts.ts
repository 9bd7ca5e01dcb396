import { fstatSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ScriptError } from "../script/errors.js";
import { isSameFile, kindOf } from "../script/node/files.js";
import { type FoundScripts, placesOf, searchScripts } from "../script/node/find-scripts.js";
import { isReport } from "../script/node/is-report.js";
import { UsageError } from "../script/node/usage-error.js";
import type { RunOptions } from "./run-options.js";

const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));

export function namesScripts(name: string): boolean {
  return placesOf(name, PACKAGE).some(kindOf);
}

/** Whether this run writes the file: as `--out`, unless that would lose a script, or through the shell's `>`. */
function isOutput(path: string, out: string | undefined): boolean {
  if (kindOf(path) !== "file") return false;
  const { dev, ino, size } = statSync(path, { bigint: true });
  if (out !== undefined && isSameFile(path, out)) return size === 0n || isReport(path);
  return [1, 2].some((descriptor) => {
    const stream = fstatSync(descriptor, { bigint: true });
    return stream.isFile() && stream.dev === dev && stream.ino === ino;
  });
}

/** The files that the command line names. */
export function findScripts(names: readonly string[], { facade, facadeCmd, out }: RunOptions): FoundScripts {
  try {
    return searchScripts(names, {
      packageRoot: PACKAGE,
      hasOwnFacade: (facade ?? facadeCmd) !== undefined,
      isOutput: (path) => isOutput(path, out),
    });
  } catch (error) {
    throw error instanceof ScriptError ? new UsageError(error.message) : error;
  }
}
