import { withAllFigures } from "../rules/amend.js";
import type { Board, Place } from "../rules/board.js";
import { LIMITS } from "../rules/limits.js";
import type { Rules } from "../rules/rules.js";
import { noteBoard } from "./board-notes.js";
import type { BoardField } from "./board-words.js";
import { CARD_HEADINGS } from "./card-words.js";
import { type Entry, entryOf, isDeedKind, type Kind } from "./entries.js";
import { checkGroupsWhole, coloursOf, withGroupsAlike } from "./groups.js";
import { layInOrder, type Layout, listsOf, withLength } from "./layout.js";
import { layByPosition } from "./positions.js";
import { PlaceReader } from "./read-place.js";
import type { Row, Sheet } from "./row.js";
import { counted, keyOf, quoted } from "./words.js";

export interface ReadBoard {
  readonly board: Board;
  readonly colours: Readonly<Record<string, string>>;
  /** The row that each place came from, if any. */
  readonly rows: readonly (Row<BoardField> | undefined)[];
  /** The number that the sheet gives Go, if it numbers its places. */
  readonly goAt?: number;
}

/** What the user says, where a sheet leaves it in doubt. */
export interface Answers {
  /** The number that the sheets give Go. */
  readonly goAt?: number;
  /** How many places the board has. */
  readonly places?: number;
}

/** @throws {@link InputError} naming each row and column at fault. */
export function readBoard(sheet: Sheet<BoardField>, base: Rules, answers: Answers): ReadBoard {
  if (sheet.rows.length > LIMITS.places) {
    throw sheet.refusal("", `it has ${sheet.rows.length} rows, and a board has at most ${LIMITS.places} places`);
  }
  if (sheet.headings.some((heading) => CARD_HEADINGS.fieldOf(heading) === "deck") && !sheet.columns.has("price")) {
    throw sheet.refusal("", "it has a deck column, so it holds cards; add --cards");
  }
  const given = withoutTitle(sheet, base.board).map((row) => entryOf(row, base));
  sheet.check();
  const layout: Layout & { goAt?: number } = sheet.rows.some((row) => row.peek("position"))
    ? layByPosition(sheet, given, base.board, answers.goAt)
    : layInOrder(sheet, given, base.board);
  const { entries, how } = withLength(sheet, layout, base.board, answers.places);
  const ends = [given[0], given.at(-1)].map((entry) => quoted(entry?.name ?? "")).join(" to ");
  const names = given.length > 1 && given.every(({ name }) => name) ? `, from ${ends},` : "";
  sheet.notes.unshift(`Read ${counted(given.length, "row")}${names} ${how}.`);

  const isSameLength = entries.length === base.board.length;
  const isWhole = entries.every(Boolean);
  const taken: (readonly BoardField[])[] = [];
  const places = entries.flatMap((entry, index): Place | [] => {
    const under = isSameLength ? base.board[index] : undefined;
    if (!entry) return under ?? [];
    const kind = kindOf(entry, under, isWhole);
    if (!kind) return [];
    const reader = new PlaceReader(entry, under?.kind === kind ? under : namesake(entry, kind, base.board), base);
    taken[index] = reader.taken;
    return reader.read(kind);
  });
  sheet.check();

  const board = withGroupsAlike(places.map(withAllFigures), base.board);
  if (isSameLength) checkGroupsWhole(board, entries, base.board);
  const colours = coloursOf(board, entries);
  const rows = entries.map((entry) => entry?.row);
  noteBoard(sheet, { board, rows, taken }, base);
  sheet.check();
  return { board, colours, rows, goAt: layout.goAt };
}

/** Above a list with no header, a title shows by the empty row after it, and by being one row too many. */
function withoutTitle(sheet: Sheet<BoardField>, base: Board): readonly Row<BoardField>[] {
  const { rows } = sheet;
  const isList = ({ length }: typeof rows) => listsOf(base).some(({ indices }) => indices.length === length);
  const start = rows.findIndex((row, at) => at > 0 && row.number > (rows[at - 1]?.number ?? 0) + 1);
  const [title] = rows;
  if (!title || start !== 1 || sheet.columns.get("name")?.heading !== "" || !isList(rows.slice(1))) return rows;
  sheet.notes.push(`Took row ${title.number}, ${quoted(title.text("name") ?? "")}, to be a title.`);
  return rows.slice(1);
}

function kindOf({ row, name, kind, namedKind }: Entry, under: Place | undefined, isWhole: boolean): Kind | undefined {
  if (kind) return kind;
  const isAtOdds = isWhole && namedKind && namedKind !== under?.kind && !row.has("rent");
  if (under && !(isAtOdds && (isDeedKind(under.kind) || under.kind === "go"))) return under.kind;
  if (!under && namedKind) return namedKind;
  const doubt = under
    ? `${quoted(name)} sounds like ${namedKind ?? ""}, but the base board has ${under.kind} here`
    : "has no kind";
  row.addProblem(under ? "name" : "kind", `${doubt}; say what it is, in a kind column`);
  return undefined;
}

function namesake({ name }: Entry, kind: Kind, base: Board): Place | undefined {
  return base.find((place) => place.kind === kind && keyOf(place.name) === keyOf(name));
}
