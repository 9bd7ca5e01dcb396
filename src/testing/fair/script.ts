import { type Call, call, callLine, expectLine } from "../../facade/writing/lines.js";
import { parseScript } from "../../script/parse.js";
import { quoteValue } from "../../script/print.js";
import type { Statement } from "../../script/syntax.js";
import { Judge, type Ruling } from "./judge.js";

export interface UnfairLine {
  readonly line: number;
  readonly source: string;
  readonly reason: string;
}

/** The command of a line, without its `expect` or `expectError`. A line with a variable has none. */
export function callOf({ items }: Statement): Call | undefined {
  const words = items.flatMap(({ value }) => (typeof value === "string" || value === null ? [value ?? ""] : []));
  const at = /^expect(error)?$/i.test(words[0] ?? "") ? 2 : 0;
  if (words.length < items.length || (items[0]?.name ?? items[at]?.name) !== undefined) return undefined;
  const [command = "", ...args] = words.slice(at);
  return call(command, Object.fromEntries(args.entries()));
}

/** The lines of a script that a student who has done the stories up to this one may not be marked on. */
export function unfairLines(text: string, story: number): UnfairLine[] {
  const unfair: UnfairLine[] = [];
  let judge = Judge.atStart(story);
  for (const statement of parseScript(text)) {
    const given = callOf(statement);
    const { objection: reason, next } = given ? judge.rule(given) : { objection: "it uses a variable", next: judge };
    if (reason !== undefined) unfair.push({ line: statement.line, source: statement.source, reason });
    judge = next;
  }
  return unfair;
}

/** The line that gives a command and expects what our facade made of it. */
export function lineOf({ call: given, answer, error }: Ruling): string {
  if (error !== undefined) return `expectError ${quoteValue(error)} ${callLine(given)}`;
  return answer === undefined ? callLine(given) : expectLine(answer, given);
}
