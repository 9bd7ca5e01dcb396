import { describe, expect, test } from "vitest";
import { defineRules, loadGame, presets, reduce, saveGame, saveRecord, viewOf } from "../../src/index.js";
import { firstDifference } from "../../src/kit/json.js";
import { problemsOf } from "../support/problems.js";
import { randomSteps } from "../support/random-play.js";
import { seats, twoPlayers } from "../support/table.js";
import { situations } from "./situations.js";

test.each(Object.entries(situations))("a game comes back as it was saved: %s", (_, state) => {
  const text = saveGame(state);
  expect(loadGame(text)).toStrictEqual(state);
  expect(saveGame(loadGame(text))).toBe(text);
});

const mixed = { extends: "official", houses: 3, hotels: 1, freeParkingPot: true, leavingJail: "wait", roundLimit: 9 };

test.each([...Object.keys(presets), mixed])("a game saved and loaded after every action ends the same: %j", (rules) => {
  let resumed;
  let last;
  for (const step of randomSteps({ rules, players: 3, seed: 4 }, 2000)) {
    const result = reduce(loadGame(saveGame(resumed ?? step.before)), step.action);
    expect(firstDifference(result, { ok: true, state: step.after, events: step.events })).toBeUndefined();
    [resumed, last] = [result.state, step.after];
  }
  expect(last.phase.type).toBe("over");
  expect(loadGame(saveGame(resumed))).toStrictEqual(last);
});

describe("the rules of a save", () => {
  test("are written out in whole, with no preset named", () => {
    expect(JSON.parse(saveGame(twoPlayers({ rules: "short" }))).state.rules).toEqual(presets.short);
  });

  test("come back as the preset itself, if they equal one", () => {
    expect(loadGame(saveGame(twoPlayers({ rules: "italian" }))).rules).toBe(presets.italian);
  });

  test("come back frozen, and share a preset's board, if only options differ", () => {
    const { rules } = loadGame(saveGame(twoPlayers({ rules: { extends: "official", salary: 400 } })));
    expect(rules).toEqual(defineRules({ extends: "official", salary: 400 }));
    expect(rules.board).toBe(presets.official.board);
    expect([rules, rules.decks.chance[0]].every(Object.isFrozen)).toBe(true);
  });
});

describe("the text of a save", () => {
  const text = saveGame(situations.debt);
  const refusal = (text) => problemsOf(() => loadGame(text));

  test("may have a byte-order mark and CRLF, or be on one line", () => {
    expect(loadGame(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(situations.debt);
    expect(loadGame(JSON.stringify(JSON.parse(text)))).toEqual(situations.debt);
  });

  test("is named as cut short, wherever it was cut", () => {
    for (let length = 1; length < text.trimEnd().length; length += 37) {
      expect(refusal(text.slice(0, length))).toEqual([expect.stringContaining("was the file cut short?")]);
    }
  });

  test("is refused as newer before anything else is asked of it", () => {
    expect(refusal('{ "format": "monopoly-accept/save", "version": 2, "table": 1 }')).toEqual([
      "version: 2 is newer than this release reads (up to 1); update monopoly-accept",
    ]);
  });

  test.each([
    ["", "the text is empty"],
    [null, "must be given as JSON text"],
    ["null", 'format: must be "monopoly-accept/save"; this is not a save'],
    ['{ "salary": 400 }', 'format: must be "monopoly-accept/save"; this is not a save'],
    ['{ "format": "monopoly-accept/save", "version": "1" }', "version: must be a whole number from 1"],
    ['{ "format": "monopoly-accept/save", "version": 1 }', "state: is missing; it must be an object"],
  ])("is not %j", (text, problem) => {
    expect(refusal(text)).toEqual([problem]);
  });

  test("is not a record", () => {
    expect(refusal(saveRecord({ setup: { players: seats(2) }, actions: [] }))[0]).toContain(
      "this is a record, which loadRecord opens",
    );
  });

  test("is never written from a view", () => {
    expect(() => saveGame(viewOf(situations.debt))).toThrow("save the whole state, not a view");
  });
});
