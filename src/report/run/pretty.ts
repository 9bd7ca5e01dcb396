import { printable } from "../../kit/printable.js";
import { UNKNOWN_COMMAND } from "../../script/errors.js";
import { failureLines, placeOf, type TestResult, type Totals } from "../../script/results.js";
import { type Output, wantsColour } from "../output.js";
import { coverageLines } from "./coverage.js";
import type { Heading, Reporter } from "./reporter.js";

/** One early mistake fails many later lines, so only the first failures of a file are shown. */
const SHOWN = 5;
const WIDTH = 400;
const MOST_MISSING = 100;

function clip(text: string, from = 0): string {
  const rest = text.length - from - WIDTH;
  return `${from > 0 ? "…" : ""}${text.slice(from, from + WIDTH)}${rest > 0 ? `… (${rest} more characters)` : ""}`;
}

/** Long values are cut to the stretch where they first differ. */
function focused({ failure = { message: "" } }: TestResult): string[] {
  const { expected = "", actual = "" } = failure;
  if (failure.expected === undefined) return failureLines({ ...failure, message: clip(failure.message) });
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const from = same < WIDTH - 40 ? 0 : same - 40;
  const show = (text: string) => (text === "" || text !== text.trim() ? `"${clip(text, from)}"` : clip(text, from));
  return failureLines({ ...failure, expected: show(expected), actual: show(actual) });
}

/** The command that a test failed for want of, as `"pay"` or `"pay" with 2 arguments`. */
function missingCommand({ failure }: TestResult): string | undefined {
  const told = [failure?.message, failure?.actual].find((text) => text?.startsWith(UNKNOWN_COMMAND));
  return told?.slice(UNKNOWN_COMMAND.length + 1).replace(/: the facade .*/s, "");
}

const counts = ({ passed, failed }: Totals) => `${passed} passed, ${failed} failed`;
const more = (count: number, noun: string) => `${count} more ${noun}${count === 1 ? "" : "s"}`;

/** picocolors opens `process.stdout` as it loads, which on a pipe loads Node's sockets. */
async function coloursFor(
  output: Output,
): Promise<Record<"bold" | "dim" | "green" | "red" | "yellow", (text: string) => string>> {
  if (wantsColour(output)) return (await import("picocolors")).default.createColors(true);
  return { bold: String, dim: String, green: String, red: String, yellow: String };
}

export async function prettyReporter(output: Output, heading: Heading): Promise<Reporter> {
  const { bold, dim, green, red, yellow } = await coloursFor(output);
  const say = (line = "") => output.write(`${line}\n`);
  let file = "";
  let failures = 0;
  let warnings = 0;
  let unknown = 0;
  /** How many tests have failed for each command that the facade lacks. */
  const missing = new Map<string, number>();
  let atParagraphStart = true;
  let lastContext = "";

  function showFailure(result: TestResult): void {
    const [message = "", ...details] = focused(result).map(printable);
    const context = result.failure?.context ?? [];
    const contextFrom = details.length - context.length;
    // One wrong move fails several expectations in a row, and its events need telling only once.
    if (context.join("\n") === lastContext) details.length = contextFrom;
    lastContext = context.join("\n");
    if (!atParagraphStart) say();
    say(`${bold(printable(placeOf(result)))}: ${red(message)}`);
    if (result.source !== "") say(`  ${dim(">")} ${printable(clip(result.source.trim()))}`);
    details.forEach((line, index) => say(`    ${index < contextFrom ? line : dim(line)}`));
    for (const line of result.prints?.slice(0, SHOWN) ?? []) say(`    ${dim(`printed:  ${printable(clip(line))}`)}`);
    say();
    atParagraphStart = true;
  }

  function note(result: TestResult, text: string): void {
    say(`${dim(`${printable(placeOf(result))}:`)} ${text}`);
    atParagraphStart = false;
  }

  say(dim(`Running against ${printable(heading.facadeName)}`));
  for (const warning of heading.warnings) say(yellow(`warning: ${printable(warning)}`));
  say();
  output.flush();
  return {
    isOnTerminal: output.isTerminal,
    startFile(path) {
      file = path;
      failures = warnings = unknown = 0;
      lastContext = "";
    },
    result(result) {
      if (!result.failure && !result.output && !result.warnings) return;
      const lacked = missingCommand(result);
      if (lacked !== undefined) {
        unknown++;
        const count = missing.get(lacked) ?? 0;
        if (count > 0 || missing.size < MOST_MISSING) missing.set(lacked, count + 1);
        if (count > 0) return;
      }
      for (const warning of result.warnings ?? []) {
        if (++warnings <= SHOWN) note(result, yellow(`warning: ${printable(clip(warning))}`));
      }
      for (const text of result.output ?? []) note(result, text.split(/\r?\n/).map(printable).join("\n    "));
      if (result.status === "error" || (result.failure && ++failures <= SHOWN)) showFailure(result);
      output.flush();
    },
    endFile(totals) {
      const verdict = totals.failed > 0 ? red("FAIL") : green("PASS");
      say(`${verdict} ${printable(file)} ${dim(`(${counts(totals)})`)}`);
      if (failures > SHOWN)
        say(`     ${more(failures - SHOWN, "failure")} not shown. Fix the first: later ones often follow from it.`);
      if (warnings > SHOWN) say(`     ${more(warnings - SHOWN, "warning")} not shown.`);
      if (unknown > (totals.passed + totals.failed) / 2) {
        say("     This facade lacks most of the script's commands.");
        say("     If it was written for another, name that with --facade or --facade-cmd.");
      }
      if (totals.errors > 0) say("     The error ended this script.");
      atParagraphStart = false;
      output.flush();
    },
    end(totals, coverage) {
      if (missing.size > 0) say("\nThe facade lacks these commands:");
      for (const [command, count] of missing) say(`  ${printable(clip(command))}: ${count} failed`);
      if (coverage) for (const line of ["", ...coverageLines(coverage)]) say(printable(line));
      say();
      say(bold((totals.failed > 0 ? red : green)(counts(totals))));
      output.close();
    },
  };
}
