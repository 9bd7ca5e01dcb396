import { type ChildProcess, spawn, spawnSync, type StdioOptions } from "node:child_process";
import { attempt } from "../../../kit/attempt.js";

/** A line for the shell, or a program with its arguments. */
export type Launch = { readonly command: string } | { readonly argv: readonly string[] };

/** Where and how a process runs. */
export interface Setting {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** A line for the shell that goes before the program, such as a sandbox's. */
  readonly wrap?: string;
  /** Ends the process. */
  readonly signal?: AbortSignal;
}

export interface Started {
  readonly child: ChildProcess;
  /** Ends it at once, with whatever it started. */
  readonly kill: () => void;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const WINDOWS = process.platform === "win32";
const MOST_OUTPUT = 100_000;
/** How long the last output of a process may take to arrive. One that escaped its group can hold the pipes open for ever. */
export const DRAIN_MS = 250;

/** The function that ends each child that is still running. */
const running = new Set<() => void>();

function killAll(): void {
  for (const kill of running) kill();
}

function onSignal(signal: NodeJS.Signals): void {
  killAll();
  // Unless another listener has taken charge, the signal now ends this process as it would have.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function listen(how: "prependListener" | "off"): void {
  process[how]("exit", killAll);
  for (const signal of SIGNALS) process[how](signal, onSignal);
}

function killTree(pid: number): void {
  if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  // The whole group may have ended already.
  else attempt(() => process.kill(-pid, "SIGKILL"));
}

/** Gives the function that ends a child's process group, and sees that it is called however this process ends. */
function killerOf({ pid }: ChildProcess, signal: AbortSignal | undefined): () => void {
  function kill(): void {
    if (!running.delete(kill)) return;
    if (running.size === 0) listen("off");
    signal?.removeEventListener("abort", kill);
    if (pid !== undefined) killTree(pid);
  }
  if (running.size === 0) listen("prependListener");
  running.add(kill);
  signal?.addEventListener("abort", kill);
  if (signal?.aborted) kill();
  return kill;
}

/** The arguments reach the wrapper as they are, so a file's name is never read as shell code. */
function wrapped(launch: Launch, wrap: string): Launch {
  const argv = "argv" in launch ? launch.argv : ["sh", "-c", launch.command];
  return { argv: ["sh", "-c", `${wrap} "$@"`, "sh", ...argv] };
}

export function start(given: Launch, { cwd, env, wrap, signal }: Setting, stdio: StdioOptions): Started {
  const launch = wrap === undefined ? given : wrapped(given, wrap);
  // Detached, it leads a process group, which can be ended as one.
  const options = { cwd, env, stdio, detached: !WINDOWS, windowsHide: true };
  const child =
    "command" in launch
      ? spawn(launch.command, { ...options, shell: true })
      : spawn(launch.argv[0] ?? "", launch.argv.slice(1), options);
  return { child, kill: killerOf(child, signal) };
}

/** Runs a tool, such as a compiler. `code` is null if it was ended, as it is after so many seconds. `output` is the start of all that it printed. */
export function runToEnd(
  launch: Launch,
  setting: Setting & { readonly seconds: number },
): Promise<{ code: number | null; output: string }> {
  const { child, kill } = start(launch, setting, ["ignore", "pipe", "pipe"]);
  let timer = setTimeout(kill, setting.seconds * 1000);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => (output += text.slice(0, MOST_OUTPUT - output.length)));
  }
  return new Promise((done) => {
    const finish = (code: number | null) => {
      clearTimeout(timer);
      kill();
      for (const stream of child.stdio) stream?.destroy();
      done({ code, output });
    };
    child.on("error", (error) => {
      output = error.message;
      finish(127);
    });
    child.on("exit", (code) => {
      kill();
      clearTimeout(timer);
      timer = setTimeout(finish, DRAIN_MS, code);
    });
    child.on("close", finish);
  });
}
