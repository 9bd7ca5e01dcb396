import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { closest } from "../kit/suggest.js";
import { ScriptError } from "../script/errors.js";
import { isScriptName, kindOf, namesIn, scriptsAt } from "../script/node/files.js";
import { UsageError } from "./usage-error.js";

const LOCAL = "acceptance-scripts";
const PACKAGED = fileURLToPath(new URL("../../acceptance-scripts", import.meta.url));

function scriptNamesIn(folder: string): string[] {
  try {
    return namesIn(folder).filter(isScriptName);
  } catch {
    return [];
  }
}

/** Reports then read the same on every machine that has the package installed in its project. */
function nearby(path: string): string {
  const shorter = relative(".", path);
  return shorter.startsWith("..") ? path : shorter;
}

function placesOf(name: string): string[] {
  return isAbsolute(name) || name === "" ? [name] : [name, join(LOCAL, name), nearby(join(PACKAGED, name))];
}

export function namesScripts(name: string): boolean {
  return placesOf(name).some(kindOf);
}

/** The path, if it exists, or else the scripts that a `*` in its last part stands for. Windows leaves those to us. */
function matchesOf(path: string): string[] {
  if (kindOf(path)) return [path];
  if (!basename(path).includes("*")) return [];
  const pattern = new RegExp(
    `^${basename(path)
      .replace(/[^\w*]/g, "\\$&")
      .replace(/\*+/g, ".*")}$`,
    "i",
  );
  return scriptNamesIn(dirname(path)).flatMap((name) => (pattern.test(name) ? [join(dirname(path), name)] : []));
}

function locate(name: string): string[] {
  const places = placesOf(name);
  for (const place of places) {
    const matches = matchesOf(place);
    if (matches.length > 0) return matches;
  }
  const neighbours = places.flatMap((place) => scriptNamesIn(dirname(place)));
  const near = closest(isScriptName(name) ? basename(name) : `${basename(name)}.txt`, neighbours);
  const where = places.length > 1 ? ` here, in ./${LOCAL} or among the package's scripts` : "";
  throw new UsageError(`${name}: no such script or folder${where}${near ? `. Did you mean ${near}?` : ""}`);
}

/** The files that the command line names: as given, else in ./acceptance-scripts, else among the package's own. */
export function findScripts(names: readonly string[]): string[] {
  try {
    return names.flatMap(locate).flatMap(scriptsAt);
  } catch (error) {
    throw error instanceof ScriptError ? new UsageError(error.message) : error;
  }
}
