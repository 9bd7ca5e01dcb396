import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { until } from "../server/support.js";
import { BIN } from "./workspace.js";

/** Runs the real `serve` in a folder, until it has started or given up. */
export const serve = (cwd, ...args) => serveWith({ cwd }, ...args);

export async function serveWith({ cwd, variables = {} }, ...args) {
  const child = spawn(process.execPath, [BIN, "serve", ...args], { cwd, env: { ...process.env, ...variables } });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  await until(() => output.includes("Ctrl+C") || child.exitCode !== null);
  const stop = (signal) => (child.kill(signal), once(child, "close"));
  return { output, outputSoFar: () => output, stop, child, url: /http\S+/.exec(output)?.[0] };
}
