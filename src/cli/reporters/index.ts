import type { Output } from "../output.js";
import { prettyReporter } from "./pretty.js";
import type { Reporter } from "./reporter.js";

export const REPORTER_NAMES = ["pretty", "junit", "json"] as const;
export type ReporterName = (typeof REPORTER_NAMES)[number];

export async function openReporter(name: ReporterName, output: Output, facadeName: string): Promise<Reporter> {
  if (name === "junit") return (await import("./junit.js")).junitReporter(output, facadeName);
  if (name === "json") return (await import("./json.js")).jsonReporter(output, facadeName);
  return prettyReporter(output, facadeName);
}
