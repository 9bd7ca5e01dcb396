// Finds the table in a file: its header, its columns and its rows.
import { parseCsv } from "./csv.js";
import { fieldOf, findColumns, headerScore, type Headings, type NamedColumns } from "./header.js";
import { isBlank } from "./numbers.js";
import { columnName, letterOf, Row, Sheet } from "./row.js";
import { ROWS_FOR_HEADER, separatorOf } from "./separator.js";
import { CURRENCY, keyOf, listed, quoted } from "./words.js";

/** A file's name, for messages, and its text. */
export interface SheetFile {
  readonly name: string;
  readonly text: string;
}

/** Room for the largest board or decks, with the empty rows and columns that spreadsheets add. */
export const SHEET_LIMITS = { bytes: 1_000_000, rows: 5000, columns: 200 } as const;
export const TOO_LARGE = `is too large: a sheet has at most ${SHEET_LIMITS.bytes.toLocaleString("en")} bytes`;

const TOTAL = /^(?:grand)?(?:totals?|totale|totais|sum|soma|somma)$/;

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

const filled = ({ cells }: Line) => cells.filter(Boolean);
const saysSomething = (line: Line) => !/^(?:$|```\w*$|sep=.?$)/i.test(filled(line).join(""));

/** @throws {@link InputError} if no table can be found, or a column's meaning is in doubt. */
export function readSheet<Field extends string>(
  file: SheetFile,
  headings: Headings<Field>,
  named: NamedColumns,
): Sheet<Field> {
  const sheet = new Sheet<Field>(file.name);
  const score = (cells: readonly string[]) => headerScore(cells.slice(0, SHEET_LIMITS.columns), headings, named);
  const lines = linesOf(sheet, file.text, score);
  const header = headerOf(lines, score, headings);
  const body = lines.filter(
    ({ number, cells }) => number > (header?.number ?? 0) && cells.join() !== header?.cells.join(),
  );
  const [first] = body;
  if (!first) throw sheet.refusal("", header ? "it has no rows under its header" : "it is empty");

  const where = `row ${(header ?? first).number}`;
  if (header && header !== lines[0]) sheet.notes.push(`Ignored the text above the header in ${where}.`);
  sheet.headings = header?.cells ?? [];
  nameColumns(sheet, body, where, headings, named);
  if (header) checkWidths(sheet, header, body);
  sheet.check();
  const rows = withoutTotal(sheet, header ? withoutUnits(sheet, body) : body);
  sheet.rows.push(...rows.map(({ number, cells }) => new Row(sheet, number, cells)));
  return sheet;
}

function linesOf<Field extends string>(sheet: Sheet<Field>, text: string, score: (cells: readonly string[]) => number) {
  const { bytes, rows, columns } = SHEET_LIMITS;
  if (text.length > bytes) throw sheet.refusal("", `it ${TOO_LARGE}`);
  const all = parseCsv(sheet.name, text, separatorOf(text, score), rows + 1);
  if (all.length > rows) throw sheet.refusal("", `it has over ${rows} rows`);
  const wide = all.findIndex((cells) => cells.slice(columns).some(Boolean));
  if (wide >= 0) throw sheet.refusal(`row ${wide + 1}`, `has over ${columns} columns`);
  return all.map((cells, index): Line => ({ number: index + 1, cells: cells.slice(0, columns) })).filter(saysSomething);
}

/** The first row with the most known words. A street may be called "Hotel", so one word is enough only near the top. */
function headerOf<Field extends string>(
  lines: readonly Line[],
  score: (cells: readonly string[]) => number,
  headings: Headings<Field>,
): Line | undefined {
  const headsList = (cell: string) => (fieldOf(cell, headings) ?? headings.vague(cell, [])) === headings.alone;
  const scores = lines.slice(0, ROWS_FOR_HEADER).map((line, at) => {
    const known = score(line.cells);
    const isNearTop = at === 0 || (at < lines.length / 4 && (filled(line).length > 1 || line.cells.some(headsList)));
    return known > 1 || isNearTop ? known : 0;
  });
  return lines[scores.indexOf(Math.max(1, ...scores))];
}

function nameColumns<Field extends string>(
  sheet: Sheet<Field>,
  body: readonly Line[],
  where: string,
  headings: Headings<Field>,
  named: NamedColumns,
): void {
  const length = sheet.headings.length || Math.max(...body.map(({ cells }) => cells.length));
  const columns = Array.from({ length }, (_, index) => ({
    index,
    heading: sheet.headings[index] ?? "",
    cells: body.flatMap(({ cells }) => cells[index] || []),
  }));
  findColumns(sheet, columns, where, headings, named);
  const used = new Set(sheet.columns.values());
  const others = columns.filter((column) => !used.has(column) && column.cells.length > 0);
  const [first, second] = others;
  if (!first) return;
  if (used.size > 0) {
    sheet.notes.push(`Ignored ${listed(others.map(columnName), 20)}. To use a column, name it with --column.`);
  } else if (second) {
    const advice = `add a header, or name them, as in --column ${headings.alone}=${letterOf(first.index)}`;
    sheet.addProblem(where, `does not say what the columns hold; ${advice}`);
  } else sheet.columns.set(headings.alone, first);
}

/** Under the header, a row may say what the columns count in. Any unit but a currency could change what sums mean. */
function withoutUnits<Field extends string>(sheet: Sheet<Field>, body: readonly Line[]): readonly Line[] {
  const [first, ...others] = body;
  const isCurrency = (cell: string) => isBlank(cell) || /^[([]?[)\]]?$/.test(cell.replace(CURRENCY, ""));
  if (!first || others.length === 0 || first.cells.length === 1) return body;
  const units = filled(first);
  if (!units.every((cell) => isCurrency(cell) || /^[([]\D*[)\]]$/.test(cell))) return body;
  const other = units.find((cell) => !isCurrency(cell));
  if (other)
    throw sheet.refusal(
      `row ${first.number}`,
      `${quoted(other)} seems to be a unit; delete this row, and write sums in full`,
    );
  sheet.notes.push(`Ignored the units in row ${first.number}.`);
  return others;
}

function withoutTotal<Field extends string>(sheet: Sheet<Field>, body: readonly Line[]): readonly Line[] {
  const last = body.at(-1);
  const [label = "", ...sums] = last ? filled(last) : [];
  if (!last || !TOTAL.test(keyOf(label)) || sums.length === 0 || !sums.every((sum) => /\d/.test(sum))) return body;
  sheet.notes.push(`Ignored row ${last.number}, ${quoted(label)}.`);
  return body.slice(0, -1);
}

/** A separator inside a cell that has no quotation marks moves the rest of its row into the wrong columns. */
function checkWidths<Field extends string>(sheet: Sheet<Field>, header: Line, body: readonly Line[]): void {
  const widths = body.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = Math.max(header.cells.length, widths[(widths.length - 1) >> 1] ?? 0);
  for (const { number, cells } of body) {
    if (cells.length <= usual && !cells.slice(header.cells.length).some(Boolean)) continue;
    const advice = "put quotation marks around any cell that holds the separator";
    sheet.addProblem(
      `row ${number}`,
      `has ${cells.length} cells, but the header has ${header.cells.length}; ${advice}`,
    );
  }
}
