import { ScriptError } from "./errors.js";

/** What one script, with those that it includes, may ask of the runner. */
export const LIMITS = {
  /** In a file. */
  fileBytes: { most: 128 * 1024 * 1024, unit: "bytes", problem: "The file is too large" },
  /** Built-ins inside one another on one line. */
  nesting: { most: 100, unit: "levels", problem: "Built-ins are nested too deeply" },
  /** Scripts inside one another. */
  includeDepth: { most: 50, unit: "levels", problem: "Scripts include one another too deeply" },
  /** Scripts started by `executeScript`. */
  includes: { most: 100_000, unit: "in all", problem: "Too many scripts are included" },
  /** Rounds of `repeat`. */
  repeats: { most: 10_000_000, unit: "in all", problem: "Too many repeats" },
  /** In a variable, and in all the variables substituted into one line. */
  variableLength: { most: 4_000_000, unit: "characters", problem: "A variable's text is too long" },
};

export function enforce(limit: keyof typeof LIMITS, amount: number): void {
  const { most, unit, problem } = LIMITS[limit];
  if (amount > most) throw new ScriptError(`${problem}: the limit is ${most.toLocaleString("en")} ${unit}`);
}
