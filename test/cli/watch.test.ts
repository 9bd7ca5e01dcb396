import { spawn } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, workspace } from "./workspace.js";

/** Watches from the folder `work`. `shows` waits for a run that prints this, and for the watch to go on after it. */
function watching(files, ...args) {
  const { cwd } = workspace(files);
  const child = spawn(process.execPath, [BIN, ...args, "--watch"], { cwd: join(cwd, "work") });
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  return {
    async shows(text) {
      await vi.waitFor(() => expect(output).toMatch(new RegExp(`${text}.*Watching[^\\n]*\\s*$`, "s")), 15_000);
      output = "";
    },
    remove: (path) => rmSync(join(cwd, path), { recursive: true }),
    write(path, text) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    },
  };
}

const SCRIPT = "work/tests/scripts/more/a.txt";
const REMOVED = [SCRIPT, "work/tests/scripts/more", "work/tests/scripts", "work/tests", "work"];

test.each(REMOVED.flatMap((path) => ["at once", "later"].map((when) => [path, when])))(
  "%s is still watched when it is deleted, and made again %s",
  async (path, when) => {
    const { shows, remove, write } = watching({ [SCRIPT]: "echo" }, "tests/scripts");
    await shows("1 passed");
    remove(path);
    if (when === "later") await shows("error");
    write(SCRIPT, "echo\necho");
    await shows("2 passed");
    write("work/tests/scripts/more/b.txt", "echo");
    await shows("3 passed");
  },
);

test("a file that the rules read is watched", async () => {
  const files = {
    "work/a.txt": "echo",
    "work/rules/base.json": "{}",
    "work/rules/r.cjs": 'module.exports = require("./base.json");',
  };
  const { shows, write } = watching(files, "a.txt", "--rules", "rules/r.cjs");
  await shows("");
  write("work/rules/base.json", '{ "wrong": 1 }');
  await shows("wrong");
});

test("past the limit on what is watched, it says so, and still sees the script", async () => {
  const many = Array.from({ length: 5001 }, (_, index) => [`work/${index}.js`, ""]);
  const { shows, write } = watching({ ...Object.fromEntries(many), "work/a.txt": "echo" }, "a.txt");
  await shows("only 5000 files and folders");
  write("work/a.txt", "echo\necho");
  await shows("2 passed");
});

test("a file that the rules extend is watched, wherever it lies", async () => {
  const files = { "work/a.txt": "echo", "base.json": "{}", "work/r.json": '{ "extends": "../base.json" }' };
  const { shows, write } = watching(files, "a.txt", "--rules", "r.json");
  await shows("1 passed");
  write("base.json", '{ "wrong": 1 }');
  await shows("wrong");
});
