import type { CoverageReport } from "../../facade/coverage.js";
import type { TestResult, Totals } from "../../script/results.js";

/** What a report says before any result. */
export interface Heading {
  readonly facadeName: string;
  /** What is doubtful about the run as a whole. */
  readonly warnings: readonly string[];
}

/** Writes a report as the results come, and keeps none of them. */
export interface Reporter {
  /** Whether a person is reading it as it comes. */
  readonly isOnTerminal?: boolean;
  startFile(path: string): void;
  result(result: TestResult): void;
  endFile(totals: Totals): void;
  /** Finishes the report, and closes its output. */
  end(totals: Totals, coverage?: CoverageReport): void;
}
