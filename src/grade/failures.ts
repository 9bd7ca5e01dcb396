import { failureLines, placeOf, type TestResult } from "../script/results.js";

/** One early mistake fails many later lines, so only the first failures of a script are kept. */
export const FAILURES_KEPT = 5;

/** A failure for a student to read. It is small, whatever the program answered. */
export interface FailureText {
  /** Its place and message. */
  readonly heading: string;
  /** The script's line, what was compared, and what was printed. */
  readonly details: readonly string[];
}

const WIDTH = 2000;
const MOST_DETAILS = 25;

export function clipped(text: string): string {
  if (text.length <= WIDTH) return text;
  // A slice alone would keep the whole text in memory.
  return `${structuredClone(text.slice(0, WIDTH))}… (${text.length - WIDTH} more characters)`;
}

export function failureText(result: TestResult): FailureText {
  const [message = "", ...compared] = failureLines(result.failure ?? { message: "" });
  const [heading = "", ...rest] = clipped(`${placeOf(result)}: ${message}`).split("\n");
  const source = result.source === "" ? [] : [`> ${result.source.trim()}`];
  const prints = result.prints?.map((line) => `printed:  ${line}`) ?? [];
  return { heading, details: [...rest, ...source, ...compared, ...prints].slice(0, MOST_DETAILS).map(clipped) };
}
