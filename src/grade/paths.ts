import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Where a path really leads, also if its last parts do not exist yet. */
export function realPath(given: string): string {
  const path = resolve(given);
  if (existsSync(path)) return realpathSync(path);
  return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
}

/** Whether `path` is `place` or lies below it. Links are not followed. */
export function isWithin(place: string, path: string): boolean {
  const way = relative(place, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The way from a folder to a path, written the same on every system. */
export function nameFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/");
}

/** The deepest folder that holds all of these absolute paths. */
export function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0] ?? "");
  while (folder !== dirname(folder) && !paths.every((path) => isWithin(folder, dirname(path)))) {
    folder = dirname(folder);
  }
  return folder;
}
