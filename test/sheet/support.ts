import { isProperty } from "../../src/rules/board.js";
import { rulesFileText } from "../../src/sheet/definition.js";
import { importSheets } from "../../src/sheet/import.js";
import { rulesOf } from "../../src/variants/editions/index.js";
import { loadRules } from "../../src/variants/load-rules.js";

export const official = rulesOf("official");
export const streets = (board) => board.filter(({ kind }) => kind === "street");
export const deeds = (board) => board.filter(isProperty);
export const names = (count) => Array.from({ length: count }, (_, index) => `Lane ${index + 1}`);
export const lines = (...rows) => `${rows.flat().join("\n")}\n`;

/** Imports the texts of sheets, and reads the rules back from the file that would be written. */
export function imported(board, { cards, base = "official", columns = {}, ...answers } = {}) {
  const file = (name, text) => (text === undefined ? undefined : { name, text });
  const sheets = { board: file("board.csv", board), cards: file("cards.csv", cards) };
  const { definition, account } = importSheets({
    base: rulesOf(base),
    ...sheets,
    columns: new Map(Object.entries(columns)),
    ...answers,
  });
  const text = rulesFileText(base, definition);
  const rules = loadRules(text);
  return { rules, board: rules.board, decks: rules.decks, definition, text, account: account.join("\n") };
}

export const importedCards = (cards, options = {}) => imported(undefined, { cards, ...options });
