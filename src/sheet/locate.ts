import type { DeckName } from "../rules/cards.js";
import type { Problem } from "../rules/input-error.js";
import { BOARD_HEADINGS } from "./board-words.js";
import { CARD_HEADINGS } from "./card-words.js";
import { fieldOf, type Headings } from "./header.js";
import type { ReadBoard } from "./read-board.js";
import type { ReadDecks } from "./read-decks.js";
import type { Row } from "./row.js";

const PATH = /^(?:board|decks\.(chance|chest))\[(\d+)\](?:\.(\w+)(?:\[(\d+)\])?)?/;

/** A problem of the rules, told by the row and column that it came from, where there is one. */
export function byRowAndColumn(
  { path, message }: Problem,
  placeRows: ReadBoard["rows"] | undefined,
  cardRows: ReadDecks["rows"] | undefined,
  namesFile: boolean,
): Problem {
  const [, deck, index, name = "", item] = PATH.exec(path) ?? [];
  const heading = name === "houseRents" ? `house_${Number(item) + 1}` : name;
  const told = <Field extends string>(row: Row<Field> | undefined, headings: Headings<Field>) => {
    if (!row) return { path, message };
    const where = `${namesFile ? `${row.sheet.name}, ` : ""}${row.where(fieldOf(heading, headings))}`;
    return { path: where, message: name === "options" && item === undefined ? `its options ${message}` : message };
  };
  return deck
    ? told(cardRows?.[deck as DeckName][Number(index)], CARD_HEADINGS)
    : told(placeRows?.[Number(index)], BOARD_HEADINGS);
}
