import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as testing from "../../src/testing/index.js";
import { project } from "../cli/workspace.js";

const PAGE = readFileSync("docs/testing.md", "utf8");
const example = (path) => readFileSync(`examples/${path}.ts`, "utf8");
const blocks = (language, page = PAGE) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\b[^\n]*\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const section = (title) => PAGE.split(/^## /m).find((text) => text.startsWith(`${title}\n`));
const items = (title) => new Map([...section(title).matchAll(/^- `(\w+)`: (.*)$/gm)].map(([, ...item]) => item));
const DRAFT = example("variants/no-trading-in-jail.draft");
const REPORT = `The invariant prisonersDoNotTrade is broken (seed 0): Bia traded from jail

createGame numPlayers=2 playerNames={Ana,Bia} tokenColors={black,white}
putPlayerInJail playerName=Bia

# Ana offers Bia $1, as a gift.
attempt proposeTrade from=Ana to=Bia give="{$1}" take={}

# Bia accepts the offer.
# Ana pays Bia $1 in the trade.
attempt acceptTrade
checkInvariants including=prisonersDoNotTrade

Written to counterexample.txt. To run it again:
  npx monopoly-accept run counterexample.txt --rules variant.ts
This game is staged. If real play could never come to its start, check with --no-staging.
`;

test("its variant is the example's, and the tutorial's fix is all that mends it", () => {
  expect(blocks("ts")[0]).toBe(DRAFT);
  const [fix] = blocks("diff", readFileSync("docs/tutorial-designer.md", "utf8"));
  const [faulty, mended] = fix.match(/(?<=^[-+]).*/gm);
  const code = (text) => text.replace(/^\/\*\*.*\n/m, "");
  expect(code(DRAFT).replace(faulty, mended)).toBe(code(example("variants/no-trading-in-jail")));
});

test("its commands work, and the check finds the fault", () => {
  const { run } = project({ "variant.ts": DRAFT });
  const [check, ...others] = blocks("sh").map((line) => run(...line.trim().split(" ").slice(2)));
  expect(check.stdout).toBe(REPORT);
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
