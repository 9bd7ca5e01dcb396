import { isAbsolute, join } from "node:path";
import { glob, isDynamicPattern } from "tinyglobby";
import { isJava } from "../script/node/facade-kind.js";
import { kindOf } from "../script/node/files.js";
import { isModuleName } from "../script/node/load-module.js";
import { UsageError } from "../script/node/usage-error.js";
import { listed, Problem } from "./problem.js";

/** How the teacher names the facade of every submission. */
export interface FacadeName {
  /** A path or a pattern within a submission; or with `classpath`, a Java class. */
  readonly facade: string;
  readonly classpath?: string;
}

const isFileName = (name: string) => /\.(java|py)$/.test(name) || isModuleName(name);

function isClassName(name: FacadeName): boolean {
  return isJava(name) && !isFileName(name.facade) && !isDynamicPattern(name.facade);
}

/** Throws a `UsageError` for a name that no submission could satisfy. */
export function checkFacadeName(name: FacadeName): void {
  const { facade } = name;
  if (isAbsolute(facade) || facade.split("/").includes("..")) {
    throw new UsageError(`--facade ${facade}: give a path or a pattern within each submission, as in src/Facade.java`);
  }
  if (!isFileName(facade) && !isDynamicPattern(facade) && !isClassName(name)) {
    throw new UsageError(
      `--facade ${facade}: name a Java, Python, JavaScript or TypeScript file, or a Java class with --classpath`,
    );
  }
}

async function matchesOf(pattern: string, cwd: string): Promise<string[]> {
  const options = { cwd, expandDirectories: false, followSymbolicLinks: false, ignore: "**/node_modules/**" };
  return (await glob(pattern, options)).filter(isFileName).sort();
}

/** The files at any depth in a folder that could be the facade, or its source. */
export function candidatesIn(folder: string, name: FacadeName): Promise<string[]> {
  const path = isClassName(name) ? `${name.facade.replaceAll(".", "/")}.java` : name.facade;
  return matchesOf(`**/${path.replace(/^(\.|\*\*)\//, "")}`, folder);
}

/** The facade of the project in a folder, as `openOwnFacade` takes it. Throws a `Problem` unless there is just one. */
export async function facadeIn(folder: string, name: FacadeName): Promise<string> {
  const { facade } = name;
  if (isClassName(name) || kindOf(join(folder, facade)) === "file") return facade;
  const matches = await matchesOf(facade, folder);
  if (matches.length > 1) throw new Problem(`${matches.length} files match ${facade}: ${listed(matches)}`);
  if (matches[0] !== undefined) return matches[0];
  const elsewhere = await matchesOf(`**/${facade.split("/").at(-1) ?? ""}`, folder);
  throw new Problem(`No file matches ${facade}${elsewhere.length > 0 ? `. There is ${listed(elsewhere)}` : ""}`);
}
