import { expect, test, vi } from "vitest";
import { createGame, defineRules, presets, reduce } from "../../src/index.js";
import { compile, perRules } from "../../src/rules/compile.js";
import { seats } from "../support/table.js";

const own = defineRules({ extends: "official", places: { Boardwalk: { price: 1 } } });

/** As a database that sorts the fields of its JSON gives it back. */
const sorted = (data) =>
  JSON.parse(JSON.stringify(data), (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

test.each([presets.italian, own])("any copy of some rules finds what was worked out for them (%#)", (rules) => {
  const make = vi.fn(() => ({}));
  const tableOf = perRules(make);
  for (const copy of [rules, structuredClone(rules), sorted(rules)]) expect(tableOf(copy)).toBe(tableOf(rules));
  expect(make.mock.calls).toEqual([[rules]]);
  expect(tableOf({ ...rules, salary: 1 })).not.toBe(tableOf(rules));
});

test("a move on a copy of a state leads back to the shared rules, and leaves the copy the caller's", () => {
  const copy = structuredClone(createGame({ players: seats(2), rules: own }));
  expect(reduce(copy, { type: "roll", player: 0 }).state.rules).toBe(own);
  const unseen = { ...copy.rules, board: copy.rules.board.slice(0, -1) };
  expect(compile(unseen).rules).toEqual(unseen);
  expect([unseen, unseen.board, unseen.board[0]].some(Object.isFrozen)).toBe(false);
});

test("rules that came in a state are still checked when they start a game", () => {
  const { rules } = compile({ ...own, salary: -1 });
  expect(() => createGame({ players: seats(2), rules })).toThrow("salary: must be");
});

test("a definition that is changed is read again", () => {
  const definition = structuredClone(own);
  compile(definition);
  definition.salary = 1;
  expect(defineRules(definition).salary).toBe(1);
});

test("only recent rules are kept for their content, but any that is still held is found", () => {
  const first = compile({ ...own, salary: 1000 });
  for (let salary = 0; salary < 100; salary++) compile({ ...own, salary });
  expect(compile({ ...own, salary: 1000 })).not.toBe(first);
  expect(compile(first.rules)).toBe(first);
  expect(compile(structuredClone(presets.short)).rules).toBe(presets.short);
});
