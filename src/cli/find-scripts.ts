import { fileURLToPath } from "node:url";
import { ScriptError } from "../script/errors.js";
import { kindOf } from "../script/node/files.js";
import { placesOf, scriptsNamed } from "../script/node/find-scripts.js";
import { UsageError } from "./usage-error.js";

const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));

export function namesScripts(name: string): boolean {
  return placesOf(name, PACKAGE).some(kindOf);
}

/** The files that the command line names. */
export function findScripts(names: readonly string[]): string[] {
  try {
    return names.flatMap((name) => scriptsNamed(name, PACKAGE));
  } catch (error) {
    throw error instanceof ScriptError ? new UsageError(error.message) : error;
  }
}
