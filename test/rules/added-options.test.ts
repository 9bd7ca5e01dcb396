import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createGame, defineRules, loadGame, presets, reduce, rentOf } from "../../src/index.js";
import { optionColumn } from "../../src/rules/options.js";
import { rulesToSend } from "../../src/wire/rules.js";
import { seats } from "../support/table.js";

const text = readFileSync("test/save/fixtures/format-1/mid-debt.json", "utf8");
const firstRules = JSON.parse(text).state.rules;
const added = Object.entries(optionColumn(({ isAdded }) => isAdded)).flatMap(([name, is]) => (is ? name : []));

test("the options marked as added are those that 1.0.0 did not store", () => {
  expect(Object.keys(presets.official).filter((name) => !(name in firstRules))).toEqual(added);
});

test.each(added)("%s has one value in every preset, which rules without it get", (name) => {
  for (const rules of [...Object.values(presets), loadGame(text).rules]) expect(rules[name]).toBe(presets.course[name]);
});

test("a bare state of 1.0.0 charges the rent that it did", () => {
  const start = createGame({ players: seats(2), rules: "official", dice: [[1, 2]] });
  const deeds = [
    { place: 1, owner: 1, mortgaged: true },
    { place: 3, owner: 1 },
  ];
  const bare = { ...reduce(start, { type: "setDeeds", deeds }).state, rules: firstRules };
  expect(rentOf(bare, 3)).toBe(8);
  expect(reduce(bare, { type: "roll", player: 0 }).state.players[0].cash).toBe(1492);
});

test("a client is sent an added option only where it changes the game, since those of 1.0.0 refuse it", () => {
  const sent = (rules) => Object.keys(JSON.parse(JSON.stringify(rulesToSend(rules)))).sort();
  expect(sent(presets.official)).toEqual(Object.keys(firstRules).sort());
  expect(sent(defineRules({ doubleRentWithMortgage: false }))).toContain("doubleRentWithMortgage");
});
