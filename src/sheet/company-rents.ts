import { isEqual } from "../kit/json.js";
import type { Company } from "../rules/board.js";
import { type BoardField, HOUSE_COLUMNS } from "./board-words.js";
import type { Row } from "./row.js";
import { YES_NO } from "./words.js";

type Rents = Pick<Company, "rents" | "timesThrow">;

/** As in "4x dice". */
const TIMES = /(?<!\p{L})(?:x|times|vezes|volte|the|os|i|dice|roll|throw|dados?|dadi)(?!\p{L})|[×*]/giu;
const withoutTimes = (text: string) => text.replace(TIMES, " ");

/** A railroad's or a utility's rents, or nothing if the base's stand. */
export function companyRents(row: Row<BoardField>, old: Company | undefined): Rents | undefined {
  const flag = row.peek("times_throw") === "1" ? undefined : YES_NO.meaningOf(row.peek("times_throw"));
  const factors = flag ? undefined : row.wholes("times_throw", withoutTimes);
  if (factors) return { rents: factors, timesThrow: true };
  row.text("times_throw");

  const field = row.peek("rents_by_count") ? "rents_by_count" : "rent";
  const isMarked = flag === "yes" || withoutTimes(row.peek(field)) !== row.peek(field);
  const listed = field === "rent" && !row.has(field) ? undefined : rentsIn(row, field);
  if (!listed) return undefined;
  const times = isMarked ? { timesThrow: true } : {};
  if (field === "rents_by_count") return { rents: listed, ...times };

  // Sheets with one column for all rents go on in the columns for houses, or give only the first.
  const rents = [...listed, ...HOUSE_COLUMNS.flatMap((house) => (row.has(house) ? (row.whole(house) ?? []) : []))];
  const isBases = isEqual(rents, old?.rents.slice(0, rents.length));
  if (isBases && (isMarked || flag ? isMarked === Boolean(old?.timesThrow) : true)) return undefined;
  if (old?.timesThrow && !isMarked && !flag) {
    const advice = "put sums under rents_by_count, and multiples of the throw under times_throw";
    row.addProblem("rent", `may be a sum, or a multiple of the throw as on the base board; ${advice}`);
  } else if (rents.length === 1 && old && old.rents.length > 1) {
    const advice = `list them all, as in "${old.rents.join(" ")}", or put a flat rent under rents_by_count`;
    row.addProblem("rent", `may be a flat rent, or the first of several; ${advice}`);
  }
  return { rents, ...times };
}

function rentsIn(row: Row<BoardField>, field: "rent" | "rents_by_count"): number[] | undefined {
  const isOneSum = field === "rent" && /^\D*\d{1,3}[.,]\d{3}\D*$/.test(row.peek(field));
  return isOneSum ? [row.whole(field) ?? 0] : row.wholes(field, withoutTimes);
}
