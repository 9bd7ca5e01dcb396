// Where on the board each row goes, when the sheet numbers them. Go may be 0, 1 or the last number.
import type { Board } from "../rules/board.js";
import { LIMITS } from "../rules/limits.js";
import type { BoardField } from "./board-words.js";
import { type Entry, fits, isGo } from "./entries.js";
import { laidAt, layInOrder, type Layout, listsOf } from "./layout.js";
import type { Sheet } from "./row.js";
import { keyOf, quoted } from "./words.js";

interface Numbered extends Entry {
  readonly position: number;
}

/** The index of a position where Go has the number `goAt`, on a board of this length. */
export function indexAt(position: number, goAt: number, length: number): number {
  return goAt === 1 ? position - 1 : goAt === length && position === length ? 0 : position;
}

function numbered(sheet: Sheet<BoardField>, entries: readonly Entry[]): Numbered[] {
  const rows = new Map<number, Numbered>();
  for (const entry of entries) {
    const { row } = entry;
    const position = row.whole("position");
    const earlier = rows.get(position ?? -1);
    if (row.isFaulty) continue;
    if (position === undefined) row.addProblem("position", "has no position, though other rows have one");
    else if (position < 0 || position > LIMITS.places) row.addProblem("position", `must be from 0 to ${LIMITS.places}`);
    else if (earlier) row.addProblem("position", `row ${earlier.row.number} has position ${position} too`);
    else rows.set(position, { ...entry, position });
  }
  sheet.check();
  return [...rows.values()].sort((a, b) => a.position - b.position);
}

/**
 * @param statedGo The number that the user says Go has.
 * @throws {@link InputError} for a bad position, and where the sheet does not show how it counts.
 */
export function layByPosition(
  sheet: Sheet<BoardField>,
  given: readonly Entry[],
  base: Board,
  statedGo?: number,
): Layout & { readonly goAt?: number } {
  const entries = numbered(sheet, given);
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last) return layInOrder(sheet, given, base);
  const isUnbroken = first.position <= 1 && last.position - first.position === entries.length - 1;
  const go = entries.find(({ kind }) => kind === "go") ?? [first, last].find(isGo);
  const isList = listsOf(base).some(({ noun, indices }) => noun !== "place" && indices.length === entries.length);
  if (isUnbroken && isList && !go && statedGo === undefined && entries.length < base.length) {
    sheet.notes.push(`The numbers ${first.position} to ${last.position} give the order of the rows, not positions.`);
    return layInOrder(sheet, entries, base);
  }

  const isWhole = isUnbroken && go !== undefined && (go.kind === "go" || entries.length === base.length);
  const length = isWhole ? entries.length : base.length;
  const goAt = statedGo ?? go?.position ?? (first.position === 0 ? 0 : provenGo(sheet, entries, base));
  if (![0, 1, length].includes(goAt)) {
    const where = statedGo === undefined ? (go?.row.where("position") ?? "") : "--go-at";
    throw sheet.refusal(where, `Go must be at 0, at 1, or last, at ${length}`);
  }
  const indices = entries.map(({ position }) => indexAt(position, goAt, length));
  for (const [at, { row, position }] of entries.entries()) {
    const index = indices[at] ?? -1;
    if (index >= 0 && index < length && indices.indexOf(index) === at) continue;
    const gap = entries.find((entry, count) => entry.position !== first.position + count);
    const hint = go && gap ? `; a whole board needs every position, and ${gap.position - 1} is missing` : "";
    row.addProblem("position", `${position} is not on a board of ${length} places with Go at ${goAt}${hint}`);
  }
  sheet.check();
  const how = `${isWhole ? "as a whole board" : "in place of those on the base board"}, by position, with Go at ${goAt}`;
  return { ...laidAt(entries, indices, length, how), goAt };
}

/** The one way of counting that puts every row on a place that fits it. */
function provenGo(sheet: Sheet<BoardField>, entries: readonly Numbered[], base: Board): number {
  const ways = [entries.at(-1)?.position === base.length ? base.length : 0, 1];
  const indices = (goAt: number) => entries.map(({ position }) => indexAt(position, goAt, base.length));
  const places = (goAt: number) => indices(goAt).map((index) => base[index]);
  const fitsAll = (goAt: number) => entries.every((entry, at) => fits(entry, places(goAt)[at]));
  const isList = (goAt: number) => listsOf(base).some((list) => list.indices.join() === indices(goAt).join());
  const keepsName = (goAt: number) =>
    places(goAt).some((place, at) => keyOf(place?.name ?? "") === keyOf(entries[at]?.name ?? "-"));

  const possible = ways.filter(fitsAll);
  const tests = [() => true, keepsName, (goAt: number) => entries.length < base.length && isList(goAt)];
  for (const test of tests) {
    const [only, other] = possible.filter(test);
    if (only !== undefined && other === undefined) return only;
  }
  const [entry] = entries;
  const readings = ways.map((goAt) => {
    const place = places(goAt)[0];
    return `${place ? quoted(place.name) : "off the board"} with --go-at ${goAt}`;
  });
  const doubt = `position ${entry?.position ?? 0} is ${readings.join(", and ")}`;
  throw sheet.refusal(entry?.row.where("position") ?? "", `${doubt}; say which number Go has`);
}
