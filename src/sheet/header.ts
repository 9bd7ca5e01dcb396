import { didYouMean } from "../kit/suggest.js";
import { type Column, columnName, letterOf, type Sheet } from "./row.js";
import { CURRENCY, keyOf, listed, quoted } from "./words.js";

/** The columns of one kind of sheet. */
export interface Headings<Field extends string> {
  /** Those that `--column` can name. */
  readonly fields: readonly Field[];
  fieldOf(heading: string): Field | undefined;
  /** Words that are too general to count while another column has the field, or whose meaning depends on the cells. */
  readonly vague: (heading: string, cells: readonly string[]) => Field | undefined;
  /** What a single column holds if it has no header. */
  readonly alone: Field;
}

/** From `--column`: for a field, a column's heading or letter, or no text if the field is to be left out. */
export type NamedColumns = ReadonlyMap<string, string>;

function withoutCurrency(heading: string): string {
  return heading.replace(/\b(?:in|em) (?=\S+$)/, "").replace(CURRENCY, "");
}

export function fieldOf<Field extends string>(heading: string, headings: Headings<Field>): Field | undefined {
  return headings.fieldOf(heading) ?? headings.fieldOf(withoutCurrency(heading));
}

/** How many fields a row would give as the header. */
export function headerScore<Field extends string>(
  cells: readonly string[],
  headings: Headings<Field>,
  named: NamedColumns,
): number {
  const asked = new Set([...named.values()].map(keyOf));
  const meaning = (cell: string) =>
    asked.has(keyOf(cell)) ? cell : (fieldOf(cell, headings) ?? headings.vague(cell, []));
  return new Set(cells.flatMap((cell) => (cell && meaning(cell)) || [])).size;
}

/**
 * Gives the sheet a column for each field that it has.
 *
 * @param where The header's row, for messages.
 */
export function findColumns<Field extends string>(
  sheet: Sheet<Field>,
  all: readonly Column[],
  where: string,
  headings: Headings<Field>,
  named: NamedColumns,
): void {
  const free = new Set(all);
  const take = (field: Field, columns: readonly Column[]) => {
    const [first, second] = columns;
    if (first) sheet.columns.set(field, first);
    for (const column of columns) free.delete(column);
    if (!first || !second) return;
    const advice = `say which, as in --column ${field}=${letterOf(first.index)}`;
    sheet.addProblem(where, `${listed(columns.map(columnName))} could each be the ${field}; ${advice}`);
  };

  for (const field of headings.fields) {
    const name = named.get(field);
    if (!name) continue;
    const byHeading = all.filter(({ heading }) => heading && keyOf(heading) === keyOf(name));
    const found = byHeading.length > 0 ? byHeading : all.filter(({ index }) => letterOf(index) === name.toUpperCase());
    const known = all.map(({ heading }) => heading);
    if (found.length === 0) sheet.addProblem(where, `has no column ${quoted(name)}${didYouMean(name, known)}`);
    take(field, found);
  }
  for (const read of [(heading: string) => fieldOf(heading, headings), headings.vague]) {
    const byField = new Map<Field, Column[]>();
    for (const column of free) {
      const field = read(column.heading, column.cells);
      if (!field || named.has(field) || sheet.columns.has(field)) continue;
      byField.set(field, [...(byField.get(field) ?? []), column]);
    }
    for (const [field, columns] of byField) take(field, columns);
  }
}
