import type { FileFormat } from "../file-format.js";
import type { Output } from "../output.js";
import { prettyReporter } from "./pretty.js";
import type { Heading, Reporter } from "./reporter.js";

/** An extension implies the first of these that has its format. */
export const REPORTER_NAMES = ["pretty", "junit", "json", "gradescope"] as const;
export type ReporterName = (typeof REPORTER_NAMES)[number];

export const REPORT_FORMATS: Record<ReporterName, FileFormat> = {
  pretty: "plain text",
  junit: "JUnit XML",
  json: "JSON",
  gradescope: "JSON",
};

export async function openReporter(name: ReporterName, output: Output, heading: Heading): Promise<Reporter> {
  if (name === "junit") return (await import("./junit.js")).junitReporter(output, heading);
  if (name === "json") return (await import("./json.js")).jsonReporter(output, heading);
  if (name === "gradescope") return (await import("./gradescope.js")).gradescopeReporter(output, heading);
  return prettyReporter(output, heading);
}
