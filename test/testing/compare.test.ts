import { describe, expect, test } from "vitest";
import { createFacade } from "../../src/facade/index.js";
import { FacadeStopped } from "../../src/script/errors.js";
import { createRunner } from "../../src/script/index.js";
import { Comparison } from "../../src/testing/compare/index.js";
import { unfairLines } from "../../src/testing/fair/script.js";
import { readStories } from "../../src/testing/fair/stories.js";
import { FAULTS, sourceOf, student } from "./student.js";

async function failingLines(text, facade) {
  const lines = [];
  await createRunner({ facade }).runText(text, ({ failure, line }) => failure && lines.push(line));
  return lines;
}

/** Each finding's script must be fair, pass on our facade, and fail on the student's at its last line alone. */
async function findingsOf(create, range, runs) {
  const stories = readStories(range);
  const comparison = new Comparison(sourceOf(create), stories, 0);
  for (let run = 0; run < runs; run++) await comparison.playGame();
  for (const { lines } of comparison.findings) {
    const text = lines.join("\n");
    expect(unfairLines(text, stories.last)).toEqual([]);
    expect(await failingLines(text, createFacade())).toEqual([]);
    expect(await failingLines(text, create())).toEqual([lines.length]);
  }
  return comparison.findings;
}

const lastLines = (findings) => findings.map(({ lines }) => lines.at(-1));

test("a right program shows no difference", async () => {
  expect(await findingsOf(() => student([]), "12", 5)).toEqual([]);
});

describe("a planted fault is one finding, of at most 12 lines", { timeout: 60_000 }, () => {
  test.each([
    ["thirdRailroadCharges100", "1-4", 20],
    ["noSalaryOnGoItself", "1-4", 6],
    ["illinoisCardPaysSalary", "5-5", 10],
    ["prisonerGetsNoRent", "5-7", 6],
    ["interestRoundsDown", "10-11", 10],
  ])("%s, in stories %s", async (fault, range, runs) => {
    const findings = await findingsOf(() => student([FAULTS[fault]]), range, runs);
    expect(findings).toHaveLength(1);
    expect(findings[0].lines.length).toBeLessThanOrEqual(12);
    expect(findings[0].lines.at(-1)).toContain("getPlayerMoney");
  });
});

test("it goes on to other faults, and counts the games that showed each", { timeout: 60_000 }, async () => {
  const { noSalaryOnGoItself, luxuryTax100, takesASeven, deedsAreSorted } = FAULTS;
  const findings = await findingsOf(
    () => student([noSalaryOnGoItself, luxuryTax100, takesASeven, deedsAreSorted]),
    "4",
    18,
  );
  expect(lastLines(findings).sort()).toEqual([
    expect.stringContaining("getPlayerDeeds"),
    expect.stringContaining("expect 1425 getPlayerMoney"),
    expect.stringContaining("expect 1700 getPlayerMoney"),
    expect.stringMatching(/^expectError "Invalid die result" .*=7/),
  ]);
  expect(Math.max(...findings.map(({ games }) => games))).toBeGreaterThan(1);
});

test("a fault that needs a bankruptcy takes one lap of spending", { timeout: 60_000 }, async () => {
  const findings = await findingsOf(() => student([FAULTS.creditorGetsTooMuch]), "4", 20);
  expect(findings).toHaveLength(1);
  expect(findings[0].lines.length).toBeLessThanOrEqual(18);
});

test("a missing method is one finding, and the games go on without it", async () => {
  const findings = await findingsOf(() => student([FAULTS.luxuryTax100], ["getPlaceGroup", "buy"]), "4", 6);
  expect(findings.map(({ kind, command }) => `${kind} ${command}`).sort()).toEqual([
    "answer getPlayerMoney",
    "missing buy",
    "missing getPlaceGroup",
  ]);
});

test("without createGame there is nothing else to find", async () => {
  const findings = await findingsOf(() => student([], ["createGame"]), "4", 3);
  expect(findings).toMatchObject([{ kind: "missing", lines: [expect.stringContaining("createGame")] }]);
});

test("what a program keeps between games is shown by a script of two", { timeout: 60_000 }, async () => {
  const findings = await findingsOf(() => student([FAULTS.keepsOwners]), "4-4", 6);
  expect(findings).toMatchObject([{ kind: "leak" }]);
  expect(findings[0].lines.filter((line) => line.startsWith("createGame"))).toHaveLength(2);
  expect(findings[0].lines.length).toBeLessThanOrEqual(12);
  expect(findings[0].lines.at(-1)).toContain("expect bank getPlaceOwner");
});

test("it is shown though another fault ends the earlier games", { timeout: 60_000 }, async () => {
  const findings = await findingsOf(() => student([FAULTS.keepsOwners, FAULTS.luxuryTax100]), "4-4", 6);
  expect(findings.map(({ kind }) => kind).sort()).toEqual(["answer", "leak"]);
});

test("a program that stops is started again, and later games keep clear of the cause", async () => {
  let stops = 0;
  const exits = {
    rollDice({ ours, events }) {
      ours();
      if (!events().some(({ type, to }) => type === "moved" && to === 10)) return;
      stops++;
      throw new FacadeStopped("The facade exited with code 1");
    },
  };
  const findings = await findingsOf(() => student([exits]), "4", 6);
  expect(findings).toMatchObject([{ kind: "stopped", games: 1, lines: { length: 2 } }]);
  expect(stops).toBeLessThan(20);
});

test("a difference that never shows again is told as such", async () => {
  let asked = 0;
  const once = { getPlayerMoney: ({ ours }) => ours() + (++asked === 3 ? 1 : 0) };
  const comparison = new Comparison(
    sourceOf(() => student([once])),
    readStories("4"),
    0,
  );
  await comparison.playGame();
  expect(comparison.findings).toMatchObject([{ kind: "unsteady", command: "getPlayerMoney" }]);
});
