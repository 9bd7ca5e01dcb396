import { printable } from "../../kit/printable.js";
import type { Totals } from "../../script/results.js";
import type { Output } from "../output.js";
import type { Heading, Reporter } from "./reporter.js";

const VERSION = 1;

/** JSON leaves some control codes as they are. The escapes that `printable` writes for them are JSON's own. */
const json = (value: unknown) => printable(JSON.stringify(value));
const counts = ({ passed, failed, errors }: Totals) => `"passed":${passed},"failed":${failed},"errors":${errors}`;

/** One JSON document, with a line for each test. */
export function jsonReporter(output: Output, { facadeName, warnings }: Heading): Reporter {
  let files = 0;
  let tests = 0;
  const doubts = warnings.length > 0 ? `"warnings":${json(warnings)},` : "";
  output.write(`{"version":${VERSION},"facade":${json(facadeName)},${doubts}"files":[`);
  return {
    startFile(path) {
      output.write(`${files++ > 0 ? "," : ""}\n{"file":${json(path)},"tests":[`);
      tests = 0;
    },
    result: (result) => output.write(`${tests++ > 0 ? "," : ""}\n  ${json(result)}`),
    endFile(totals) {
      output.write(`\n],${counts(totals)}}`);
      output.flush();
    },
    end(totals, coverage) {
      output.write(`\n],${coverage ? `"coverage":${json(coverage)},` : ""}${counts(totals)}}\n`);
      output.close();
    },
  };
}
