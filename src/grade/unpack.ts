import { mkdir, readdir } from "node:fs/promises";
import { delimiter, join } from "node:path";
import type { Allowance } from "./allowance.js";
import { copyInto } from "./copy.js";
import { isArchive, isDocument } from "./file-kinds.js";
import { candidatesIn, type FacadeName } from "./find-facade.js";
import { listed, Problem } from "./problem.js";
import type { Submission } from "./submissions.js";
import { unzip } from "./unzip.js";

/** What the teacher has said of a project's folders. */
interface Layout extends FacadeName {
  readonly build?: string;
}

const DEEPEST_ARCHIVE = 3;

/** The first folder of a path, or of a class's package. */
const topOf = (path: string) => path.replace(/^\.\//, "").split(/[/.]/)[0];

async function contentsOf(folder: string) {
  const all = await readdir(folder, { withFileTypes: true });
  const entries = all.filter(({ name }) => !name.startsWith("."));
  return {
    folders: entries.filter((entry) => entry.isDirectory()).map(({ name }) => name),
    files: entries.filter((entry) => entry.isFile() && !isDocument(entry.name)).map(({ name }) => name),
  };
}

/** Goes down through each folder that holds only documents and one other, unless that is the project's own. */
async function unwrapped(folder: string, name: FacadeName): Promise<string> {
  const { folders, files } = await contentsOf(folder);
  const [only, second] = folders;
  const own = ["src", ...(name.classpath?.split(delimiter).map(topOf) ?? [])];
  if (only === undefined || second !== undefined || files.length > 0 || own.includes(only)) return folder;
  const inner = join(folder, only);
  // Zipping a project that is named like its package gives game/game/Facade.java, or game/src.
  const isPackage =
    only === topOf(name.facade) && !(await contentsOf(inner)).folders.some((each) => [only, ...own].includes(each));
  return isPackage ? folder : unwrapped(inner, name);
}

/** The archive that a folder only wraps. Beside a project, an archive is a library or a backup. */
async function archiveIn(folder: string, name: FacadeName): Promise<string | undefined> {
  const { folders, files } = await contentsOf(folder);
  const archives = files.filter(isArchive).sort();
  if (archives.length === 0 || folders.includes("src") || (await candidatesIn(folder, name)).length > 0)
    return undefined;
  if (archives.length > 1) throw new Problem(`It holds ${archives.length} archives, not one: ${listed(archives)}`);
  return archives[0];
}

/**
 * Where a pattern finds the facade at any depth, the project is the folder that has its `src`, as in a workspace. A build
 * or a class path starts at the top, where Gradle and Maven keep their own files.
 */
async function projectIn(folder: string, layout: Layout): Promise<string> {
  const { facade, build, classpath } = layout;
  if (!facade.startsWith("**/") || (build ?? classpath) !== undefined) return folder;
  const [only = "", second] = await candidatesIn(folder, layout);
  const project = /^(.*?)(^|\/)src\//s.exec(only)?.[1];
  return project && second === undefined && !facade.includes(project) ? join(folder, project) : folder;
}

/**
 * Makes a submission's own copy, somewhere in the folder `work`, and gives the folder of the project in it.
 *
 * @throws {@link Problem} if it cannot be read, or is too large.
 */
export async function unpack({ parts }: Submission, work: string, name: Layout, allowance: Allowance): Promise<string> {
  let copy = join(work, "copy");
  for (const { path, fileName } of parts) {
    if (fileName === undefined) await copyInto(path, copy, allowance);
    else if (isArchive(fileName)) await unzip(path, copy, allowance);
    else {
      await mkdir(copy, { recursive: true });
      await copyInto(path, join(copy, fileName), allowance);
    }
  }
  for (let depth = 1; ; depth++) {
    const folder = await unwrapped(copy, name);
    const archive = await archiveIn(folder, name);
    if (archive === undefined) return projectIn(folder, name);
    if (depth > DEEPEST_ARCHIVE) throw new Problem("It holds too many levels of zips within zips");
    copy = join(work, `copy-${depth}`);
    await unzip(join(folder, archive), copy, allowance);
  }
}
