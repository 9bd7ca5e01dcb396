import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Stats } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type FSWatcher, watch } from "chokidar";
import { attempt } from "../kit/attempt.js";
import { projectOf } from "../script/node/java/project.js";
import { withBaseFiles } from "../variants/node/rules-file.js";
import { messageOf } from "../script/errors.js";
import { isScriptName, kindOf } from "../script/node/files.js";
import { complain, warn } from "./output.js";
import type { RunOptions } from "./run-options.js";

const SOURCE_CODE = /\.([cm]?[jt]sx?|java|kt|scala|py|rb|php|go|rs|cs|c|cpp|h|sh)$/i;
/** Editors save a file in several steps. */
const SETTLE_MS = 100;
/** A script in a home folder should not put the whole disk under watch. */
const MOST_PATHS = 5000;

const isWithin = (folder: string, path: string) => join(path, sep).startsWith(join(folder, sep));
const nearestExisting = (path: string): string => (kindOf(path) ? path : nearestExisting(dirname(path)));

/** Watches the `named` files, and the code, scripts and JSON below `roots`. A root that is missing is waited for. */
async function watchBelow(roots: string[], named: Set<string>): Promise<FSWatcher> {
  const others = new Set<string>();
  const problems = new Set<string>();
  function isWatched(path: string, stats: Stats): boolean {
    if (named.has(path) || others.has(path)) return true;
    if (stats.isFile() && !SOURCE_CODE.test(path) && !isScriptName(path) && !path.endsWith(".json")) return false;
    if (roots.some((root) => isWithin(path, root))) return true;
    if (/^(\.|node_modules$)/.test(basename(path)) || !roots.some((root) => isWithin(root, path))) return false;
    if (others.size < MOST_PATHS) others.add(path);
    else problems.add(`only ${MOST_PATHS} files and folders are watched, besides the scripts`);
    return others.has(path);
  }
  const watcher = watch([...new Set(roots.map(nearestExisting))], {
    ignored: (path, stats) => stats !== undefined && !isWatched(resolve(path), stats),
    ignoreInitial: true,
    ignorePermissionErrors: true,
    atomic: false,
  }).on("error", (error) => problems.size === 0 && problems.add(`some files cannot be watched: ${messageOf(error)}`));
  await new Promise<void>((done) => watcher.once("ready", done));
  problems.forEach(warn);
  return watcher;
}

/**
 * Runs the scripts whenever something changes, each time in a new process, so that every module is loaded afresh. It
 * ends when nobody reads its output.
 */
export async function watchScripts(names: string[], scripts: string[], options: RunOptions): Promise<void> {
  const modules = [options.facade, options.rules].flatMap((path) =>
    path && kindOf(path) === "file" ? withBaseFiles(path) : [],
  );
  const named = new Set([...scripts, ...modules].map((path) => resolve(path)));
  const folders = [...names.filter((name) => kindOf(name) === "folder"), ...[...named].map(dirname)];
  if (options.facade !== undefined) folders.push(dirname(options.facade));
  if (options.facade?.endsWith(".java"))
    folders.push(...(attempt(() => projectOf(resolve(options.facade ?? "")).resources) ?? []).filter(kindOf));
  if (options.facadeCmd !== undefined) folders.push(".");
  const roots = [...new Set(folders.map((folder) => resolve(folder)))];
  const report = options.out === undefined ? undefined : resolve(options.out);
  // By name, because the folder that this process stands in may be deleted and made again too.
  const cwd = process.cwd();
  const args = [...process.execArgv, ...process.argv.slice(1).filter((arg) => arg !== "--watch")];
  let child: ChildProcess | undefined;
  process.once("SIGTERM", () => {
    child?.kill();
    process.exit(143);
  });

  for (;;) {
    // A new watcher for each run, because a folder that was made again is another folder to the system.
    const watcher = await watchBelow(roots, named);
    let running = true;
    const changed = new Promise<void>((done) => {
      watcher.on("all", (event, path) => {
        const isInput = named.has(path) || SOURCE_CODE.test(path) || roots.some((root) => isWithin(path, root));
        // Any other file that changes during a run is likely the facade's own output, and would start runs without end.
        if (path !== report && (isInput || (!running && !event.endsWith("Dir")))) done();
      });
    });
    child = spawn(process.execPath, args, { cwd, stdio: "inherit" });
    await once(child, "exit").catch((error: unknown) => complain(`error: Cannot run in ${cwd}: ${messageOf(error)}`));
    // Only a write tells that the reader has left.
    if (await new Promise((done) => process.stdout.write("\n", done))) {
      process.exitCode = child.exitCode ?? 2;
      return watcher.close();
    }
    await sleep(SETTLE_MS);
    running = false;
    complain("Watching for changes. Ctrl-C ends it.\n");
    await changed;
    await sleep(SETTLE_MS);
    await watcher.close();
  }
}
