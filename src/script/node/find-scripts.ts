import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { closest } from "../../kit/suggest.js";
import { ScriptError } from "../errors.js";
import { isScriptName, kindOf, namesIn, scriptsAt } from "./files.js";

const FOLDER = "acceptance-scripts";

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

/** Where a name is looked for, in order: as given, in ./acceptance-scripts, and in that folder of the package. */
export function placesOf(name: string, packageRoot: string | undefined): string[] {
  if (isAbsolute(name) || name === "") return [name];
  return [name, join(FOLDER, name), ...(packageRoot === undefined ? [] : [nearby(join(packageRoot, FOLDER, name))])];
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

/** The scripts that a name stands for. Throws `ScriptError` if there is none. */
export function scriptsNamed(name: string, packageRoot: string | undefined): string[] {
  const places = placesOf(name, packageRoot);
  for (const place of places) {
    const matches = matchesOf(place);
    if (matches.length > 0) return matches.flatMap(scriptsAt);
  }
  const neighbours = places.flatMap((place) => scriptNamesIn(dirname(place)));
  const near = closest(isScriptName(name) ? basename(name) : `${basename(name)}.txt`, neighbours);
  const where = places.length > 1 ? ` here, in ./${FOLDER} or among the package's scripts` : "";
  throw new ScriptError(`${name}: no such script or folder${where}${near ? `. Did you mean ${near}?` : ""}`);
}
