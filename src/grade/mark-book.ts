import { printable } from "../kit/printable.js";
import type { Outcome } from "./grade-one.js";
import type { Check } from "./plan.js";
import { markOf, sum, type WeighedScript } from "./weights.js";

/** The little that is kept of each outcome. */
export interface Entry {
  readonly name: string;
  /** Out of 100. */
  readonly mark: number;
  readonly passed: number;
  /** Includes the checks that were never run. */
  readonly failed: number;
  /** One line, or empty. */
  readonly problem: string;
  /** Out of 100 for each script, unless it has no checks. */
  readonly byScript: readonly (number | undefined)[];
}

const PROBLEM_WIDTH = 300;

/** The first line. If that only leads up to a tool's output, the first error in it follows. */
function headline(problem: string): string {
  const [first = "", ...rest] = problem.split(/\r?\n/);
  const cause = first.endsWith(":") ? (rest.find((line) => /\berror\b/i.test(line)) ?? rest[0] ?? "") : "";
  const line = printable(`${first} ${cause}`.replace(/\s+/g, " ").replace(/:? $/, ""));
  return line.length > PROBLEM_WIDTH ? `${line.slice(0, PROBLEM_WIDTH).replace(/\p{Cs}$/u, "")}…` : line;
}

export function entryOf(scripts: readonly WeighedScript[], { name, scores, problem = "" }: Outcome): Entry {
  const passed = scores.map((score) => score.passed);
  return {
    name,
    mark: markOf(scripts, passed),
    passed: sum(passed),
    failed: sum(scripts.map(({ total }) => total)) - sum(passed),
    problem: headline(problem),
    byScript: scripts.map(({ total }, index) =>
      total === 0 ? undefined : markOf([{ total, share: 100 }], [passed[index] ?? 0]),
    ),
  };
}

/** The marks of a class, and how many got each check wrong. */
export class MarkBook {
  /** In the order of the submissions, whichever finishes first. */
  readonly entries: Entry[] = [];
  private readonly wrong = new Map<string, number>();

  constructor(readonly scripts: readonly WeighedScript[]) {}

  add(outcome: Outcome, index: number): void {
    this.entries[index] = entryOf(this.scripts, outcome);
    for (const place of new Set(outcome.scores.flatMap(({ wrong }) => wrong))) {
      this.wrong.set(place, (this.wrong.get(place) ?? 0) + 1);
    }
  }

  /** The checks that anybody ran and failed, the most failed first, and else in the order of the scripts. */
  hardestChecks(): (Check & { readonly count: number })[] {
    const checks = new Map(this.scripts.flatMap((script) => [...script.checks]));
    const counted = [...checks.values()].map((check) => ({ ...check, count: this.wrong.get(check.place) ?? 0 }));
    return counted.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count);
  }
}
