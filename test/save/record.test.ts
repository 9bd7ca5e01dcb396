import { expect, test } from "vitest";
import { createGame, defineVariant, loadRecord, presets, replay, replaySteps, saveRecord } from "../../src/index.js";
import { problemsOf } from "../support/problems.js";
import { seats } from "../support/table.js";

const setup = { players: seats(2), seed: 3, dice: [[1, 2]] };
const actions = [
  { type: "roll", player: 0 },
  { type: "buy", player: 0 },
  { type: "queueDice", throws: [[2, 1]] },
  { type: "roll", player: 1 },
];
const record = { setup, actions };
const cashAfter = (...given) => replay(...given).players.map(({ cash }) => cash);

test("a record replays to where the game stood", () => {
  expect(cashAfter(record)).toEqual([1444, 1496]);
  expect(replay({ setup, actions: [] })).toEqual(createGame(setup));
});

test("its steps link up, each with its action and events", () => {
  const steps = [...replaySteps(record)];
  expect(steps.map(({ action }) => action)).toEqual(actions);
  expect(steps.map(({ before }) => before)).toEqual([
    createGame(setup),
    ...steps.slice(0, -1).map(({ after }) => after),
  ]);
  expect(steps[1].events.map(({ type }) => type)).toEqual(["paid", "deedMoved", "turnStarted"]);
});

test("a refused action is named by its index, with the reason", () => {
  const problems = problemsOf(() => replay({ setup, actions: [...actions, { type: "roll", player: 1 }] }));
  expect(problems).toEqual([expect.stringMatching(/^actions\[4\]: "roll" is refused: .*Ana/)]);
});

test("a variant's record replays under the variant, and keeps its rules in the text", () => {
  const game = defineVariant({ rules: { startingCash: 100 }, amount: ({ amount }) => amount * 10 });
  expect(cashAfter(record, game)).toEqual([80, 60]);
  expect(cashAfter(loadRecord(saveRecord(record, game)), game)).toEqual([80, 60]);
  expect(loadRecord(saveRecord(record, game)).setup.rules.startingCash).toBe(100);
});

test("its text holds the whole rules, and reads back with a byte-order mark and CRLF", () => {
  const text = saveRecord({ setup: { ...setup, rules: "short" }, actions });
  expect(JSON.parse(text)).toMatchObject({
    format: "monopoly-accept/record",
    version: 1,
    setup: { rules: presets.short },
  });
  expect(loadRecord(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual({
    setup: { ...setup, rules: presets.short },
    actions,
  });
});

test.each([
  [{ version: 2 }, "version: 2 is newer"],
  [{ actions: undefined }, "actions: is missing"],
  [{ actions: [null] }, "actions[0]: must be an object"],
  [{ setup }, "setup.rules: must be an object"],
  [{ setup: { players: seats(1), rules: presets.course } }, "setup.players: must be a list of 2 to 8 items"],
])("a text with %j is refused", (change, problem) => {
  const text = JSON.stringify({ ...JSON.parse(saveRecord(record)), ...change });
  expect(problemsOf(() => loadRecord(text))).toEqual([expect.stringContaining(problem)]);
});
