import { DEEPEST_JSON, isRecord, nestsDeeperThan } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
import { TOO_DEEP } from "../rules/json-text.js";
import { type Format, upgraded, versionOf } from "./formats.js";

type Kind = Exclude<Format, "room" | "match">;

const READERS: Readonly<Record<Kind, string>> = { save: "loadGame", record: "loadRecord", table: "loadTable" };

export const formatOf = (kind: string) => `monopoly-accept/${kind}`;

/** The text of a stored file: its format, its version, and then its contents. */
export function seal(kind: Kind, contents: object): string {
  if (nestsDeeperThan(contents, DEEPEST_JSON)) throw new InputError(kind, [{ path: "", message: TOO_DEEP }]);
  const plain: unknown = JSON.parse(JSON.stringify({ format: formatOf(kind), version: versionOf(kind), ...contents }));
  return `${layOut(plain, "")}\n`;
}

/** The contents of a stored file that is of this kind, upgraded to the version that this release writes. */
export function unseal(kind: Kind, data: unknown): Readonly<Record<string, unknown>> {
  const { format, version, ...contents } = isRecord(data) ? data : {};

  if (format !== formatOf(kind)) {
    const actual = Object.entries(READERS).find(([other]) => format === formatOf(other));
    const what = actual ? `a ${actual[0]}, which ${actual[1]} opens` : `not a ${kind}`;
    throw new InputError(kind, [{ path: "format", message: `must be "${formatOf(kind)}"; this is ${what}` }]);
  }
  return upgraded(kind, version, contents);
}

const LONGEST_LINE = 200;
const DEEPEST_INDENT = 10;

/** JSON with each place, card, player and action on a line of its own, to be read and compared by people. */
function layOut(value: unknown, indent: string): string {
  const line = JSON.stringify(value);
  if (!isRecord(value) || line.length <= LONGEST_LINE || indent.length >= DEEPEST_INDENT) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = Object.entries(value).map(
    ([key, part]) => `${inner}${isList ? "" : `${JSON.stringify(key)}: `}${layOut(part, inner)}`,
  );
  return `${isList ? "[" : "{"}\n${parts.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** Runs a check on one field of a stored file, so that its problems get their whole path. */
export function within<Result>(kind: Kind, field: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const pathOf = (path: string) => (path === "" || path.startsWith("[") ? field + path : `${field}.${path}`);
    throw new InputError(
      kind,
      error.problems.map(({ path, message }) => ({ path: pathOf(path), message })),
    );
  }
}
