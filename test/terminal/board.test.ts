import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { createTable } from "../../src/table/index.js";
import { drawBoard } from "../../src/terminal/board.js";
import { english } from "../../src/terminal/phrases/en.js";
import { TextConnector } from "../../src/terminal/text-connector.js";
import { owns, PLAYERS } from "./console.js";

function connector(setup, ...actions) {
  const table = createTable({ setup, actions });
  return new TextConnector(table.getSnapshot().view, table.game, english);
}

test("tokens, owners, buildings and mortgages read without colour", () => {
  const ui = connector(
    { players: PLAYERS },
    owns(1, { place: 37, houses: 4 }, { place: 39, hotel: true }, { place: 5, mortgaged: true }),
  );
  const plain = drawBoard(ui, false).join("\n");
  for (const part of [/│@12 /, /Park Place +#2\+4│/, /Boardwalk +#2\+H│/, /│#2~ /]) expect(plain).toMatch(part);
  const coloured = drawBoard(ui, true).join("\n");
  expect(coloured).not.toBe(plain);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});

test.each([4, 5, 6, 7, 13, 39, 41, 42, 400])(
  "a board of %i places with wide names and eight tokens keeps its shape",
  (length) => {
    const street = (index) => ({
      kind: "street",
      name: `銀座通り🎩\te\u0301${"大".repeat(index % 30)}`,
      group: `g${index}`,
      price: 60,
      rent: 2,
      houseRents: [3, 4, 5, 6],
      hotelRent: 7,
      houseCost: 50,
    });
    const board = Array.from({ length }, (_, index) => (index === 0 ? { kind: "go", name: "Go" } : street(index)));
    const players = [..."abcdefgh"].map((letter) => ({ name: letter + "山".repeat(60) }));
    const rules = { board, decks: { chance: [], chest: [] }, deedsDealt: "all" };
    const lines = drawBoard(connector({ players, rules }), false);
    const frame = lines.slice(0, -9);
    expect(new Set(frame.map((line) => stringWidth(line)))).toEqual(new Set([78]));
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThan(80);
    const numbers = [...frame.join("\n").matchAll(/│ ?(\d+) /g)].map(([, number]) => Number(number));
    expect(numbers.toSorted((a, b) => a - b)).toEqual(board.map((_, index) => index + 1));
  },
);

test("a group has the terminal's nearest colour to the one that the rules give it, with lettering that reads on it", () => {
  const rules = { extends: "official", colours: { purple: "#000080", pink: "#ffff00" } };
  const board = drawBoard(connector({ players: PLAYERS, rules }), true).join("\n");
  expect(board).toContain("\x1b[48;5;18;38;5;231m 1 a");
  expect(board).toContain("\x1b[48;5;226;38;5;16m11 d");
});
