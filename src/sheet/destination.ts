// Where a card leads, as a sheet writes it.
import { didYouMean } from "../kit/suggest.js";
import type { Board } from "../rules/board.js";
import type { Rules } from "../rules/rules.js";
import { KINDS } from "./board-words.js";
import type { CardField } from "./card-words.js";
import { followed } from "./follow.js";
import { streetsOf } from "./groups.js";
import { wholeNumber } from "./numbers.js";
import { indexAt } from "./positions.js";
import type { Row } from "./row.js";
import { keyOf, quoted } from "./words.js";

/** What cards are read against. */
export interface Setting {
  readonly base: Rules;
  /** The board that they will be played on. */
  readonly board: Board;
  /** The number that Go has, if that is known. */
  readonly goAt?: number;
}

/** An index, written so that nobody need ask whether it counts from 0. */
export const indexText = (index: number) => `Go+${index}`;

function nameOn(board: Board, text: string): string | undefined {
  const names = board.map(({ name }) => name);
  return names.includes(text) ? text : names.find((name) => keyOf(name) === keyOf(text));
}

/** The place that a row names, and the card's text. If only the base has that name, both follow it to the new board. */
export function destinationOf(
  row: Row<CardField>,
  text: string,
  setting: Setting,
): { text: string; to?: string | number } {
  const { base, board, goAt } = setting;
  const given = row.text("destination") ?? "";
  const index = /^go ?\+ ?(\d+)$/i.exec(given)?.[1];
  const to = index === undefined ? nameOn(board, given) : Number(index);
  if (given && to !== undefined) return { text, to };
  if (KINDS.meaningOf(given) === "go" || /^via$/i.test(given)) return { text, to: 0 };

  const old = given && nameOn(base.board, given);
  const moved = old && followed({ text, effect: "advance", to: old }, base.board, board);
  if (moved) return { text: moved.text, to: moved.to };

  const position = wholeNumber(given);
  if (typeof position === "number" && (goAt !== undefined || position === 0)) {
    return { text, to: indexAt(position, goAt ?? 0, board.length) };
  }
  const names = board.map(({ name }) => name);
  if (!given) row.addProblem("destination", "has no destination; name the place that the card leads to");
  else if (typeof position === "number") {
    row.addProblem("destination", `${position} may count from 0 or from 1; name the place, or give --go-at 0 or 1`);
  } else {
    const hint = didYouMean(given, names) || "; import its board too, or extend rules that have it";
    row.addProblem("destination", `${quoted(given)} is not on the board${hint}`);
  }
  return { text };
}

/** The groups of streets that a row names, as in "brown or yellow". */
export function groupsIn(row: Row<CardField>, { board }: Setting): string[] {
  const groups = [...new Set(streetsOf(board).map(({ group }) => group))];
  return (row.text("destination") ?? "").split(/ (?:or|ou|o) |[,/]/i).flatMap((word) => {
    const group = groups.find((name) => keyOf(name) === keyOf(word));
    if (!group) row.addProblem("destination", `${quoted(word)} is not a group of streets${didYouMean(word, groups)}`);
    return group ?? [];
  });
}
