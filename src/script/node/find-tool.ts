import { delimiter, join } from "node:path";
import { kindOf } from "./files.js";

const EXECUTABLE = process.platform === "win32" ? ".exe" : "";

/** Where a program is: in one of these folders, or else on the PATH. */
export function findTool(name: string, ...folders: string[]): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return [...folders, ...onPath]
    .map((folder) => join(folder, name + EXECUTABLE))
    .find((path) => kindOf(path) === "file");
}
