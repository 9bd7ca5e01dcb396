import { expect, onTestFinished, test } from "vitest";
import { createTable } from "../../src/table/index.js";
import { Dialogue } from "../../src/terminal/dialogue.js";
import { english } from "../../src/terminal/phrases/en.js";
import { playAt } from "../../src/terminal/play-at.js";
import { Left } from "../../src/terminal/terminal.js";
import { askUnknownPrompt } from "../support/unknown-prompt.js";
import { PLAYERS } from "./console.js";

test("a prompt that the console has never heard of is a numbered list", async () => {
  onTestFinished(askUnknownPrompt());
  const table = createTable({ players: PLAYERS, dice: [[1, 2]] });
  const typed = ["roll", "3", "2"];
  let screen = "";
  const terminal = {
    columns: Infinity,
    write: (text) => (screen += text),
    readLine: async () => typed.shift() ?? Promise.reject(new Left()),
  };
  await expect(playAt(table, new Dialogue(terminal, english), { isHere: () => true })).rejects.toBeInstanceOf(Left);
  expect(screen).toContain(
    "How will you travel?\nIt is raining.\n1 – Take the taxi – No taxi is free.\n2 – Take the bus\nEnter a number from 1 to 2.",
  );
  expect(table.getState().deeds[3].owner).toBe(0);
});
