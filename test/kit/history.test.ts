import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, redo, startHistory, undo } from "../../src/kit/index.js";
import { deepFreeze } from "../../src/kit/json.js";

const through = ([first, ...rest], limit?) =>
  rest.reduce((history, state) => deepFreeze(advance(history, state, limit)), startHistory(first));

test("undo goes back a step at a time, and redo comes forward again", () => {
  const history = through(["a", "b", "c"]);
  expect(undo(history)).toEqual({ past: ["a"], present: "b", future: ["c"] });
  expect(undo(undo(history))).toEqual({ past: [], present: "a", future: ["b", "c"] });
  expect(redo(redo(undo(undo(history))))).toEqual(history);
});

test("with nowhere to go, the history is the very same", () => {
  const history = startHistory("a");
  expect(undo(history)).toBe(history);
  expect(redo(history)).toBe(history);
});

test("a new move drops what could be redone", () => {
  expect(advance(undo(through(["a", "b"])), "x")).toEqual({ past: ["a"], present: "x", future: [] });
});

test.each([
  [0, []],
  [2, ["b", "c"]],
  [9, ["a", "b", "c"]],
])("a limit of %i forgets the oldest steps", (limit, past) => {
  expect(through(["a", "b", "c", "d"], limit).past).toEqual(past);
});

test("undoing and redoing never loses or reorders a state, whatever a state is", () => {
  const moves = fc.array(fc.constantFrom(undo, redo));
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(), { nil: undefined }), { minLength: 1 }), moves, (states, moves) => {
      const { past, present, future } = moves.reduce((history, move) => deepFreeze(move(history)), through(states));
      expect([...past, present, ...future]).toEqual(states);
    }),
    { seed: 1 },
  );
});
