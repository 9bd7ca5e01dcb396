import { ScriptError } from "./errors.js";

/** What one script, with those that it includes, may ask of the runner. */
const LIMITS = {
  /** Bytes in a file. */
  fileBytes: 128 * 1024 * 1024,
  /** Built-ins inside one another on one line. */
  nesting: 100,
  /** Scripts inside one another. */
  includeDepth: 50,
  /** Scripts started by `executeScript`. */
  includes: 100_000,
  /** Rounds of `repeat`. */
  repeats: 10_000_000,
  /** Characters in a variable, and in all the variables substituted into one line. */
  variableLength: 4_000_000,
};

const WORDING: Record<keyof typeof LIMITS, [problem: string, unit: string]> = {
  fileBytes: ["The file is too large", "bytes"],
  nesting: ["Built-ins are nested too deeply", "levels"],
  includeDepth: ["Scripts include one another too deeply", "levels"],
  includes: ["Too many scripts are included", "in all"],
  repeats: ["Too many repeats", "in all"],
  variableLength: ["A variable's text is too long", "characters"],
};

export function enforce(limit: keyof typeof LIMITS, amount: number): void {
  if (amount <= LIMITS[limit]) return;
  const [problem, unit] = WORDING[limit];
  throw new ScriptError(`${problem}: the limit is ${LIMITS[limit].toLocaleString("en")} ${unit}`);
}
