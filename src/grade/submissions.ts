import { basename, join, resolve } from "node:path";
import { glob, isDynamicPattern } from "tinyglobby";
import { attempt } from "../kit/attempt.js";
import { kindOf, namesIn } from "../script/node/files.js";
import { UsageError } from "../script/node/usage-error.js";
import { isArchive, isLitter } from "./file-kinds.js";
import { candidatesIn, type FacadeName } from "./find-facade.js";
import { commonFolder, nameFrom, realPath } from "./paths.js";

interface Part {
  /** Absolute. */
  readonly path: string;
  /** What the student called it. A folder has none. */
  readonly fileName?: string;
}

/** One student's work. */
export interface Submission {
  /** No other has the same. */
  readonly name: string;
  /** A folder, an archive, or loose files. */
  readonly parts: readonly Part[];
}

/** Canvas names each file `student_[LATE_]userId_fileId_name`, and adds `-1` to a name that is handed in again. */
const CANVAS = /^([^_]+_(?:LATE_|late_)?\d{3,})_\d{3,}_(.+?)(?:-\d+)?(\.\w+)$/;
const MOODLE = /_\d+_assignsubmission_/;

const order = new Intl.Collator("en", { numeric: true });
const childrenOf = (folder: string) => (attempt(() => namesIn(folder)) ?? []).map((name) => join(folder, name));
const isArchiveFile = (path: string) => isArchive(path) && kindOf(path) === "file";

/** The path, or what it matches if the shell has left a pattern to us. */
async function pathsOf(given: string): Promise<string[]> {
  if (kindOf(given)) return [resolve(given)];
  const pattern = process.platform === "win32" ? given.replaceAll("\\", "/") : given;
  if (!isDynamicPattern(pattern)) throw new UsageError(`${given}: no such folder or zip`);
  const paths = await glob(pattern, { onlyFiles: false, expandDirectories: false, absolute: true });
  if (paths.length === 0) throw new UsageError(`${given}: nothing matches this pattern`);
  return paths.map((path) => resolve(path));
}

/** Whether a folder holds the work of several students, and is not one project. */
async function holdsClass(folder: string, facade: FacadeName): Promise<boolean> {
  if (kindOf(join(folder, "src")) || MOODLE.test(basename(folder))) return false;
  let count = 0;
  for (const path of childrenOf(folder)) {
    const isNamedBySite = [CANVAS, MOODLE].some((pattern) => pattern.test(basename(path)));
    const isPacked = [path, ...childrenOf(path)].some(isArchiveFile);
    if (isNamedBySite || isPacked || (kindOf(path) === "folder" && (await candidatesIn(path, facade)).length > 0))
      count++;
    if (count > 1) return true;
  }
  return false;
}

/** Joins the loose files of each Canvas student. Those beside an archive, such as a report, are left out. */
function grouped(paths: readonly string[]): Submission[] {
  const studentOf = (path: string) => {
    const student = kindOf(path) === "file" ? CANVAS.exec(basename(path))?.[1] : undefined;
    return student && join(path, "..", student);
  };
  const packed = new Set(paths.filter(isArchive).map(studentOf));
  const groups = new Map<string, { name: string; parts: Part[] }>();
  for (const path of paths) {
    const student = isArchive(path) ? undefined : studentOf(path);
    if (student && packed.has(student)) continue;
    const name = basename(path);
    const fileName = student ? name.replace(CANVAS, "$2$3") : name;
    const isFolder = kindOf(path) === "folder";
    const key = student ? `${student}/` : path;
    const group = groups.get(key) ?? { name: isFolder ? name : basename(key).replace(/(?<=.)\.zip$/i, ""), parts: [] };
    groups.set(key, group);
    group.parts.push(isFolder ? { path } : { path, fileName });
  }
  return [...groups.values()].map(({ name, parts }) => ({ name: name.normalize(), parts }));
}

/** Submissions that share a name are called by as much of their paths as tells them apart. */
function toldApart(submissions: readonly Submission[]): Submission[] {
  const pathOf = ({ parts }: Submission) => parts[0]?.path ?? "";
  return submissions.map((submission) => {
    const namesakes = submissions.filter(({ name }) => name === submission.name).map(pathOf);
    if (namesakes.length === 1) return submission;
    return { ...submission, name: nameFrom(commonFolder(namesakes), pathOf(submission)) };
  });
}

/**
 * The submissions that a command line names, in the order of their names. One folder by itself stands for the
 * submissions in it, if it holds several.
 *
 * @param isTeachers Whether a path is no student's, as the scripts are when `*` takes them in.
 * @throws {@link UsageError} if a name stands for nothing.
 */
export async function findSubmissions(
  names: readonly string[],
  facade: FacadeName,
  isTeachers: (path: string) => boolean = () => false,
): Promise<Submission[]> {
  const named = (await Promise.all(names.map(pathsOf))).flat();
  const [only = ""] = named;
  const isClass = named.length === 1 && kindOf(only) === "folder" && (await holdsClass(only, facade));
  const paths = (isClass ? childrenOf(only) : named).filter((path) => !isLitter(basename(path)) && !isTeachers(path));
  const distinct = new Map(paths.toSorted(order.compare).map((path) => [realPath(path), path]));
  if (distinct.size === 0) throw new UsageError(`${names.join(" ")}: there is no submission here`);
  return toldApart(grouped([...distinct.values()])).sort((one, other) => order.compare(one.name, other.name));
}
