import { readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { closest } from "../kit/suggest.js";
import { ScriptError } from "../script/errors.js";
import { isScriptName, kindOf, scriptsAt } from "../script/node/files.js";
import { UsageError } from "./usage-error.js";

const LOCAL = "acceptance-scripts";
const PACKAGED = fileURLToPath(new URL("../../acceptance-scripts", import.meta.url));

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter(isScriptName);
  } catch {
    return [];
  }
}

function placesOf(name: string): string[] {
  return isAbsolute(name) || name === "" ? [name] : [name, join(LOCAL, name), join(PACKAGED, name)];
}

export function namesScripts(name: string): boolean {
  return placesOf(name).some(kindOf);
}

function locate(name: string): string {
  const places = placesOf(name);
  const found = places.find(kindOf);
  if (found !== undefined) return found;
  const neighbours = places.flatMap((place) => namesIn(dirname(place)));
  const near = closest(isScriptName(name) ? basename(name) : `${basename(name)}.txt`, neighbours);
  const where = places.length > 1 ? ` here, in ./${LOCAL} or among the package's scripts` : "";
  throw new UsageError(`${name}: no such script or folder${where}${near ? `. Did you mean ${near}?` : ""}`);
}

/** The files that the command line names: as given, else in ./acceptance-scripts, else among the package's own. */
export function findScripts(names: readonly string[]): string[] {
  try {
    return names.flatMap((name) => scriptsAt(locate(name)));
  } catch (error) {
    throw error instanceof ScriptError ? new UsageError(error.message) : error;
  }
}
