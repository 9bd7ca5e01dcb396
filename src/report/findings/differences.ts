import { failureLines } from "../../script/results.js";
import type { Comparison, Finding } from "../../testing/compare/index.js";
import type { Stories } from "../../testing/fair/stories.js";
import { counted, figure } from "./figures.js";

const TITLES: Readonly<Record<Finding["kind"], string>> = {
  answer: "gives a wrong answer",
  wording: "gives the wrong error",
  refused: "fails, and should not",
  accepted: "should fail, and does not",
  missing: "is missing",
  stopped: "hangs or ends the program",
  leak: "is affected by an earlier game",
  unsteady: "went wrong once, and not when tried again",
};

const titleOf = ({ command, kind }: Finding) => `${command} ${TITLES[kind]}`;
const indented = (lines: readonly string[]) => lines.flatMap((line) => line.split("\n")).map((line) => `   ${line}`);

/** A finding of `check --facade`, for the student to read. It holds their program's text. */
export function findingLines(finding: Finding, number: number): string[] {
  const { lines, failure } = finding;
  const body = failure
    ? [...indented(lines), "", "   The last line fails:", ...indented(indented(failureLines(failure)))]
    : indented([
        `It was the last of ${figure(lines.length)} lines: ${lines.at(-1) ?? ""}`,
        "The program may keep something between games, or depend on chance.",
      ]);
  return [`${number}. ${titleOf(finding)}`, "", ...body, ""];
}

/** @param files Where each finding's script is. */
export function summaryLines(
  files: ReadonlyMap<Finding, string>,
  { played, isFull }: Comparison,
  { first, last }: Stories,
  seed: number,
): string[] {
  const scope = `in ${counted(played, "game")} of stories ${first}-${last} (seed ${seed})`;
  if (files.size === 0) return [`No difference ${scope}.`];
  return [
    `${counted(files.size, "difference")} ${scope}:`,
    ...[...files].map(
      ([finding, path], index) => `  ${index + 1}. ${titleOf(finding)}, in ${counted(finding.games, "game")}: ${path}`,
    ),
    ...(isFull ? ["The search stopped there. Mend these, and check again."] : []),
  ];
}
