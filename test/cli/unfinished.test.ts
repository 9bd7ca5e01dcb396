import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, workspace } from "./workspace.js";

const RULES = 'export default { extends: "course" };';
const THEN = `export function then() {}\n${RULES}`;
const STUCK = /^error: m\.m?[jt]s cannot be loaded: .*never settles.*"then"\n$/;

const USES = [
  "run a.txt --rules",
  "check --rules",
  "play --rules",
  "generate --rules",
  "odds --rules",
  "simulate --compare",
  "simulate --bots",
  "run a.txt --facade",
];

test.each(USES)("%s refuses a module that exports then", (words) => {
  const { run } = workspace({ "a.txt": "echo", "m.mjs": THEN });
  expect(run(...words.split(" "), "m.mjs")).toMatchObject({ status: 2, stderr: expect.stringMatching(STUCK) });
});

test.each(USES)("%s fails if a module exits with 0 as it loads", (words) => {
  const { run } = workspace({ "a.txt": "echo", "m.mjs": `${RULES}\nprocess.exit(0);` });
  expect(run(...words.split(" "), "m.mjs")).toMatchObject({ status: 2, stderr: expect.stringMatching(/m\.mjs.*exit/) });
});

test.each([
  ["m.ts", THEN],
  ["m.mjs", `await new Promise(() => {});\n${RULES}`],
  ["m.ts", `await new Promise(() => {});\n${RULES}`],
  ["m.mjs", "export default new Promise(() => {});"],
  ["m.js", "module.exports = { then() {} };"],
])("%s with %j is refused by name, in the report too", (name, code) => {
  const { cwd, run } = workspace({ "a.txt": "echo", [name]: code });
  const { status, stderr } = run("a.txt", "--rules", name, "--out", "r.json");
  expect([status, stderr]).toEqual([2, expect.stringMatching(STUCK)]);
  expect(JSON.parse(readFileSync(join(cwd, "r.json"), "utf8"))).toMatchObject({ errors: 1 });
});

test.each([
  ['export default Promise.reject(new Error("Oops"));', /^error: m\.mjs cannot be loaded: Oops/],
  [`export const then = (done) => done();\n${RULES}`, /^error: m\.mjs cannot be loaded: .*"then"\n$/],
])("%j is bad input, not a crash", (code, message) => {
  const { run } = workspace({ "m.mjs": code });
  expect(run("odds", "--rules", "m.mjs")).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a default export may be a promise that takes its time", () => {
  const code = 'export default new Promise((done) => setTimeout(done, 50, { extends: "course" }));';
  expect(workspace({ "m.mjs": code }).run("odds", "--rules", "m.mjs")).toMatchObject({ status: 0, stderr: "" });
});

test.each(["export default class { then() {} }", "export default () => new Promise(() => {});"])(
  "the facade %j is refused with the cause",
  (code) => {
    const { status, stderr } = workspace({ "a.txt": "echo", "m.mjs": code }).run("a.txt", "--facade", "m.mjs");
    expect([status, stderr]).toEqual([2, expect.stringMatching(STUCK)]);
  },
);

test("a bot that is stuck only on a worker is named", () => {
  const code = `import { isMainThread } from "node:worker_threads";
    if (!isMainThread) await new Promise(() => {});
    export default () => {};`;
  const { status, stderr } = workspace({ "m.mjs": code }).run("simulate", "--bots", "m.mjs", "--workers", "1");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/m\.mjs cannot be loaded: .*never settles/)]);
});

test.each(["check --rules v.mjs", "generate --rules v.mjs", "simulate --replay 1 --bots b.mjs"])(
  "%s fails if the module exits with 0 in the middle of a game",
  (words) => {
    const { run } = project({
      "v.mjs": `import { defineVariant } from "monopoly-accept";
        export default defineVariant({ allow: () => process.exit(0) });`,
      "b.mjs": "\nexport default () => process.exit();",
    });
    const stderr = expect.stringMatching(/^error: .*[vb]\.mjs:2.* called process\.exit/);
    expect(run(...words.split(" "))).toMatchObject({ status: 2, stderr });
  },
);

test("an exit with 0 after a failed run does not change its result", () => {
  const code = `process.once("beforeExit", () => process.exit(0));\n${RULES}`;
  const { run } = workspace({ "a.txt": "expect 1 echo 2", "m.mjs": code });
  expect(run("a.txt", "--rules", "m.mjs").status).toBe(1);
});
