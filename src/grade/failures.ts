import { failureLines, placeOf, type TestResult } from "../script/results.js";

/** One early mistake fails many later lines, so only the first failures of a script are kept. */
export const FAILURES_KEPT = 5;

const WIDTH = 2000;
const PRINTS_SHOWN = 10;

export function clipped(line: string): string {
  return line.length > WIDTH ? `${line.slice(0, WIDTH)}… (${line.length - WIDTH} more characters)` : line;
}

/** A failure for a student to read: its place and message, the script's line, and then the details. */
export function failureText(result: TestResult): [heading: string, ...details: string[]] {
  const [message = "", ...details] = failureLines(result.failure ?? { message: "" });
  const source = result.source === "" ? [] : [`> ${result.source.trim()}`];
  const prints = result.prints?.slice(0, PRINTS_SHOWN).map((line) => `printed:  ${line}`) ?? [];
  const heading = `${placeOf(result)}: ${message}`.split("\n");
  return [
    clipped(heading[0] ?? ""),
    ...[heading.slice(1).join("\n") || [], source, details, prints].flat().map(clipped),
  ];
}
