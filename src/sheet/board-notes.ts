// What the owner of a board's sheet should know: what came from the base, and what may be a slip.
import { type Board, isProperty } from "../rules/board.js";
import type { Rules } from "../rules/rules.js";
import type { BoardField } from "./board-words.js";
import { streetsOf } from "./groups.js";
import { wholeNumber } from "./numbers.js";
import type { Row, Sheet } from "./row.js";
import { counted, listed, quoted } from "./words.js";

interface Reading {
  readonly board: Board;
  readonly rows: readonly (Row<BoardField> | undefined)[];
  /** For each place, the fields that came from the base. */
  readonly taken: readonly (readonly BoardField[] | undefined)[];
}

const rowsNamed = (numbers: readonly number[]) => `row${numbers.length > 1 ? "s" : ""} ${listed(numbers)}`;

export function noteBoard(sheet: Sheet<BoardField>, reading: Reading, base: Rules): void {
  const { board } = reading;
  if (board.length !== base.board.length) {
    sheet.notes.push(`The board has ${board.length} places, and the base board has ${base.board.length}.`);
  }
  sheet.notes.push(...whatWasTaken(reading), ...mortgages(reading), ...flatTaxes(reading, base));
  sheet.notes.push(...loneStreets(board, base), ...newFigures(board, base), ...otherCurrency(sheet, base));
  sheet.noteUnread("because that kind of place does not use it");
}

function whatWasTaken({ board, rows, taken }: Reading): string[] {
  const rowsByField = new Map<BoardField, number[]>();
  for (const [index, row] of rows.entries()) {
    for (const field of taken[index] ?? [])
      rowsByField.set(field, [...(rowsByField.get(field) ?? []), row?.number ?? 0]);
  }
  const fieldsByRows = new Map<string, BoardField[]>();
  for (const [field, numbers] of rowsByField) {
    const which = numbers.length > 6 ? counted(numbers.length, "row") : rowsNamed(numbers);
    fieldsByRows.set(which, [...(fieldsByRows.get(which) ?? []), field]);
  }
  const notes = [...fieldsByRows].map(
    ([which, fields]) => `Taken from the base rules: ${listed(fields, 30)}, for ${which}.`,
  );
  const kept = board.filter((_, index) => !rows[index]).map(({ name }) => quoted(name));
  return kept.length > 0
    ? [...notes, `Taken from the base rules: ${counted(kept.length, "whole place")}, ${listed(kept, 5)}.`]
    : notes;
}

function mortgages({ board, rows }: Reading): string[] {
  const odd = board.flatMap((place, index) => {
    const row = rows[index];
    if (!row?.has("mortgage") || !isProperty(place)) return [];
    const given = row.text("mortgage") ?? "";
    const half = Math.floor(place.price / 2);
    return wholeNumber(given) === half ? [] : `${half} in row ${row.number} (not ${quoted(given)})`;
  });
  return odd.length > 0 ? [`A deed always mortgages for half its price: ${listed(odd)}.`] : [];
}

function flatTaxes({ board, rows }: Reading, base: Rules): string[] {
  const hasChoice = (places: Board) => places.some((place) => place.kind === "tax" && place.amount === "incomeTax");
  const row = rows[board.findIndex(({ kind }) => kind === "tax")];
  if (!row || base.incomeTaxPercent === 0 || !hasChoice(base.board) || hasChoice(board)) return [];
  return [
    `The tax in row ${row.number} is flat. Write incomeTax as its amount to offer ${base.incomeTaxPercent}% instead.`,
  ];
}

function loneStreets(board: Board, base: Rules): string[] {
  const lone = (places: Board) => {
    const groups = streetsOf(places).map(({ group }) => group);
    return groups.filter((group) => groups.indexOf(group) === groups.lastIndexOf(group));
  };
  const groups = lone(board).filter((group) => !lone(base.board).includes(group));
  return groups.length > 0 ? [`Only one street is in the group ${listed(groups.map(quoted))}.`] : [];
}

function newFigures(board: Board, base: Rules): string[] {
  const names = (places: Board) =>
    new Set(places.filter(isProperty).flatMap(({ figures }) => Object.keys(figures ?? {})));
  const added = [...names(board)].filter((name) => !names(base.board).has(name));
  if (added.length === 0) return [];
  return [`The figures for ${listed(added.map(quoted))} have no effect unless a plug-in reads them.`];
}

function otherCurrency(sheet: Sheet<BoardField>, base: Rules): string[] {
  const texts = [sheet.columns.get("price")?.heading ?? "", ...sheet.rows.map((row) => row.peek("price"))];
  const sign = /R\$|\p{Sc}/u.exec(texts.join(" "))?.[0];
  if (sign === undefined || base.currency.includes(sign)) return [];
  return [
    `The prices are in ${sign}, but games will show ${base.currency}. To change that, add "currency": "${sign}" to the rules.`,
  ];
}
