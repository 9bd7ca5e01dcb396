import { printable } from "../../kit/printable.js";
import { failureLines, placeOf, type TestResult, type Totals } from "../../script/results.js";
import type { Output } from "../output.js";
import type { Heading, Reporter } from "./reporter.js";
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

const seconds = (milliseconds: number) => (milliseconds / 1000).toFixed(3);

function counts({ passed, failed, errors }: Totals, since: number): string {
  const time = seconds(performance.now() - since);
  return `tests="${passed + failed}" failures="${failed - errors}" errors="${errors}" time="${time}"`;
}

/** Gives the function that names each case. GitLab counts cases once if they share a name and a class name. */
function caseNamer(): (result: TestResult) => string {
  /** How often each line has run, by class name. */
  const runs = new Map<string, number[]>();
  return ({ file, line, source }) => {
    // Jenkins takes what follows the last dot for the class, and the rest for its package.
    const className = escape(file).replaceAll(".", "_");
    const byLine = runs.get(className) ?? [];
    runs.set(className, byLine);
    const run = (byLine[line] = (byLine[line] ?? 0) + 1);
    const again = run > 1 ? ` (run ${run})` : "";
    const name = line === 0 ? file + again : `line ${line}${again}: ${source.trim().slice(0, NAME_WIDTH)}`;
    return `name="${escape(name)}" classname="${className}"`;
  };
}

function testCase(result: TestResult, names: string, milliseconds: number): string {
  const { status, file, line, source, failure, output, prints, warnings } = result;
  const start = `    <testcase ${names} file="${escape(file)}" line="${line}" time="${seconds(milliseconds)}"`;
  let body = "";
  if (failure) {
    const tag = status === "error" ? "error" : "failure";
    const { message, expected, actual = "" } = failure;
    const summary = expected === undefined ? message : `${message}: expected ${expected}, actual ${actual}`;
    const text = block([placeOf(result), source, ...failureLines(failure)]);
    body += `      <${tag} message="${escape(summary)}">${text}</${tag}>\n`;
  }
  if (output ?? prints) body += `      <system-out>${block([...(prints ?? []), ...(output ?? [])])}</system-out>\n`;
  if (warnings) body += `      <system-err>${block(warnings)}</system-err>\n`;
  return body === "" ? `${start}/>\n` : `${start}>\n${body}    </testcase>\n`;
}

/** JUnit has no place for a whole run's warnings, and readers differ in what they show, so each suite has them twice. */
function suiteWarnings(warnings: readonly string[]): { first: string; last: string } {
  if (warnings.length === 0) return { first: "", last: "" };
  const properties = warnings.map((warning) => `      <property name="warning" value="${escape(warning)}"/>\n`);
  return {
    first: `    <properties>\n${properties.join("")}    </properties>\n`,
    last: `    <system-err>${block(warnings)}</system-err>\n`,
  };
}

/** A suite for each file, and a case for each command. The totals come first, so the cases wait in a spool. */
export function junitReporter(output: Output, { facadeName, warnings }: Heading): Reporter {
  const spool = new Spool();
  const headings: string[] = [];
  const namesOf = caseNamer();
  const { first, last } = suiteWarnings(warnings);
  const runStart = performance.now();
  let file = "";
  let fileStart = 0;
  /** A case starts where the last one ended, so an `executeScript` does not count the time of its lines again. */
  let caseStart = 0;
  return {
    startFile(path) {
      file = path;
      fileStart = caseStart = performance.now();
      spool.write(HEADING + first);
    },
    result(result) {
      const taken = performance.now() - caseStart;
      spool.write(testCase(result, namesOf(result), taken));
      caseStart = performance.now();
    },
    endFile(totals) {
      headings.push(`  <testsuite name="${escape(file)}" ${counts(totals, fileStart)}>\n`);
      spool.write(`${last}  </testsuite>\n`);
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
