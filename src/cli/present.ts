import { spelledOut } from "../kit/printable.js";
import type { Findings } from "../report/findings/findings.js";
import { pageOf } from "../report/findings/page.js";
import { terminalText } from "../report/findings/terminal.js";
import { wantsColour } from "../report/output.js";
import { UsageError } from "../script/node/usage-error.js";
import { checkOutFile } from "./out-file.js";
import { standardOutput, writeFile } from "./output.js";

export interface PresentOptions {
  readonly json?: boolean;
  readonly html?: string;
}

/** To be asked before the work starts. */
export function checkPagePath({ html }: PresentOptions, inputs: readonly (string | undefined)[]): void {
  if (html === undefined) return;
  if (html === "" || html.startsWith("--")) throw new UsageError("--html needs the name of a file to write");
  checkOutFile("--html", html, "HTML", inputs);
}

/** The results are printed first, so that they are not lost if the page cannot be written. */
export function present(data: object, findings: Findings, { json, html }: PresentOptions): void {
  const output = standardOutput();
  output.write(json ? jsonText(data) : terminalText(findings, wantsColour(output)));
  output.close();
  if (html !== undefined) writeFile(html, pageOf(findings));
}

/** JSON leaves some characters as they are that could steer a terminal. */
function jsonText(data: object): string {
  return `${JSON.stringify(data, null, 2).replace(/[\u007f-\u009f\p{Bidi_Control}]/gu, spelledOut)}\n`;
}
