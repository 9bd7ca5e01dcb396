import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./workspace.js";

/** A bundle that has been started once, and the cache which that left. */
function warmed() {
  const { cwd } = workspace({
    "bundle.cjs": "exports.answer = 42;",
    "start.cjs": "console.log(require(process.argv[2])(`${__dirname}/bundle.cjs`).answer);",
  });
  const start = () =>
    spawnSync(process.execPath, ["start.cjs", resolve("bin/load-warm.js")], { cwd, encoding: "utf8" }).stdout;
  expect(start()).toBe("42\n");
  const cache = readdirSync(cwd).find((name) => name.endsWith(".cache"));
  return { start, cache: join(cwd, cache) };
}

test("a cache that V8 rejects is made again", () => {
  const { start, cache } = warmed();
  writeFileSync(cache, "stale");
  expect(start()).toBe("42\n");
  expect(readFileSync(cache, "latin1")).not.toBe("stale");
});

test("a cache that cannot be read is done without", () => {
  const { start, cache } = warmed();
  rmSync(cache);
  mkdirSync(cache);
  expect(start()).toBe("42\n");
});
