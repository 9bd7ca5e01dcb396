// What one student is told. It is made from that student's outcome alone.
import { clipped } from "../../grade/failures.js";
import type { Outcome } from "../../grade/grade-one.js";
import { entryOf } from "../../grade/mark-book.js";
import { pointsOf, rounded, type WeighedScript } from "../../grade/weights.js";
import { type Markup, markup } from "../findings/markup.js";
import { type GradedScript, gradescopeJson } from "../run/gradescope.js";
import { block, framed, markTable, section } from "./frame.js";

const PROBLEM_LINES = 200;

function gradedScripts(scripts: readonly WeighedScript[], { scores }: Outcome): GradedScript[] {
  return scripts.map((script, index) => {
    const { passed = 0, failures = [] } = scores[index] ?? {};
    const { name, total, share } = script;
    return { name, passed, total, failures, score: rounded(pointsOf(script, passed)), maxScore: rounded(share) };
  });
}

function problemLines({ problem }: Outcome): string[] {
  const lines = problem?.split(/\r?\n/).map(clipped) ?? [];
  return lines.length > PROBLEM_LINES ? [...lines.slice(0, PROBLEM_LINES), "(further output is left out)"] : lines;
}

function failuresSection({ name, passed, total, failures }: GradedScript): Markup | undefined {
  if (failures.length === 0) return undefined;
  const told = failures.map(({ heading, details }) => markup`<h3>${heading}</h3>${block(details)}`);
  const advice = failures.length > 1 ? " Start with the first failure: later ones often follow from it." : "";
  return section(name, `${passed} of ${total} checks passed.${advice}`, told);
}

export function studentPage(scripts: readonly WeighedScript[], outcome: Outcome): string {
  const { name, mark, passed, failed } = entryOf(scripts, outcome);
  const graded = gradedScripts(scripts, outcome);
  const rows = graded.map((script) => ({
    label: script.name,
    cells: [`${script.passed} of ${script.total}`, `${script.score} of ${script.maxScore}`],
    percent: script.total === 0 ? 0 : (100 * script.passed) / script.total,
  }));
  const { problem, printed } = outcome;
  return framed(name, `Mark: ${mark} out of 100. ${passed} of ${passed + failed} checks passed.`, [
    problem === undefined
      ? undefined
      : section(
          "What stopped the program",
          "Checks that could not be run count as failed.",
          block(problemLines(outcome)),
        ),
    section("Marks", "Only checks earn marks. Set-up lines do not.", markTable(["Script", "Checks", "Marks"], rows)),
    ...graded.map(failuresSection),
    printed.length > 0 ? section("What the program printed", "Long output is cut short.", block(printed)) : undefined,
  ]);
}

/** Gradescope's results.json, whose score is the mark. */
export function studentResults(scripts: readonly WeighedScript[], outcome: Outcome): string {
  const { mark } = entryOf(scripts, outcome);
  return gradescopeJson(mark, problemLines(outcome).join("\n"), gradedScripts(scripts, outcome));
}
