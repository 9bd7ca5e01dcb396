import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Duplex, Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { attempt } from "../../../kit/attempt.js";

/** A user's facade: a module for our host to load, or a command line that speaks the protocol itself. */
export type Program = { readonly module: string } | { readonly command: string };

/** A running program, with the streams that carry the protocol and those that carry only its prints. */
export interface Started {
  readonly child: ChildProcess;
  readonly requests: Writable;
  readonly replies: Readable;
  readonly prints: readonly Readable[];
  /** Ends it at once, with whatever it started. */
  readonly kill: () => void;
}

const HOST = fileURLToPath(new URL("host.js", import.meta.url));
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const WINDOWS = process.platform === "win32";

function killTree(pid: number): void {
  if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  // The whole group may have ended already.
  else attempt(() => process.kill(-pid, "SIGKILL"));
}

/** Gives the function that ends a child's process group, and sees that it is called however this process ends. */
function killerOf({ pid }: ChildProcess): () => void {
  let killed = false;
  function kill(): void {
    if (killed) return;
    killed = true;
    process.off("exit", kill);
    for (const signal of SIGNALS) process.off(signal, onSignal);
    if (pid !== undefined) killTree(pid);
  }
  function onSignal(signal: NodeJS.Signals): void {
    kill();
    process.kill(process.pid, signal);
  }
  process.on("exit", kill);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return kill;
}

export function start(program: Program): Started {
  // Detached, it leads a process group, which can be ended as one.
  const options = { detached: !WINDOWS, windowsHide: true };
  if ("command" in program) {
    const child = spawn(program.command, { ...options, shell: true });
    return { child, requests: child.stdin, replies: child.stdout, prints: [child.stderr], kill: killerOf(child) };
  }
  const child = spawn(process.execPath, [...process.execArgv, HOST, program.module], {
    ...options,
    stdio: ["ignore", "pipe", "pipe", "overlapped"],
  });
  const channel = child.stdio[3] as Duplex;
  const prints = [child.stdout, child.stderr].filter((stream) => stream !== null);
  return { child, requests: channel, replies: channel, prints, kill: killerOf(child) };
}
