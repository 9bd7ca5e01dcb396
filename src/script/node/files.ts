import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { attempt } from "../../kit/attempt.js";
import { decodeScript } from "../decode.js";
import { messageOf, ScriptError } from "../errors.js";
import { enforce } from "../limits.js";
import type { Files } from "../scope.js";

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "No such file or folder",
  ENOTDIR: "No such file or folder",
  EISDIR: "This is a folder, not a file",
  EACCES: "Permission denied",
};

/** A file-system error in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

/** A pipe or a device has no size to check beforehand, and may never end. */
function readStream(descriptor: number): Uint8Array {
  const chunks: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(65_536);
  for (let total = 0, size; (size = readSync(descriptor, buffer)) > 0;) {
    enforce("fileBytes", (total += size));
    chunks.push(Buffer.from(buffer.subarray(0, size)));
  }
  return Buffer.concat(chunks);
}

/** Scripts written on Windows separate folders with backslashes. */
function portable(path: string): string {
  return path.includes("\\") && !kindOf(path) ? path.replaceAll("\\", "/") : path;
}

function readBytes(path: string): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(portable(path), "r");
    const stats = fstatSync(descriptor);
    enforce("fileBytes", stats.size);
    return stats.isFile() ? readFileSync(descriptor) : readStream(descriptor);
  } catch (error) {
    throw new ScriptError(reasonOf(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The files of this machine. */
export const nodeFiles: Files = {
  read: readBytes,
  resolve: (path, from) => (isAbsolute(path) ? normalize(path) : join(dirname(from), portable(path))),
};

/** A file's text, in any encoding that a script may have. Throws `ScriptError` with the cause. */
export function readText(path: string): string {
  return decodeScript(readBytes(path));
}

/** Whether both exist, and are one. */
export function isSameFile(one: string, other: string): boolean {
  return !!kindOf(one) && !!kindOf(other) && realpathSync(one) === realpathSync(other);
}

export function kindOf(path: string): "file" | "folder" | undefined {
  return attempt(() => (statSync(path).isDirectory() ? "folder" : "file"));
}

export function isScriptName(name: string): boolean {
  return /\.(txt|easy)$/i.test(name);
}

/** Sorts `us2` before `us10`, and `us1` before `us1_1`, the same in every locale. */
function naturalKey(name: string): string {
  const stem = name.replace(/\.(txt|easy)$/i, "").toLowerCase();
  return `${stem.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`;
}

/** What a folder holds, in natural order, without hidden entries and node_modules. */
export function namesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && name !== "node_modules");
  return names.sort((a, b) => (naturalKey(a) < naturalKey(b) ? -1 : 1));
}

/** The scripts in a folder, at any depth. Links are followed once. */
function scriptsBelow(folder: string, seen = new Set<string>()): string[] {
  try {
    const real = realpathSync(folder);
    if (seen.has(real)) return [];
    seen.add(real);
    const paths = namesIn(folder).map((name) => join(folder, name));
    return paths.flatMap((path) =>
      kindOf(path) === "folder" ? scriptsBelow(path, seen) : isScriptName(path) ? path : [],
    );
  } catch (error) {
    if (error instanceof ScriptError) throw error;
    throw new ScriptError(`${(error as NodeJS.ErrnoException).path ?? folder}: ${reasonOf(error)}`);
  }
}

/** The script at `path`, or the scripts below it. Throws `ScriptError` if there is none. */
export function scriptsAt(path: string): string[] {
  const kind = kindOf(path);
  if (!kind) throw new ScriptError(`${path}: no such script or folder`);
  const scripts = kind === "file" ? [normalize(path)] : scriptsBelow(path);
  if (scripts.length === 0) throw new ScriptError(`${path}: this folder has no .txt or .easy scripts`);
  return scripts;
}

/** The first of `stem.ext`, `stem-2.ext` and so on that is free, or that may be replaced. */
export function freePath(stem: string, extension: string, mayReplace?: (path: string) => boolean | undefined): string {
  for (let count = 1; ; count++) {
    const path = `${stem}${count === 1 ? "" : `-${count}`}${extension}`;
    if (!existsSync(path) || mayReplace?.(path)) return path;
  }
}
