import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { InputError } from "../rules/input-error.js";

/** What a spreadsheet takes for the start of a formula, and the apostrophe that stops it. */
const FORMULA = /^[=+\-@'＝＋－＠]/;

/** Text as it was meant: on one line, with single spaces, and with each accent in one form. A no-break space is kept only between thousands. */
function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/(?<!\d)\u00a0|\u00a0(?!\d{3})/g, " ")
    .replace(/[ \t\r\n]+/g, " ")
    .trim();
}

/** An apostrophe goes before such text, so that neither a spreadsheet nor the import changes it. */
const needsApostrophe = (text: string) => FORMULA.test(text) || text !== tidy(text);

function textOf(cell: string): string {
  return cell.startsWith("'") && needsApostrophe(cell.slice(1)) ? cell.slice(1) : tidy(cell);
}

const OPTIONS = {
  bom: true,
  trim: true,
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};

/** The first rows that can be read with this delimiter, to judge it by. */
export function sampleCsv(text: string, delimiter: string, mostRows: number): string[][] {
  return parse(text, { ...OPTIONS, delimiter, to: mostRows, skip_records_with_error: true }).map((row) =>
    row.map(textOf),
  );
}

/**
 * The first rows of a file, empty ones included, so that each keeps the number that a spreadsheet gives it.
 *
 * @throws {@link InputError} about the file `name`, for a quotation mark that is out of place.
 */
export function parseCsv(name: string, text: string, delimiter: string, mostRows: number): string[][] {
  try {
    return parse(text, { ...OPTIONS, delimiter, to: mostRows }).map((row) => row.map(textOf));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = 'a cell that starts with a quotation mark must end with one; write "" for one inside it';
    throw new InputError(name, [{ path: `row ${Number(error.records) + 1}`, message }]);
  }
}

export type Cells = Readonly<Record<string, string | number | undefined>>;

/** A sheet with these columns. Excel needs the byte-order mark to read accents. */
export function writeCsv(columns: readonly string[], rows: readonly Cells[]): string {
  return `\ufeff${csvLines([columns, ...rows.map((row) => columns.map((column) => row[column]))])}`;
}

/** Lines of a sheet, in which text stays text. */
export function csvLines(records: readonly (readonly Cells[string][])[]): string {
  const guarded = (cell: Cells[string]) => (typeof cell === "string" && needsApostrophe(cell) ? `'${cell}` : cell);
  return stringify(
    records.map((cells) => cells.map(guarded)),
    { quoted_match: /[\r;\t]|\s$/ },
  );
}
