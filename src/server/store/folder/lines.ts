import { createHash } from "node:crypto";
import { DEEPEST_JSON, nestsDeeperThan } from "../../../kit/json.js";

const CHECK_LENGTH = 8;
const NEWLINE = 0x0a;

/** The line's number goes into its check, so a line that is lost or repeated is noticed too. */
function checkOf(number: number, json: string): string {
  return createHash("sha256").update(`${number} ${json}`).digest("hex").slice(0, CHECK_LENGTH);
}

/** A line of a journal: a check, a space, and JSON. Lines are numbered from 1. */
export function lineOf(number: number, value: object): string {
  const json = JSON.stringify(value);
  return `${checkOf(number, json)} ${json}\n`;
}

/**
 * The values in a journal, and how many bytes they take. What follows them is a write that was cut short, and so was
 * never acknowledged: a killed process leaves a line without its end, and a power cut may leave zeros in one.
 *
 * @throws If any other line fails its check, or nests too deep.
 */
export function readLines(bytes: Buffer): { readonly values: unknown[]; readonly length: number } {
  const values: unknown[] = [];
  let length = 0;
  while (length < bytes.length) {
    const newline = bytes.indexOf(NEWLINE, length);
    const end = newline < 0 ? bytes.length : newline + 1;
    const line = bytes.toString("utf8", length, end).trim();
    const json = line.slice(CHECK_LENGTH + 1);
    if (line.slice(0, CHECK_LENGTH) !== checkOf(values.length + 1, json)) {
      const isLast = bytes.toString("utf8", end).trim() === "";
      const isTorn = line.includes("\0") || (newline < 0 && /^[0-9a-f]{0,8}( |$)/.test(line));
      if (isLast && (isTorn || line === "")) break;
      throw new Error(`line ${values.length + 1} is damaged`);
    }
    const value: unknown = JSON.parse(json);
    if (nestsDeeperThan(value, DEEPEST_JSON))
      throw new Error(`line ${values.length + 1} nests over ${DEEPEST_JSON} deep`);
    values.push(value);
    length = end;
  }
  return { values, length };
}
