import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { BIN, workspace } from "./workspace.js";

const FILES = {
  "pass.txt": "echo",
  "fail.txt": "expect 1 echo 2",
  "loud.mjs": 'process.stdout.write("a\\n"); process.stderr.write("b\\n"); export default { extends: "course" };',
};

/** Runs with nobody reading these streams. Gives the exit code, and what came on standard error if that is open. */
async function unread(streams, words, input = "") {
  const child = spawn(process.execPath, [BIN, ...words.split(" ")], { cwd: workspace(FILES).cwd });
  onTestFinished(() => void child.kill());
  for (const name of streams) child[name].destroy();
  child.stdin.on("error", () => undefined).write(input);
  const said = streams.includes("stderr") ? "" : text(child.stderr);
  const [status] = await once(child, "exit");
  return { status, stderr: await said };
}

test.each([
  ["--help", 0],
  ["--version", 0],
  ["help run", 0],
  ["simulate --help", 0],
  ["pass.txt", 0],
  ["fail.txt --reporter junit", 1],
  ["check --runs 1", 0],
  ["generate --count 1", 0],
  ["odds", 0],
  ["simulate --games 2", 0],
  ["simulate --replay 1 --max-rounds 5", 0],
  ["play", 0],
])("%s ends quietly with %i when its output is closed", async (words, status) => {
  expect(await unread(["stdout"], words)).toEqual({ status, stderr: "" });
});

test.each([
  ["--wrong", 2],
  ["missing.txt", 2],
  ["odds --rules loud.mjs", 0],
  ["simulate --games 2 --workers 1 --rules loud.mjs", 0],
  ["fail.txt --rules loud.mjs", 1],
])("%s ends with %i when standard error is closed too", async (words, status) => {
  expect(await unread(["stdout", "stderr"], words)).toMatchObject({ status });
});

test("a game between bots stops when nobody reads it", async () => {
  const { status } = await unread(["stdout"], "play --lang en --delay 60000", "2\nbot:easy\nbot:easy\n");
  expect(status).toBe(0);
});

test("--watch ends with the last run's result when nobody reads it", async () => {
  expect(await unread(["stdout"], "fail.txt --watch")).toEqual({ status: 1, stderr: "" });
});

test.skipIf(!existsSync("/dev/full")).each(["--help", "check --runs 1", "odds"])("%s fails on a full disk", (words) => {
  const full = openSync("/dev/full", "w");
  onTestFinished(() => closeSync(full));
  const options = { stdio: ["ignore", full, "pipe"], encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, [BIN, ...words.split(" ")], options);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: Cannot write the output: ENOSPC.*\n$/)]);
});
