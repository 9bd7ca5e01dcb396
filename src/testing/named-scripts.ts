import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { kindOf, scriptsAt } from "../script/node/files.js";

const SCRIPTS = "acceptance-scripts";

/** The scripts that a name stands for, each with its test's title. They are looked for as on the command line. */
export function scriptsNamed(name: string): (readonly [title: string, path: string])[] {
  const local = [name, join(SCRIPTS, name)].find(kindOf);
  const home = local === undefined ? packagedScripts() : undefined;
  if (home === undefined || !kindOf(join(home, name))) return scriptsAt(local ?? name).map((path) => [path, path]);
  return scriptsAt(join(home, name)).map((path) => [relative(home, path), path]);
}

function packagedScripts(): string | undefined {
  try {
    return join(dirname(createRequire(resolve("package.json")).resolve("monopoly-accept/package.json")), SCRIPTS);
  } catch {
    return undefined;
  }
}
