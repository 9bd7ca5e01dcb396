import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as testing from "../../src/testing/index.js";
import { project } from "../cli/workspace.js";

const PAGE = readFileSync("docs/testing.md", "utf8");
const example = (path) => readFileSync(`examples/${path}.ts`, "utf8");
const blocks = (language) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${language}\\b[^\n]*\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const section = (title) => PAGE.split(/^## /m).find((text) => text.startsWith(`${title}\n`));
const items = (title) => new Map([...section(title).matchAll(/^- `(\w+)`: (.*)$/gm)].map(([, ...item]) => item));
const DRAFT = example("variants/no-trading-in-jail.draft");

test("its variant is the example's, and its fix is all that mends it", () => {
  expect(blocks("ts")[0]).toBe(DRAFT);
  const [faulty, mended] = blocks("diff")[0].match(/(?<=^[-+]).*/gm);
  const code = (text) => text.replace(/^\/\*\*.*\n/m, "");
  expect(code(DRAFT).replace(faulty, mended)).toBe(code(example("variants/no-trading-in-jail")));
});

test("its commands work, and print what it shows", () => {
  const { run } = project({ "variant.ts": DRAFT });
  const [check, ...others] = blocks("sh").map((line) => run(...line.trim().split(" ").slice(2)));
  expect(check.stdout).toBe(blocks("text")[0]);
  expect(others.map(({ status }) => status)).toEqual([0, 0]);
});

test("the wrapped reducer breaks the invariant that it names", () => {
  const [, invariant, code] = /This one breaks `(\w+)`:\s+```ts\n(.*?)```/s.exec(PAGE);
  const { stdout } = project({ "wrapped.ts": code }).run("check", "--rules", "wrapped.ts");
  expect(stdout).toContain(`The invariant ${invariant} is broken`);
});

test("it lists the invariants that are checked, in the code's own words", () => {
  const listed = items("Invariants");
  const { held } = testing.checkRules({ plugins: { luckyRoller: {} } }, { runs: 1 });
  expect([...listed.keys()]).toEqual([...held, "inputIsNeverChanged", "reduceDoesNotThrow"]);
  for (const { name, description } of Object.values(testing.invariants)) expect(listed.get(name)).toBe(description);
});

test("it names every export", () => {
  expect(Object.keys(testing).filter((name) => !PAGE.includes(`\`${name}`))).toEqual([]);
});

test.each(["check", "generate"])("it links to the options of %s", (command) => {
  expect(PAGE).toContain(`(cli.md#${command})`);
});
