// The groups of streets, and their colours.
import type { Board, Place } from "../rules/board.js";
import type { BoardField } from "./board-words.js";
import type { Entry } from "./entries.js";
import { isBlank } from "./numbers.js";
import type { Row } from "./row.js";
import { keyOf, quoted } from "./words.js";

type Entries = readonly (Entry | undefined)[];

const HEX = /^#(?:[\da-f]{3}){1,2}$/i;

/** A `colour` column names the group, unless it holds a colour's code or there is a `group` too. */
export function groupOf(row: Row<BoardField>): string | undefined {
  if (row.peek("group")) return row.text("group");
  return HEX.test(row.peek("colour")) || isBlank(row.peek("colour")) ? undefined : row.text("colour");
}

/** "Light Blue" and "light blue" are one group, which is spelled as in the base or else as it first appears. */
export function withGroupsAlike(board: Board, base: Board): Place[] {
  const known = new Set(streetsOf(base).map(({ group }) => group));
  const groups = [...known, ...streetsOf(board).map(({ group }) => group)];
  const spellings = new Map(groups.reverse().map((group) => [keyOf(group) || group, group]));
  return board.map((place) =>
    place.kind === "street" && !known.has(place.group)
      ? { ...place, group: spellings.get(keyOf(place.group)) ?? place.group }
      : place,
  );
}

export const streetsOf = (board: Board) => board.filter((place) => place.kind === "street");

/** Merged cells are saved with the group in their first row only, and the base's group would then split it. */
export function checkGroupsWhole(board: Board, entries: Entries, base: Board): void {
  const groupAt = (places: Board, index: number) =>
    places[index]?.kind === "street" ? places[index].group : undefined;
  for (const [index, entry] of entries.entries()) {
    const group = groupAt(board, index);
    if (!entry || group === undefined || groupOf(entry.row) !== undefined) continue;
    const other = base.findIndex((_, at) => groupAt(base, at) === group && (groupAt(board, at) ?? group) !== group);
    if (other < 0) continue;
    const doubt = `may be ${quoted(group)}, as on the base board, or ${quoted(groupAt(board, other) ?? "")}`;
    const field = entry.row.sheet.columns.has("group") ? "group" : "colour";
    entry.row.addProblem(
      field,
      `is empty, so the group ${doubt}, as in row ${entries[other]?.row.number ?? 0}; fill it in`,
    );
  }
}

/** The colour of each group that a row gives one. */
export function coloursOf(board: Board, entries: Entries): Record<string, string> {
  const colours = new Map<string, { colour: string; row: number }>();
  for (const [index, place] of board.entries()) {
    const row = entries[index]?.row;
    if (!row) continue;
    // Places that are not streets have no group, though sheets often give them one.
    if (place.kind !== "street") for (const field of ["group", "colour"] as const) row.text(field);
    if (place.kind !== "street" || !row.peek("colour").startsWith("#")) continue;
    const code = row.text("colour") ?? "";
    const colour = code.length === 4 ? code.replace(/\w/g, "$&$&") : code;
    const earlier = colours.get(place.group);
    if (!HEX.test(code)) row.addProblem("colour", `${quoted(code)} is not a colour such as #8b4513`);
    else if (!earlier) colours.set(place.group, { colour, row: row.number });
    else if (earlier.colour.toLowerCase() !== colour.toLowerCase()) {
      row.addProblem("colour", `row ${earlier.row} gives the group ${quoted(place.group)} another colour`);
    }
  }
  return Object.fromEntries([...colours].map(([group, { colour }]) => [group, colour]));
}
