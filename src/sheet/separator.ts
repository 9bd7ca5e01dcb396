import { sampleCsv } from "./csv.js";

const SEPARATORS = [",", ";", "\t", "|"];
/** No text holds this, so each line is one cell. */
const NO_SEPARATOR = "\0";
const SEPARATOR_LINE = /^\ufeff?"?sep=(.)"?[,;\t]*(?:[\r\n]|$)/i;

/** In characters. */
const SAMPLE = 20_000;

/** How many rows are searched for the header. */
export const ROWS_FOR_HEADER = 30;

/**
 * The separator that the file states, or that gives the best header, or that splits most rows. A title may hold any
 * of them, and so may a list of names, which has none.
 *
 * @param score How many fields a row would give as the header.
 */
export function separatorOf(text: string, score: (cells: readonly string[]) => number): string {
  const stated = SEPARATOR_LINE.exec(text)?.[1];
  if (stated) return stated;
  let [best, most] = [NO_SEPARATOR, 0];
  for (const separator of SEPARATORS.filter((mark) => text.includes(mark))) {
    const rows = sampleCsv(text.slice(0, SAMPLE), separator, ROWS_FOR_HEADER).filter((row) => row.some(Boolean));
    const split = rows.filter(({ length }) => length > 1);
    const share = split.length / Math.max(1, rows.length);
    const header = Math.max(0, ...split.map(score));
    const merit = header > 1 || share > 0.5 ? header + share : 0;
    if (merit > most) [best, most] = [separator, merit];
  }
  return best;
}
