import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = resolve("bin/monopoly-accept.js");

/** A temporary folder with these files, and a way to run the built executable in it. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "monopoly-accept-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const run = (...args) =>
    spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8", maxBuffer: 1e8, timeout: 50_000 });
  return { cwd, run };
}

/** Likewise, with this package installed, for modules that import it. */
export function project(files = {}) {
  const { cwd, run } = workspace(files);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/monopoly-accept"), "junction");
  return { cwd, run };
}
