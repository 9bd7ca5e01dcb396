import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { attempt } from "../../kit/attempt.js";
import { closest } from "../../kit/suggest.js";
import { ScriptError } from "../errors.js";
import { isSameFile, isScriptName, kindOf, namesIn, scriptsAt } from "./files.js";
import { isReport } from "./is-report.js";

const FOLDER = "acceptance-scripts";

const scriptNamesIn = (folder: string) => attempt(() => namesIn(folder).filter(isScriptName)) ?? [];
const folderNamesIn = (folder: string) =>
  attempt(() => namesIn(folder).filter((name) => kindOf(join(folder, name)) === "folder")) ?? [];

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
  const escaped = basename(path).replace(/[^\w*]/g, "\\$&");
  const pattern = new RegExp(`^${escaped.replace(/\*+/g, ".*")}$`, "i");
  return scriptNamesIn(dirname(path)).flatMap((name) => (pattern.test(name) ? [join(dirname(path), name)] : []));
}

/** The first place that has the name, and its files there. */
function locate(name: string, packageRoot: string | undefined): { place: string; files: string[] } {
  const places = placesOf(name, packageRoot);
  for (const place of places) {
    const matches = matchesOf(place);
    if (matches.length > 0) return { place, files: matches.flatMap(scriptsAt) };
  }
  const neighbours = places.flatMap((place) => scriptNamesIn(dirname(place)));
  const near = isScriptName(name)
    ? closest(basename(name), neighbours)
    : (closest(basename(name), folderNamesIn(dirname(name))) ?? closest(`${basename(name)}.txt`, neighbours));
  const where = places.length > 1 ? ` here, in ./${FOLDER} or among the package's scripts` : "";
  throw new ScriptError(`${name}: no such script or folder${where}${near ? `. Did you mean ${near}?` : ""}`);
}

function fallbackWarning(name: string, place: string, packageRoot: string | undefined): string {
  const isOurs = packageRoot !== undefined && isSameFile(dirname(place), dirname(join(packageRoot, FOLDER, name)));
  return `${name} is not in this folder, so this run uses ${isOurs ? "monopoly-accept's own: " : ""}${place}`;
}

interface Search {
  readonly packageRoot: string | undefined;
  /** Whether the facade is the user's, who may not expect it to be judged by scripts from another place. */
  readonly hasOwnFacade?: boolean;
  /** Whether this very run writes the file. It is left out with no warning, even if named, as a shell's `*` does. */
  readonly isOutput?: (path: string) => boolean;
}

export interface FoundScripts {
  readonly scripts: string[];
  /** How the scripts differ from what the names seem to say. To be told before anything else. */
  readonly warnings: string[];
}

const notAScript = (name: string) => new ScriptError(`${name}: this is a report of a run, not a script`);

/** The scripts that the names stand for, without the reports among them. Throws `ScriptError` if a name has none. */
export function searchScripts(names: readonly string[], { packageRoot, hasOwnFacade, isOutput }: Search): FoundScripts {
  const scripts: string[] = [];
  const fallbacks = new Set<string>();
  const reports = new Set<string>();
  for (const name of names) {
    const { place, files } = locate(name, packageRoot);
    if (hasOwnFacade && place !== name) fallbacks.add(fallbackWarning(name, place, packageRoot));
    const isOneFile = kindOf(place) === "file";
    const before = scripts.length;
    for (const file of files.filter((each) => !isOutput?.(each))) {
      if (!isReport(file)) scripts.push(file);
      else if (isOneFile) throw notAScript(place);
      else reports.add(`${file} is left out: it is a report of a run, not a script`);
    }
    if (!isOneFile && scripts.length === before) {
      throw new ScriptError(`${place}: this holds only reports of earlier runs, and no scripts`);
    }
  }
  if (names[0] !== undefined && scripts.length === 0) throw notAScript(names[0]);
  return { scripts, warnings: [...fallbacks, ...reports] };
}
