import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import bidsInTens from "../../examples/variants/bids-in-tens.draft.js";
import * as testing from "../../src/testing/index.js";
import { project, workspace } from "../cli/workspace.js";

const PAGE = readFileSync("docs/testing.md", "utf8");
const example = (path) => readFileSync(`examples/${path}.ts`, "utf8");
const blocks = (language) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const section = (title) => PAGE.split(/^## /m).find((text) => text.startsWith(`${title}\n`));
const rows = (title) =>
  new Map([...section(title).matchAll(/^\| `([\w-]+)[^`]*` +\| (.*?) +\|$/gm)].map(([, ...row]) => row));
const DRAFT = example("variants/no-trading-in-jail.draft");

test("its code is the examples', and its fix is all that mends the draft", () => {
  const [draft, fix, ...others] = blocks("ts");
  expect(draft).toBe(DRAFT);
  const code = (text) => text.replace(/^\/\*\*.*\n/m, "");
  expect(code(draft).replace(/const isTrading.*\n/, fix)).toBe(code(example("variants/no-trading-in-jail")));
  expect(others).toEqual(["variants/bids-in-tens.draft", "testing/properties", "testing/matches"].map(example));
});

test("its commands work, and print what it shows", () => {
  const { run } = project({ "variant.ts": DRAFT });
  const [check, ...others] = blocks("sh").map((line) => run(...line.trim().split(" ").slice(2)));
  expect(check.stdout).toBe(blocks("text")[0]);
  expect(others.map(({ status }) => status)).toEqual([0, 0]);
});

test("the wrapped reducer breaks the invariant that it names", () => {
  const [, invariant] = /This one breaks `(\w+)`/.exec(PAGE);
  expect(() => testing.checkRules(bidsInTens)).toThrow(expect.objectContaining({ invariant }));
});

test.each([
  ["properties", /^\d+ invariants held over [1-9]\d* trades\n$/],
  ["matches", /^100 games of matches\n$/],
])("the example %s runs against the built package", (name, output) => {
  const args = ["node_modules/jiti/lib/jiti-cli.mjs", `examples/testing/${name}.ts`];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toMatch(output);
});

test("it lists the invariants that are checked, in the code's own words", () => {
  const listed = rows("Invariants");
  const { held } = testing.checkRules("course", { runs: 1 });
  expect([...listed.keys()]).toEqual([...held, "inputIsNeverChanged", "reduceDoesNotThrow"]);
  for (const { name, description } of Object.values(testing.invariants)) expect(listed.get(name)).toBe(description);
});

test("it names every export", () => {
  expect(Object.keys(testing).filter((name) => !PAGE.includes(`\`${name}`))).toEqual([]);
});

test.each(["check", "generate"])("it lists the options of %s", (command) => {
  const options = workspace()
    .run(command, "--help")
    .stdout.match(/(?<=^ {2})--[\w-]+/gm);
  expect([...rows(`\`${command}\``).keys()]).toEqual(options);
});
