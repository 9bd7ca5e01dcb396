import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** A file's name as people type or drop it into a terminal: perhaps in quotes, perhaps from `~`. */
export function typedPath(answer: string): string {
  const path = answer.replace(/^(["'])(.*)\1$/, "$2");
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path;
}

/** Throws with the cause unless a plain file can be put here. Folders that are missing would be made. */
export function checkWritable(path: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile())
    throw new Error(old.isDirectory() ? "This is a folder, not a file" : "This is not a plain file");
  let nearest = resolve(path);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  accessSync(nearest, constants.W_OK);
}

/** The file is either as it was or whole, whenever the process stops. */
export function writeAtomically(path: string, text: string): void {
  checkWritable(path);
  const target = existsSync(path) ? realpathSync(path) : resolve(path);
  const old = statSync(target, { throwIfNoEntry: false });
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, text, { flush: true, mode: old?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
