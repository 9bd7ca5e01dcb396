// Where on the board each row goes, when the sheet gives no positions.
import { type Board, isProperty } from "../rules/board.js";
import type { BoardField } from "./board-words.js";
import { type Entry, fits, isDeedKind, isGo, type Kind } from "./entries.js";
import { checkOrder } from "./order.js";
import type { Sheet } from "./row.js";
import { counted, keyOf, listed, quoted } from "./words.js";

export interface Layout {
  /** The row for each place of the new board. A place without one is the base's. */
  readonly entries: readonly (Entry | undefined)[];
  /** How the rows were laid, for the account. */
  readonly how: string;
}

function indicesOf(board: Board, test: (place: Board[number]) => boolean): number[] {
  return board.flatMap((place, index) => (test(place) ? index : []));
}

const ofKind = (board: Board, kind: Kind) => indicesOf(board, (place) => place.kind === kind);

/** The places that a list may stand for: the streets, the deeds, or all. */
export function listsOf(board: Board) {
  return [
    { noun: "street", indices: ofKind(board, "street") },
    { noun: "deed", indices: indicesOf(board, isProperty) },
    { noun: "place", indices: indicesOf(board, () => true) },
  ];
}

export function laidAt(entries: readonly Entry[], indices: readonly number[], length: number, how: string): Layout {
  return { entries: Array.from({ length }, (_, index) => entries[indices.indexOf(index)]), how };
}

/** @throws {@link InputError} if the rows are neither a whole board nor a list of the base's places. */
export function layInOrder(sheet: Sheet<BoardField>, entries: readonly Entry[], base: Board): Layout {
  const list = listsOf(base).find(({ indices }) => indices.length === entries.length);
  const [first, last] = [entries[0], entries.at(-1)];
  const hasKinds = sheet.columns.has("kind") || entries.every(({ kind, namedKind }) => kind ?? namedKind);
  const mayBeWhole = hasKinds || list?.noun === "place";
  if (mayBeWhole && first && isGo(first)) return { entries, how: "as a whole board, in order" };
  if (mayBeWhole && last && isGo(last)) {
    return { entries: [last, ...entries.slice(0, -1)], how: "as a whole board, in order, with Go last" };
  }

  const byName = layByName(entries, base);
  const misfit = entries.find((entry, at) => list && !fitsList(entry, base[list.indices[at] ?? -1]));
  if (list && !misfit) {
    const layout = laidAt(entries, list.indices, base.length, `in place of the base board's ${list.noun}s, in order`);
    checkOrder(sheet, layout.entries, byName?.entries, base);
    return layout;
  }
  const layout = layByKind(entries, base) ?? byName;
  if (layout) return layout;
  if (misfit) {
    const place = base[list?.indices[entries.indexOf(misfit)] ?? 0];
    const met = `${quoted(place?.name ?? "")}, whose kind is ${place?.kind ?? ""}`;
    throw sheet.refusal(
      misfit.row.where(),
      `going by the order of the rows, it would replace ${met}; give each row a position and a kind`,
    );
  }
  const sizes = listed(listsOf(base).map(({ noun, indices }) => counted(indices.length, noun)));
  const heading = sheet.columns.get("name")?.heading === "" ? ' If the first is a title, put "name" under it.' : "";
  throw sheet.refusal(
    `rows ${first?.row.number ?? 1} to ${last?.row.number ?? 1}`,
    `these are ${counted(entries.length, "place")}, but the base board has ${sizes}.${heading} ` +
      "To change some places, add a position column. For a board of another length, add a kind column and start with Go",
  );
}

/** In a list of streets, one may be called "Start". */
function fitsList(entry: Entry, place: Board[number] | undefined): boolean {
  return fits({ ...entry, namedKind: undefined }, place);
}

/** Deeds are often listed by kind: all the streets, and then the stations. */
function layByKind(entries: readonly Entry[], base: Board): Layout | undefined {
  const kinds = entries.map(({ kind }) => kind ?? "street");
  const places = new Map([...new Set(kinds)].map((kind) => [kind, ofKind(base, kind)]));
  const isComplete = [...places].every(([kind, { length }]) => kinds.filter((its) => its === kind).length === length);
  if (!isComplete || !kinds.some(isDeedKind)) return undefined;
  const indices = kinds.map((kind) => places.get(kind)?.shift() ?? -1);
  return laidAt(entries, indices, base.length, "in place of the base board's places of the same kind, in order");
}

/** Rows that give figures to places which the base has under those names. */
function layByName(entries: readonly Entry[], base: Board): Layout | undefined {
  const keys = base.map(({ name }) => keyOf(name));
  const indices = entries.map(({ name }) => keys.indexOf(keyOf(name)));
  const isSure = (entry: Entry, at: number) =>
    fits(entry, base[indices[at] ?? -1]) && keys.lastIndexOf(keyOf(entry.name)) === indices[at];
  if (entries[0]?.row.sheet.columns.size === 1 || !entries.every(isSure)) return undefined;
  if (new Set(indices).size < indices.length) return undefined;
  return laidAt(entries, indices, base.length, "in place of the base board's places of the same names");
}

/**
 * Rows that match the start of the base may be a short board, or the start of a long one, or a file that was cut off.
 *
 * @param places How many places the user says that the board has.
 */
export function withLength(sheet: Sheet<BoardField>, layout: Layout, base: Board, places?: number): Layout {
  const { entries } = layout;
  const { length } = entries;
  const isStart = length < base.length && entries.every((entry, index) => entry && fits(entry, base[index]));
  if (places === undefined ? !isStart : places === length) return layout;
  if (places === base.length && length < places) {
    return { entries: base.map((_, index) => entries[index]), how: "as the start of the base board" };
  }
  if (places !== undefined)
    throw sheet.refusal("", `it gives a board of ${length} places, and --places says ${places}`);
  const advice = `give --places ${length} if the board ends here, or --places ${base.length} to keep its other places`;
  throw sheet.refusal(
    entries.at(-1)?.row.where() ?? "",
    `the rows so far match the start of the base board; ${advice}`,
  );
}
