import { join } from "node:path";
import { attempt } from "../kit/attempt.js";
import { isSameFile, readText } from "../script/node/files.js";
import { UsageError } from "../script/node/usage-error.js";
import { isWithin, realPath } from "./paths.js";
import type { Submission } from "./submissions.js";

export const SUMMARY = "summary.html";

export interface Outputs {
  readonly out?: string;
  readonly reports?: string;
}

/** Most file systems allow a name of 255 bytes, and a letter may take four. */
const LONGEST_STEM = 55;

/** A name for each submission's reports that is its own on any file system, whatever the submission is called. */
export function reportStems(submissions: readonly Submission[]): string[] {
  const taken = new Set([SUMMARY]);
  return submissions.map(({ name }) => {
    const safe = name.replace(/[^\p{L}\p{M}\p{N} _.-]|^[.-]/gu, "_");
    const short = Buffer.byteLength(safe) > LONGEST_STEM * 4 ? Array.from(safe).slice(0, LONGEST_STEM).join("") : safe;
    let stem = short;
    for (let count = 2; taken.has(`${stem}.html`.toLowerCase()); count++) stem = `${short}-${count}`;
    taken.add(`${stem}.html`.toLowerCase());
    return stem;
  });
}

export function reportFiles(reports: string, stem: string): { page: string; gradescope: string } {
  return { page: join(reports, `${stem}.html`), gradescope: join(reports, `${stem}.results.json`) };
}

/** Whether a path is what an earlier grading wrote to the same place, which `*` then takes in. */
export function isEarlierOutput(path: string, { out, reports }: Outputs): boolean {
  const holds = (file: string, sign: RegExp) => sign.test(attempt(() => readText(file)) ?? "");
  if (out !== undefined && isSameFile(path, out)) return holds(out, /^submission,mark,passed,/);
  return reports !== undefined && isSameFile(path, reports) && holds(join(reports, SUMMARY), /monopoly-accept/);
}

/** Throws a `UsageError` if a file that is to be written is one of the inputs, or lies in one. */
export function protectInputs(flag: string, files: readonly string[], inputs: readonly string[]): void {
  const places = inputs.map(realPath);
  for (const file of files) {
    const path = realPath(file);
    const place = places.find((each) => isWithin(each, path));
    if (place === path) throw new UsageError(`${flag} would overwrite ${file}, which is needed for the grading`);
    if (place !== undefined)
      throw new UsageError(`${flag} would write into ${place}, which holds scripts, data or submissions`);
  }
}
