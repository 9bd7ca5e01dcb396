// Signs that rows without positions are not in the order of the board.
import type { Board } from "../rules/board.js";
import { type BoardField, namesStation } from "./board-words.js";
import type { Entry, Kind } from "./entries.js";
import { streetsOf } from "./groups.js";
import { wholeNumber } from "./numbers.js";
import type { Sheet } from "./row.js";
import { quoted } from "./words.js";

type Laid = readonly (Entry | undefined)[];

/**
 * @param laid The row for each place, taken in order.
 * @param byName Likewise by their names, if the base has them all.
 * @throws {@link InputError} if the rows seem to be sorted by name or by kind.
 */
export function checkOrder(sheet: Sheet<BoardField>, laid: Laid, byName: Laid | undefined, base: Board): void {
  const moved = byName && laid.find((entry, index) => entry && entry !== byName[index]);
  if (moved) {
    const doubt = `the base board has ${quoted(moved.name)} in another position, so the rows may not be in the board's order`;
    throw sheet.refusal(moved.row.where("name"), `${doubt}; add a position column`);
  }
  const on = (kind: Kind) => laid.flatMap((entry, index) => (entry && base[index]?.kind === kind ? entry : []));
  const all = laid.filter((entry) => entry !== undefined);
  checkStations(sheet, all, on("railroad"));
  const baseRises = streetsOf(base).every(({ price }, at, streets) => price >= (streets[at - 1]?.price ?? 0));
  if (baseRises) checkPrices(sheet, all, on("street"));
}

function checkStations(sheet: Sheet<BoardField>, all: readonly Entry[], railroads: readonly Entry[]): void {
  const stations = all.filter(({ name }) => namesStation(name));
  const stray = stations.find((entry) => !entry.kind && !railroads.includes(entry));
  if (!stray || stations.length < 2 || railroads.every(({ name }) => namesStation(name))) return;
  const doubt = `${quoted(stray.name)} sounds like a railroad, but the order of the rows puts it on another kind of place`;
  throw sheet.refusal(stray.row.where("name"), `${doubt}; add a kind column`);
}

/** The first row that costs less than the one before. */
function firstCheaper(entries: readonly Entry[]): Entry | undefined {
  const prices = entries.map(({ row }) => wholeNumber(row.peek("price")));
  return entries.find((_, at) => Number(prices[at]) < Number(prices[at - 1]));
}

function checkPrices(sheet: Sheet<BoardField>, all: readonly Entry[], streets: readonly Entry[]): void {
  const cheaper = firstCheaper(streets)?.row;
  if (!cheaper) return;
  const doubt = "this street costs less than the one before";
  const isAlphabetical = all.every(({ name }, at) => name && name.localeCompare(all[at - 1]?.name ?? "", "en") >= 0);
  if (isAlphabetical) {
    throw sheet.refusal(cheaper.where("price"), `${doubt}, and the rows are sorted by name; add a position column`);
  }
  if (!sheet.columns.has("kind") && !firstCheaper(all.slice(0, streets.length))) {
    throw sheet.refusal(
      cheaper.where("price"),
      `${doubt}, so the rows may not be in the board's order; add a position or a kind column`,
    );
  }
  sheet.notes.push(
    `In row ${cheaper.number}, ${doubt}. If the rows are not in the board's order, add a position column.`,
  );
}
