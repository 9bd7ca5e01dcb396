import { type Card, type CardOption, DECK_NAMES, type DeckName, type Decks } from "../rules/cards.js";
import { LIMITS } from "../rules/limits.js";
import { type CardField, DECKS, EFFECTS } from "./card-words.js";
import type { Setting } from "./destination.js";
import { followed } from "./follow.js";
import { readCard } from "./read-card.js";
import type { Row, Sheet } from "./row.js";
import { counted, listed } from "./words.js";

type CardRow = Row<CardField>;

export interface ReadDecks {
  /** Only those that the sheet has. */
  readonly decks: Partial<Decks>;
  /** The row that each card came from. */
  readonly rows: Readonly<Record<DeckName, readonly CardRow[]>>;
}

/** @throws {@link InputError} naming each row and column at fault. */
export function readDecks(sheet: Sheet<CardField>, setting: Setting): ReadDecks {
  const given = rowsByDeck(sheet, setting);
  const isWording = [...sheet.columns.keys()].every((field) => field === "deck" || field === "text");
  const decks: Partial<Record<DeckName, Card[]>> = {};
  const rows: Record<DeckName, CardRow[]> = { chance: [], chest: [] };
  for (const deck of DECK_NAMES.filter((name) => given[name].length > 0)) {
    const read = (isWording ? rewordedDeck : readDeck)(given[deck], deck, setting);
    decks[deck] = read.map(({ card }) => card);
    rows[deck] = read.map(({ row }) => row);
  }
  sheet.check();
  const sizes = Object.entries(decks).map(([deck, { length }]) => `${counted(length, "card")} for ${deck}`);
  sheet.notes.unshift(`Read ${listed(sizes)}.`);
  if (isWording) sheet.notes.push("Taken from the base rules: what each card does, in order.");
  sheet.noteUnread("because that effect does not use it");
  return { decks, rows };
}

function rowsByDeck(sheet: Sheet<CardField>, { board }: Setting): Record<DeckName, CardRow[]> {
  const drawn = DECK_NAMES.filter((deck) => board.some(({ kind }) => kind === deck));
  const only = drawn.length === 1 && !sheet.rows.some((row) => row.peek("deck")) ? drawn[0] : undefined;
  if (!only && !sheet.columns.has("deck")) {
    const advice = "add a deck column that says chance or chest, or name it with --column";
    throw sheet.refusal(sheet.rows[0]?.where() ?? "", `does not say which deck it is in; ${advice}`);
  }
  const rows: Record<DeckName, CardRow[]> = { chance: [], chest: [] };
  let last: DeckName | undefined;
  for (const row of sheet.rows) {
    const deck = row.word("deck", DECKS) ?? (row.has("option") ? last : only);
    if (deck) rows[(last = deck)].push(row);
    else if (!row.isFaulty) row.addProblem("deck", "is empty; write chance or chest");
  }
  sheet.check();
  return rows;
}

function readDeck(rows: readonly CardRow[], deck: DeckName, setting: Setting): { card: Card; row: CardRow }[] {
  const cards: { card: Card; row: CardRow }[] = [];
  /** Those of the last card, if it is a choice whose options follow in rows of their own. */
  let options: CardOption[] | undefined;
  for (const row of rows) {
    if (EFFECTS.meaningOf(row.text("effect") ?? "") === "emptyDeck") continue;
    const card = readCard(row, deck, setting);
    if (row.has("option") && row.text("option")) {
      if (card.effect === "choice" || card.effect === "jailCard") row.addProblem("effect", "cannot be an option");
      else if (options) options.push(card);
      else row.addProblem("option", "must follow a card whose effect is choice");
    } else if (card.effect === "draw") row.addProblem("effect", "only an option of a choice can draw a card");
    else {
      options = EFFECTS.meaningOf(row.peek("effect")) === "choice" ? [] : undefined;
      const copies = row.whole("copies") ?? 1;
      if (copies < 0) row.addProblem("copies", "must be 0 or more");
      if (cards.length + copies > LIMITS.cards) {
        throw row.sheet.refusal(row.where(), `makes a deck of over ${LIMITS.cards} cards`);
      }
      const whole = options && card.effect === "choice" ? { ...card, options } : card;
      cards.push(...Array.from({ length: copies }, () => ({ card: whole, row })));
    }
  }
  return cards;
}

/** Texts alone are laid over the base's cards. */
function rewordedDeck(rows: readonly CardRow[], deck: DeckName, { base, board }: Setting) {
  const old = base.decks[deck];
  if (rows.length !== old.length) {
    const sizes = `${deck} has ${counted(rows.length, "text")} here and ${counted(old.length, "card")} in the base rules`;
    rows[0]?.addProblem(undefined, `${sizes}; add an effect column, or name it with --column`);
    return [];
  }
  return old.flatMap((card, index) => {
    const row = rows[index];
    return row
      ? { row, card: { ...(followed(card, base.board, board) ?? card), text: row.text("text") ?? card.text } }
      : [];
  });
}
