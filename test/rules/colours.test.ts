import { expect, test } from "vitest";
import { defineRules, loadGame, saveGame } from "../../src/index.js";
import { extendRules } from "../../src/rules/define.js";
import { rulesReceived, rulesToSend } from "../../src/wire/rules.js";
import { twoPlayers } from "../support/table.js";

const rules = defineRules({ colours: { purple: "#8B4513" } });

test("colours go with the rules into saves and rooms, and rules without any have no such field", () => {
  expect(loadGame(saveGame(twoPlayers({ rules }))).rules).toBe(rules);
  expect(rulesReceived(JSON.parse(JSON.stringify(rulesToSend(rules))))).toBe(rules);
  expect(defineRules({ colours: {} })).not.toHaveProperty("colours");
});

test("they add to those that are inherited, which go when their group does", () => {
  expect(extendRules(rules, { colours: { red: "#ff0000" } }).colours).toEqual({ purple: "#8B4513", red: "#ff0000" });
  const places = { "Mediterranean Avenue": { group: "docks" }, "Baltic Avenue": { group: "docks" } };
  expect(extendRules(rules, { places })).not.toHaveProperty("colours");
});

test.each([
  [{ purpel: "#000000" }, 'colours.purpel: is not a group of streets; did you mean "purple"?'],
  [{ purple: "red; background: url(x)" }, 'colours.purple: must be a colour such as "#8b4513"'],
])("%j is refused", (colours, message) => {
  expect(() => defineRules({ colours })).toThrow(message);
});
