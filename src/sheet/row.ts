import type { Json } from "../kit/json.js";
import { didYouMean } from "../kit/suggest.js";
import { InputError, MOST_PROBLEMS, type Problem } from "../rules/input-error.js";
import { type Doubt, isBlank, wholeNumber, wholeNumbers } from "./numbers.js";
import { listed, quoted, type Words } from "./words.js";

export interface Column {
  readonly index: number;
  /** Empty if the sheet has no header. */
  readonly heading: string;
  /** Those that are not empty. */
  readonly cells: readonly string[];
}

/** A spreadsheet's name for a column: A to Z, and then AA. */
export function letterOf(index: number): string {
  return (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

export function columnName({ index, heading }: Column): string {
  return `column ${letterOf(index)}${heading && ` (${heading.slice(0, 60)})`}`;
}

/** A mistake that is made all down a column is told once. */
function withoutRepeats(problems: readonly Problem[]): Problem[] {
  const mistakeOf = ({ path, message }: Problem) => `${path.replace(/^row \d+/, "")} ${message}`;
  return problems.flatMap((problem) => {
    const alike = problems.filter((other) => mistakeOf(other) === mistakeOf(problem));
    if (alike.length < 3) return problem;
    return alike[0] === problem
      ? { ...problem, message: `${problem.message} (and ${alike.length - 1} more rows)` }
      : [];
  });
}

/** A file's rows under its header, with what is wrong with it and what its owner should be told. */
export class Sheet<Field extends string> {
  /** All that the header says, known or not. */
  headings: readonly string[] = [];
  readonly columns = new Map<Field, Column>();
  readonly rows: Row<Field>[] = [];
  readonly notes: string[] = [];
  private readonly problems: Problem[] = [];

  constructor(readonly name: string) {}

  addProblem(path: string, message: string): void {
    if (this.problems.push({ path, message }) === MOST_PROBLEMS) this.check();
  }

  /** @throws {@link InputError} if any problem has been found. */
  check(): void {
    if (this.problems.length > 0) throw new InputError(this.name, withoutRepeats(this.problems));
  }

  /** For a problem that leaves nothing more to read. */
  refusal(path: string, message: string): InputError {
    return new InputError(this.name, [...this.problems, { path, message }]);
  }

  /** Tells of the cells that say something and were never read. */
  noteUnread(why: string): void {
    for (const [field, column] of this.columns) {
      const rows = this.rows.filter((row) => row.isUnread(field)).map(({ number }) => number);
      if (rows.length === 0) continue;
      this.notes.push(`Ignored ${columnName(column)} in row${rows.length > 1 ? "s" : ""} ${listed(rows)}, ${why}.`);
    }
  }
}

/** Each way of reading a cell gives nothing for one that is empty, and also for a bad one, which it reports. */
export class Row<Field extends string> {
  private readonly read = new Set<Field>();
  isFaulty = false;

  constructor(
    readonly sheet: Sheet<Field>,
    readonly number: number,
    private readonly cells: readonly string[],
  ) {}

  /** The cell, which does not count as read. */
  peek(field: Field): string {
    return this.cells[this.sheet.columns.get(field)?.index ?? -1] ?? "";
  }

  /** Whether the cell holds more than a zero or a dash. */
  has(field: Field): boolean {
    return !isBlank(this.peek(field)) && wholeNumber(this.peek(field)) !== 0;
  }

  isUnread(field: Field): boolean {
    return !this.read.has(field) && this.has(field);
  }

  where(field?: Field): string {
    const column = field && this.sheet.columns.get(field);
    return `row ${this.number}${column ? `, ${columnName(column)}` : ""}`;
  }

  addProblem(field: Field | undefined, message: string): void {
    this.isFaulty = true;
    this.sheet.addProblem(this.where(field), message);
  }

  text(field: Field): string | undefined {
    this.read.add(field);
    return this.peek(field) || undefined;
  }

  whole(field: Field): number | undefined {
    return this.parsed(field, wholeNumber);
  }

  /** @param bare Takes out what may stand around the numbers. */
  wholes(field: Field, bare = (text: string) => text): number[] | undefined {
    return this.parsed(field, (text) => wholeNumbers(bare(text)));
  }

  word<Meaning extends string>(field: Field, known: Words<Meaning>): Meaning | undefined {
    return this.parsed<Meaning>(field, (text) => {
      const hint = () => didYouMean(text, known.meanings) || `; it must be one of ${known.meanings.join(", ")}`;
      return known.meaningOf(text) ?? { doubt: `is not known${hint()}` };
    });
  }

  json(field: Field): Json | undefined {
    const text = this.text(field);
    try {
      return text === undefined ? undefined : (JSON.parse(text) as Json);
    } catch {
      this.addProblem(field, `${quoted(this.peek(field))} is not JSON; text needs quotation marks around it`);
      return undefined;
    }
  }

  private parsed<Value extends number | number[] | string>(field: Field, parse: (text: string) => Value | Doubt) {
    const text = this.text(field) ?? "";
    if (isBlank(text)) return undefined;
    const value = parse(text);
    if (typeof value !== "object" || !("doubt" in value)) return value;
    this.addProblem(field, `${quoted(text)} ${value.doubt}`);
    return undefined;
  }
}
