import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import lap from "../../examples/variants/no-buying-before-a-lap.js";
import { openFacade } from "../../src/facade/open.js";
import { newSession } from "../../src/facade/session.js";
import { createFacade } from "../../src/facade/index.js";
import { defineVariant } from "../../src/index.js";
import { createRunner } from "../../src/script/index.js";
import { unfairLines } from "../../src/testing/fair/script.js";
import { readStories } from "../../src/testing/fair/stories.js";
import { ruleScripts, storyScripts } from "../../src/testing/generate/index.js";

const take = (scripts, count) => Array.from({ length: count }, () => scripts.next().value);
const made = new Map();
function generated(stories, seed = 1, count = 8) {
  const key = [stories, seed, count].join();
  if (!made.has(key)) made.set(key, take(storyScripts(readStories(stories), seed), count));
  return made.get(key);
}

async function failures(scripts, facade) {
  const runner = createRunner({ facade });
  let failed = 0;
  for (const text of scripts) failed += (await runner.runText({ name: "generated.txt", text })).failed;
  return failed;
}

const commandLines = (scripts) => scripts.flatMap((text) => text.split("\n")).filter((line) => /^\w/.test(line));
const commandsIn = (scripts) =>
  new Set(commandLines(scripts).map((line) => /^(?:expect\w* (?:"[^"]*"|\S+) )?(\w+)/.exec(line)[1]));

test.each(["1", "1-2", "1-4", "5", "5-7", "8-9", "10-11", "1-12"])(
  "the scripts of stories %s pass",
  async (stories) => {
    expect(await failures(generated(stories, 2, 4), createFacade({ seed: 99 }))).toBe(0);
  },
);

test("a seed gives the same scripts, and another gives others", () => {
  const [first] = take(storyScripts(readStories("4"), 1), 1);
  const body = (text) => text.slice(text.indexOf("\n\n"));
  expect(generated("4")[0]).toBe(first);
  expect(body(generated("4", 2, 1)[0])).not.toBe(body(first));
});

test("they keep to plain ASCII, to the forms that Java reads, and to unshuffled decks", () => {
  const value = String.raw`(?:"[^"\\]*"|[\w{},-]+)`;
  const form = new RegExp(String.raw`^(?:#.*[^\\$]|(?:expect(?:Error)? ${value} )?\w+(?: \w+=${value})*|)$`);
  const text = generated("12").join("");
  expect(text).toMatch(/^[ -~\n]+$/);
  expect(text.split("\n").filter((line) => !form.test(line))).toEqual([]);
  expect(new Set(text.match(/cardShuffle=\w+/g))).toEqual(new Set(["cardShuffle=false"]));
});

test("the first milestone's scripts use exactly its commands", () => {
  expect([...commandsIn(generated("4"))].sort().join(" ")).toBe(
    "buy createGame gameIsOver getCommands getCurrentPlayer getNumberOfPlayers getPlaceGroup getPlaceName " +
      "getPlaceOwner getPlacePrice getPlayerDeeds getPlayerMoney getPlayerPosition getPlayerToken getPropertyRent " +
      "quitGame rollDice setAutomaticBuying",
  );
  expect(generated("4").join("")).toContain("expect true gameIsOver");
});

test.each([
  ["forceNextChanceCard", 5],
  ["playerIsOnJail", 6],
  ["activateUtilityPlaces", 7],
  ["giveCashToPlayer", 8],
  ["sell", 9],
  ["mortgage", 10],
  ["unmortgage", 11],
  ["giveDeedToPlayer", 12],
  ["getBankHouses", 12],
])("%s comes with story %i", (command, story) => {
  expect(commandsIn(generated(String(story - 1), 1, 2))).not.toContain(command);
  expect(commandsIn(generated(String(story), 1, 2))).toContain(command);
});

test.each([1, 2, 3])("eight scripts meet the corners and most errors (seed %i)", (seed) => {
  const text = generated("12", seed).join("");
  for (const corner of ["expect 0 getBankHouses", "expect 0 getBankHotels", "expect true playerIsOnJail"]) {
    expect(text).toContain(corner);
  }
  for (const move of ["avoid", "giveUp", "pay", "useCard", "sell", "unmortgage"]) {
    expect(text).toMatch(new RegExp(`^${move}\\b`, "m"));
  }
  expect(new Set(text.match(/^expectError "[^"]*"/gm)).size).toBeGreaterThanOrEqual(42);
});

test("the third milestone meets both shortages without being given a deed", () => {
  const text = generated("8-9", 1, 2).join("");
  expect(text).toContain('"No more houses available for sale"');
  expect(text).toContain('"No more hotels available for sale"');
});

test.each(Array.from({ length: 12 }, (_, index) => index + 1))("the scripts up to story %i are fair", (story) => {
  const scripts = [...generated(String(story), 1, 2), ...generated(`${story}-${story}`, 3, 1)];
  expect(scripts.flatMap((text) => unfairLines(text, story))).toEqual([]);
});

test.each(["4", "7", "9", "12"])("so is every kind of game of the milestone that ends at story %s", (story) => {
  expect(generated(story).flatMap((text) => unfairLines(text, Number(story)))).toEqual([]);
});

describe("a planted wrong rule fails them", () => {
  const plain = defineVariant();
  /** The usual facade, over an engine that gets something wrong. */
  const facadeOver = (engine) => openFacade({ ...newSession(), source: engine });
  const withRules = (change) => ({
    ...plain,
    createGame: (setup) => plain.createGame({ ...setup, rules: { ...setup.rules, ...change } }),
  });

  test("which they are not without it", async () => {
    expect(await failures(generated("12"), facadeOver(withRules({})))).toBe(0);
  });

  test.each([
    ["4", { salary: 100 }],
    ["4", { luxuryTax: 100 }],
    ["4", { creditorTakes: "everything" }],
    ["7", { jailFine: 40 }],
    ["7", { maxJailTurns: 4 }],
    ["7", { doublesToJail: 4 }],
    ["7", { doublesAfterJail: true }],
    ["9", { evenBuilding: false }],
    ["9", { houses: 33 }],
    ["9", { hotels: 13 }],
    ["12", { hotelBreakdown: true }],
    ["12", { mortgageInterest: 11 }],
    ["12", { mortgageNeedsBareGroup: true }],
  ])("stories %s, %j", async (stories, change) => {
    expect(await failures(generated(stories), facadeOver(withRules(change)))).toBeGreaterThan(0);
  });

  test("no rent for a prisoner", async () => {
    const amount = ({ reason, to, amount }, { players }) => (reason === "rent" && players[to].inJail ? 0 : amount);
    expect(await failures(generated("12"), facadeOver(defineVariant({ amount })))).toBeGreaterThan(0);
  });
});

describe("under a rule set", () => {
  test.each(["course", "official", "short", "italian"])("the scripts of %s pass", async (rules) => {
    expect(await failures(take(ruleScripts(rules, 5), 4), createFacade({ rules }))).toBe(0);
  });

  test("so do those of another board", async () => {
    const rules = JSON.parse(readFileSync("examples/boards/harbour.json", "utf8"));
    expect(await failures(take(ruleScripts(rules, 5), 2), createFacade({ rules }))).toBe(0);
  });

  test("a variant's scripts pass with it, and fail without", async () => {
    const variant = defineVariant({ amount: ({ reason, amount }) => (reason === "rent" ? amount + 1 : amount) });
    const scripts = take(ruleScripts(variant, 5), 3);
    expect(await failures(scripts, createFacade({ rules: variant }))).toBe(0);
    expect(await failures(scripts, createFacade())).toBeGreaterThan(0);
    expect(await failures(take(ruleScripts(lap, 5), 2), createFacade({ rules: lap }))).toBe(0);
  });
});
