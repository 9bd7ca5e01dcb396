import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Gives what a command prints. If it fails, the error holds all of its output. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`);
  }
}

/** Runs one of this project's development tools. */
export const tool = (cwd, name, ...args) => run(cwd, `${ROOT}node_modules/.bin/${name}`, ...args);
