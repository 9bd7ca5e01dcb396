import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { replay } from "../../src/index.js";
import { loadTable } from "../../src/table/index.js";

// The file stays as it was written: every later release must open it.
test("a table saved in format 1 opens with its bots and its record, and plays on", () => {
  const table = loadTable(readFileSync("test/table/fixtures/format-1/table.json", "utf8"));
  const { view, bots } = table.getSnapshot();
  expect(bots).toEqual([null, "easy"]);
  expect(view.players.map(({ cash, position, deeds }) => [cash, position, deeds])).toEqual([
    [940, 10, [14, 25]],
    [1010, 28, [11, 19, 28]],
  ]);
  expect(table.getRecord().actions).toHaveLength(22);
  expect(table.act({ type: "roll", player: 0 })).toBeUndefined();
  expect(replay(table.getRecord())).toEqual(table.getState());
});
