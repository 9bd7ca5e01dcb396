import { printable } from "../../kit/printable.js";
import { failureLines, placeOf, type TestResult, type Totals } from "../../script/results.js";
import type { Output } from "../output.js";
import type { Reporter } from "./reporter.js";
import { Spool } from "./spool.js";

const ENTITIES: Partial<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "&#9;",
};
const NAME_WIDTH = 200;
/** Stands in the spool where a suite's heading belongs. Escaped text never holds it. */
const HEADING = "\0";

/** XML 1.0 cannot hold most control codes even as references, so they are spelled out. */
const escape = (text: string) => printable(text).replace(/[&<>"\t]/g, (character) => ENTITIES[character] ?? character);
const block = (lines: readonly string[]) =>
  lines
    .flatMap((line) => line.split(/\r?\n/))
    .map(escape)
    .join("\n");

function counts({ passed, failed, errors }: Totals, since: number): string {
  const seconds = ((performance.now() - since) / 1000).toFixed(3);
  return `tests="${passed + failed}" failures="${failed - errors}" errors="${errors}" time="${seconds}"`;
}

function testCase(result: TestResult): string {
  const { status, line, source, failure, output, warnings } = result;
  const file = escape(result.file);
  const name = line === 0 ? file : escape(`line ${line}: ${source.trim().slice(0, NAME_WIDTH)}`);
  const start = `    <testcase name="${name}" classname="${file}" file="${file}" line="${line}"`;
  let body = "";
  if (failure) {
    const tag = status === "error" ? "error" : "failure";
    const { message, expected, actual = "" } = failure;
    const summary = expected === undefined ? message : `${message}: expected ${expected}, actual ${actual}`;
    const text = block([placeOf(result), source, ...failureLines(failure)]);
    body += `      <${tag} message="${escape(summary)}">${text}</${tag}>\n`;
  }
  if (output) body += `      <system-out>${block(output)}</system-out>\n`;
  if (warnings) body += `      <system-err>${block(warnings)}</system-err>\n`;
  return body === "" ? `${start}/>\n` : `${start}>\n${body}    </testcase>\n`;
}

/** A suite for each file, and a case for each command. The totals come first, so the cases wait in a spool. */
export function junitReporter(output: Output, facadeName: string): Reporter {
  const spool = new Spool();
  const headings: string[] = [];
  const runStart = performance.now();
  let file = "";
  let fileStart = 0;
  return {
    startFile(path) {
      file = path;
      fileStart = performance.now();
      spool.write(HEADING);
    },
    result: (result) => spool.write(testCase(result)),
    endFile(totals) {
      headings.push(`  <testsuite name="${escape(file)}" ${counts(totals, fileStart)}>\n`);
      spool.write("  </testsuite>\n");
    },
    end(totals) {
      output.write('<?xml version="1.0" encoding="UTF-8"?>\n');
      output.write(`<testsuites name="${escape(facadeName)}" ${counts(totals, runStart)}>\n`);
      spool.drain((text) => output.write(text.replaceAll(HEADING, () => headings.shift() ?? "")));
      output.write("</testsuites>\n");
      output.close();
    },
  };
}
