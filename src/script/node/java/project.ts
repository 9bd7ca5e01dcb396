// What belongs to a Java project, as found from its facade's file. Ant, Maven, Eclipse and NetBeans folders all fit.
import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { attempt } from "../../../kit/attempt.js";
import { readText } from "../files.js";

export interface Source {
  readonly path: string;
  /** Where its package says that it is, as `game/Facade.java`. */
  readonly name: string;
  readonly text: string;
}

export interface Project {
  readonly className: string;
  /** The facade's first. */
  readonly sources: readonly Source[];
  readonly jars: readonly string[];
  /** Where the program finds its other files through the class path. */
  readonly resources: readonly string[];
}

/** A facade with no package may lie in a folder that holds far more than its project. */
const MOST_ENTRIES = 20_000;

/** @param path The facade's file, as an absolute path. */
export function projectOf(path: string): Project {
  const facade = sourceAt(path);
  const root = sourceRoot(facade);
  const isInPlace = (source: Source) =>
    relative(root, source.path).split(sep).join("/").toLowerCase() === source.name.toLowerCase();
  const found = filesBelow(root, /(?<!(module|package)-info)\.java$/).flatMap(
    (file) => attempt(() => sourceAt(file)) ?? [],
  );
  // Beside a facade that is where its package says, one that is not is a stray copy, or of another project.
  const others = found.filter(
    (source) => !isInPlace(facade) || isInPlace(source) || dirname(source.path) === dirname(path),
  );
  const byName = new Map([facade, ...others].toReversed().map((source) => [source.name, source]));

  const home = root.replace(/[\\/]src([\\/]main[\\/]java)?$/, "");
  const inFolders = ["lib", "libs"].flatMap((folder) => filesBelow(join(home, folder), /\.jar$/));
  const loose = (attempt(() => readdirSync(home)) ?? []).filter((name) => /^[^.].*\.jar$/.test(name));
  return {
    className: facade.name.replace(/\.java$/, "").replaceAll("/", "."),
    sources: [facade, ...[...byName.values()].filter((source) => source !== facade)],
    jars: [...inFolders, ...loose.map((name) => join(home, name))],
    resources: [root, join(home, "src", "main", "resources")],
  };
}

function sourceAt(path: string): Source {
  const text = readText(path);
  const declared =
    /^\s*package\s+([\p{L}\p{N}_$.\s]+);/u.exec(text.replace(/\/\*[^]*?(\*\/|$)|\/\/.*/g, " "))?.[1] ?? "";
  return { path, name: [...declared.split(/[.\s]+/).filter(Boolean), basename(path)].join("/"), text };
}

/** As far up from the file as its folders spell its package. */
function sourceRoot({ path, name }: Source): string {
  let root = dirname(path);
  for (const folder of name.split("/").slice(0, -1).toReversed()) {
    if (basename(root).toLowerCase() !== folder.toLowerCase()) break;
    root = dirname(root);
  }
  return root;
}

/** The nearest first, without hidden files, and without following a link to a folder or a source. */
function filesBelow(root: string, wanted: RegExp): string[] {
  const [folders, files] = [[root], [] as string[]];
  let seen = 0;
  for (const folder of folders) {
    const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
    for (const entry of entries.toSorted((one, other) => (one.name < other.name ? -1 : 1))) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (wanted.test(entry.name) && (entry.isFile() || (entry.isSymbolicLink() && entry.name.endsWith(".jar"))))
        files.push(join(folder, entry.name));
    }
    if ((seen += entries.length) > MOST_ENTRIES) break;
  }
  return files;
}
