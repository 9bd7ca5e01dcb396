import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isScriptName, kindOf, walk } from "../script/node/files.js";
import { complain } from "./output.js";
import type { RunOptions } from "./run-options.js";

const SOURCE_CODE = /\.([cm]?[jt]sx?|java|kt|scala|py|rb|php|go|rs|cs|c|cpp|h|sh)$/i;
/** Editors save a file in several steps. */
const SETTLE_MS = 100;
/** A script in a home folder should not put the whole disk under watch. */
const MOST_FOLDERS = 500;

function foldersBelow(root: string): string[] {
  const folders = [root];
  try {
    for (const { path, isFolder } of walk(root)) if (isFolder && folders.push(path) > MOST_FOLDERS) break;
  } catch {
    // A folder that cannot be listed cannot be watched either.
  }
  return folders;
}

/** Runs the scripts whenever something changes, each time in a new process, so that every module is loaded afresh. */
export async function watchScripts(names: string[], scripts: string[], options: RunOptions): Promise<never> {
  const known = new Set(scripts.map((script) => resolve(script)));
  const roots = [...names.filter((name) => kindOf(name) === "folder"), ...scripts.map(dirname)];
  if (options.facade !== undefined) roots.push(dirname(options.facade));
  if (options.rules !== undefined && kindOf(options.rules) === "file") {
    known.add(resolve(options.rules));
    roots.push(dirname(options.rules));
  }
  if (options.facadeCmd !== undefined) roots.push(".");
  const report = options.out === undefined ? undefined : resolve(options.out);
  const watched = new Set<string>();
  let running = false;
  let notify: () => void;

  function onChange(path: string): void {
    // A text file that changes during a run is likely the facade's own output, and would start runs without end.
    const matters = known.has(path) || SOURCE_CODE.test(path) || (!running && isScriptName(path));
    if (matters && path !== report) notify();
  }

  const args = [...process.execArgv, ...process.argv.slice(1).filter((arg) => arg !== "--watch")];
  let child: ReturnType<typeof spawn> | undefined;
  process.once("SIGTERM", () => {
    child?.kill();
    process.exit(143);
  });
  for (;;) {
    const changed = new Promise<void>((done) => (notify = done));
    for (const folder of [...new Set(roots.map((root) => resolve(root)))].flatMap(foldersBelow)) {
      if (watched.has(folder) || !kindOf(folder)) continue;
      watched.add(folder);
      watch(folder, (_, name) => onChange(resolve(folder, name ?? ""))).on("error", () => watched.delete(folder));
    }
    running = true;
    child = spawn(process.execPath, args, { stdio: "inherit" });
    await once(child, "exit");
    await sleep(SETTLE_MS);
    running = false;
    complain("\nWatching for changes. Ctrl-C ends it.\n");
    await changed;
    await sleep(SETTLE_MS);
  }
}
