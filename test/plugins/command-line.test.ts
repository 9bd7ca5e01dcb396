import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../cli/workspace.js";
import { MIXABLE, rulesWith } from "./support.js";

const FILES = {
  "lottery.ts": readFileSync("examples/variants/lottery.ts", "utf8"),
  "all.json": JSON.stringify(rulesWith(...MIXABLE)),
};

test.each(Object.keys(FILES))(
  "each subcommand takes %s",
  (file) => {
    const { run } = project(FILES);
    const outputOf = (words) => {
      const { status, stdout, stderr } = run(...words.split(" "), "--rules", file);
      expect([status, stderr]).toEqual([0, ""]);
      return stdout;
    };
    expect(outputOf("check --runs 10")).toContain("viewsLeakNoSecret");
    expect(outputOf("simulate --games 4 --workers 1")).toContain("4 games");
    expect(outputOf("simulate --replay 1")).toMatch(/The ticket|The speed die/);
    outputOf("generate --count 3 --seed 1 --out made");
    expect(outputOf("run made --coverage")).toMatch(/Parts of plug-ins: \d+ of \d+[^]* 0 failed/);
  },
  120_000,
);

test.each([
  [
    "odds --rules all.json",
    /^error: all\.json: Invalid rules for exact odds:.*plugins\.speedDie: takes over the throw/s,
  ],
  [
    "check --rules typo.json",
    'typo.json: Invalid rules: plugins.loan: is not a plug-in that ships; did you mean "loans"?',
  ],
  ["check --rules bare.mjs", "bare.mjs: its default export is a plug-in; export defineVariant("],
  ...["generate", "simulate --replay 1"].map((words) => [
    `${words} --rules faulty.mjs`,
    /^error: .*The plug-in "faulty" failed in on\.turnStarted: "oops" is not one of its events.*\n$/,
  ]),
])("%s is refused with the cause", (words, cause) => {
  const imports =
    'import { defineVariant } from "monopoly-accept";\nimport { definePlugin } from "monopoly-accept/plugin";\n';
  const { run } = project({
    ...FILES,
    "typo.json": '{ "plugins": { "loan": {} } }',
    "bare.mjs": `${imports}export default definePlugin({ id: "bare" });`,
    "faulty.mjs": `${imports}export default defineVariant({ plugins: [definePlugin({ id: "faulty", on: { turnStarted: (game) => game.tell("oops") } })] });`,
  });
  const { status, stderr } = run(...words.split(" "));
  expect(status).toBe(2);
  expect(stderr).toMatch(cause);
});
