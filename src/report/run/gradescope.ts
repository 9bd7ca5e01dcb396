import { isCheck } from "../../grade/checks.js";
import { FAILURES_KEPT, type FailureText, failureText } from "../../grade/failures.js";
import { printable, printableLines } from "../../kit/printable.js";
import type { Output } from "../output.js";
import type { Heading, Reporter } from "./reporter.js";

/** One script, which Gradescope shows as one test. */
export interface GradedScript {
  readonly name: string;
  readonly score: number;
  readonly maxScore: number;
  /** Of its checks. */
  readonly passed: number;
  readonly total: number;
  readonly failures: readonly FailureText[];
}

function testOf({ name, score, maxScore, passed, total, failures }: GradedScript): object {
  const told = failures.map(({ heading, details }) => [heading, ...details].join("\n"));
  return {
    name: printable(name),
    score,
    max_score: maxScore,
    status: passed === total && (total > 0 || failures.length === 0) ? "passed" : "failed",
    output: printableLines([...(total > 0 ? [`${passed} of ${total} checks passed.`] : []), ...told].join("\n\n")),
  };
}

/** Gradescope's results.json. It asks for plain text throughout, so that nothing that a program says becomes markup. */
export function gradescopeJson(score: number, note: string, scripts: readonly GradedScript[]): string {
  const formats = { output_format: "text", test_output_format: "text", test_name_format: "text" };
  return `${JSON.stringify({ ...formats, score, output: printableLines(note), tests: scripts.map(testOf) }, null, 2)}\n`;
}

/** Each check is worth one point. A score that was a share of those that ran would grow if the run ended early. */
export function gradescopeReporter(output: Output, { warnings }: Heading): Reporter {
  const scripts: GradedScript[] = [];
  const fresh = (name: string) => ({ name, passed: 0, total: 0, failures: [] as FailureText[] });
  let script = fresh("");
  return {
    startFile: (path) => void (script = fresh(path)),
    result(result) {
      if (result.failure && (script.failures.length < FAILURES_KEPT || result.status === "error")) {
        script.failures.push(failureText(result));
      }
      if (!isCheck(result.source)) return;
      script.total++;
      if (!result.failure) script.passed++;
    },
    endFile: () => void scripts.push({ ...script, score: script.passed, maxScore: script.total }),
    end() {
      const score = scripts.reduce((total, { passed }) => total + passed, 0);
      output.write(gradescopeJson(score, warnings.map((warning) => `warning: ${warning}`).join("\n"), scripts));
      output.close();
    },
  };
}
