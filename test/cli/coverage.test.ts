import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { presets } from "../../src/index.js";
import { MONOPOLY_SCRIPTS } from "../support/monopoly-scripts.js";
import { EVENTS, REFUSALS } from "../text/samples.js";
import { project, workspace } from "./workspace.js";

const START = "createGame 3 {Ana,Bia,Caio} {red,blue,pink}";
// A plain game has nothing of variants' or plug-ins' to reach.
const EVENT_TYPES = [...new Set(EVENTS.map(({ type }) => type))].filter((type) => type !== "plugin");
const CODES = [...new Set(REFUSALS.map(({ code }) => code))].filter((code) => !["forbidden", "plugin"].includes(code));

function coverageOf(run, ...args) {
  const { status, stdout } = run(...args, "--coverage", "--reporter", "json");
  expect(status).toBe(0);
  return JSON.parse(stdout).coverage;
}

function reachedBy(...lines) {
  const { events, refusals } = coverageOf(workspace({ "a.txt": [START, ...lines].join("\n") }).run, "a.txt");
  return {
    events: EVENT_TYPES.filter((type) => !events.missed.includes(type)),
    refusals: CODES.filter((code) => !refusals.missed.includes(code)).sort(),
  };
}

test("the package's scripts reach every card, event and refusal", () => {
  const { cards, events, refusals } = coverageOf(workspace().run, ...MONOPOLY_SCRIPTS.map((script) => resolve(script)));
  const count = ({ decks }) => decks.chance.length + decks.chest.length;
  expect(cards.missed).toEqual([]);
  expect(cards.reached).toBeGreaterThanOrEqual(count(presets.course) + count(presets.italian));
  expect(events).toEqual({ reached: EVENT_TYPES.length, total: EVENT_TYPES.length, missed: [] });
  expect(refusals).toEqual({ reached: CODES.length, total: CODES.length, missed: [], unreachable: ["forbidden"] });
});

test("a new game alone reaches nothing", () => {
  expect(reachedBy()).toEqual({ events: [], refusals: [] });
});

test("a refusal counts whatever words a script hears it in, and under attempt", () => {
  const lines = ["attempt getPlayerMoney Zoe", "attempt pay", "attempt build 1", "resign Bia", "attempt resign Bia"];
  expect(reachedBy(...lines).refusals).toEqual(["noSuchPlayer", "notInJail", "playerIsOut", "ruledOut"]);
});

test("what the facade only tries out does not count", () => {
  expect(reachedBy("rollDice 1 2", "getCommands", "buy").events).not.toContain("deedDeclined");
  const { events, refusals } = reachedBy("rollDice 1 2", "setPlayerPosition Bia 5");
  expect([events, refusals]).toEqual([expect.arrayContaining(["deedDeclined"]), []]);
});

test("cards are told apart by number, and add up over isolated files", () => {
  const draw = (card) => `${START}\nactivateChancePlaces false\nforceNextChanceCard ${card}\nrollDice 3 4`;
  const { cards } = coverageOf(workspace({ "a.txt": draw(5), "b.txt": draw(6) }).run, ".", "--isolate");
  expect(cards).toMatchObject({ reached: 2, total: 32 });
  expect(cards.missed).toContainEqual({ deck: "chance", card: 16, text: presets.course.decks.chance[4].text });
});

test("a variant's refusal is counted under a variant, and the cards are the rule set's", () => {
  const { run } = project({
    "lap.ts": readFileSync("examples/variants/no-buying-before-a-lap.ts"),
    "a.txt": START,
    "b.txt": "rollDice 2 3\nattempt buy",
    "none.txt": "echo",
  });
  const { refusals } = coverageOf(run, "a.txt", "--rules", "lap.ts");
  expect(refusals).toMatchObject({ missed: expect.arrayContaining(["forbidden"]), unreachable: [] });
  expect(coverageOf(run, "a.txt", "b.txt", "--rules", "lap.ts").refusals.missed).not.toContain("forbidden");
  expect(coverageOf(run, "none.txt", "--rules", "italian").cards).toMatchObject({ reached: 0, total: 8 });
});

test("the pretty report tells it before the totals, and only when asked", () => {
  const { run } = workspace({ "a.txt": START });
  expect(run("a.txt", "--coverage").stdout).toMatch(
    /\nCards: 0 of 32 reached. Never reached:\n {2}chance 1: Advance To Go.*\nEvents: 0 of .*Not counted: forbidden.*\n\n1 passed, 0 failed\n$/s,
  );
  expect(run("a.txt").stdout).not.toContain("reached");
  expect(JSON.parse(run("a.txt", "--reporter", "json").stdout)).not.toHaveProperty("coverage");
});

test("a JUnit report stays as it is", () => {
  const { cwd, run } = workspace({ "a.txt": START });
  const timeless = (xml) => xml.replace(/time="[^"]*"/g, "");
  const junit = (...more) => run("a.txt", "--reporter", "junit", ...more);
  const plain = timeless(junit().stdout);
  const { stdout, stderr } = junit("--coverage");
  expect([timeless(stdout), stderr]).toEqual([plain, expect.stringContaining("Cards: 0 of 32")]);
  expect(junit("--coverage", "--out", "r.xml")).toMatchObject({
    stdout: expect.stringContaining("Cards: 0"),
    stderr: "",
  });
  expect(timeless(readFileSync(join(cwd, "r.xml"), "utf8"))).toBe(plain);
});

test.each(["--facade", "--facade-cmd"])("it is refused with %s", (option) => {
  const { status, stderr } = workspace({ "a.txt": "echo" }).run("a.txt", "--coverage", option, "x");
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot be used with option '${option} `)]);
});

test.each([1, 4, 7, 9, 12])("the scripts up to story %i reach just what --stories counts", (last) => {
  const scripts = Array.from({ length: last }, (_, index) => resolve(`acceptance-scripts/us${index + 1}.txt`));
  const { run } = workspace();
  const [all, counted] = [coverageOf(run, ...scripts), coverageOf(run, ...scripts, "--stories", String(last))];
  for (const kind of ["cards", "events", "refusals"]) {
    expect(counted[kind]).toMatchObject({ reached: all[kind].reached, total: all[kind].reached, missed: [] });
  }
});

test("--stories leaves later stories out of the count, and needs --coverage and the course's rules", () => {
  const { run } = workspace({ "a.txt": `${START}\nactivateChancePlaces false\nrollDice 3 4` });
  expect(run("a.txt", "--coverage", "--stories", "1-4").stdout).toMatch(
    /\nCards: 0 of 0 reached\nEvents: 5 of 10 reached.*Refusals: 0 of 4 reached.*does not specify for stories 1-4\.\n/s,
  );
  expect(run("a.txt", "--stories", "4").stderr).toBe("warning: --stories is ignored without --coverage\n");
  expect(run("a.txt", "--coverage", "--stories", "4", "--rules", "official").status).toBe(2);
});
