import { spawnSync } from "node:child_process";
import { BIN, workspace } from "./workspace.js";

export const hasJdk = spawnSync("javac", ["-version"]).status === 0;
export const hasPython = spawnSync("python3", ["--version"]).status === 0;

/** A folder of files, and a way to get the tests of a run in it, whose environment may be changed. */
export function hosted(files) {
  const { cwd } = workspace(files);
  const run = (args, env = {}) =>
    spawnSync(process.execPath, [BIN, ...args], {
      cwd,
      encoding: "utf8",
      env: { ...process.env, ...env },
      timeout: 100_000,
    });
  function tests(...args) {
    const { stdout, stderr } = run([...args, "--reporter", "json"]);
    if (!stdout) throw new Error(stderr);
    return JSON.parse(stdout).files.flatMap(({ tests }) => tests);
  }
  const failures = (...args) =>
    tests(...args).flatMap(({ source, failure }) => (failure ? { source, ...failure } : []));
  return { cwd, run, tests, failures };
}
