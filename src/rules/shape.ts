import * as z from "zod/mini";
// Through `z.core`, a bundler would keep all of zod, with every language of its messages.
import { toDotPath } from "zod/v4/core";
import { closest } from "../kit/suggest.js";
import { InputError, type Problem } from "./input-error.js";

/** A whole number within bounds. */
export function whole(least: number, most: number, otherwise = "") {
  const error = `must be a whole number from ${least} to ${most}${otherwise}`;
  return z.int({ error, abort: true }).check(z.gte(least, error), z.lte(most, error));
}

/** A whole number within bounds, or one of a few words. */
export function wholeOr<const Word extends string>(least: number, most: number, ...words: [Word, ...Word[]]) {
  const otherwise = `, or ${alternatives(words)}`;
  const error = `must be a whole number from ${least} to ${most}${otherwise}`;
  return z.union([whole(least, most, otherwise), z.literal(words)], error);
}

export function text(longest: number) {
  const error = `must be text of 1 to ${longest} characters`;
  return z.string(error).check(z.minLength(1, error), z.maxLength(longest, error));
}

export function list<Item extends z.ZodMiniType>(item: Item, least: number, most: number) {
  const error = `must be a list of ${least === most ? least : `${least} to ${most}`} items`;
  return z.array(item, error).check(z.minLength(least, error), z.maxLength(most, error));
}

/** An object with no other fields than these. */
export function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  // zod reports all unknown fields as one issue. Its message carries the known ones to `problemsOf`, which splits it.
  const known = Object.keys(shape).join(" ");
  return z.strictObject(shape, { error: (issue) => (issue.code === "unrecognized_keys" ? known : undefined) });
}

/** The input, checked and copied. Throws an `InputError` about `subject` if it has the wrong shape. */
export function parse<Schema extends z.ZodMiniType>(schema: Schema, input: unknown, subject: string): z.output<Schema> {
  const result = z.safeParse(schema, input, { error: wordIssue, reportInput: true });
  if (!result.success) throw new InputError(subject, result.error.issues.flatMap(problemsOf));
  return result.data;
}

/** The end of a message about a word that is not known: `; did you mean "salary"?`, or nothing. */
export function didYouMean(word: unknown, known: readonly unknown[]): string {
  const guess = typeof word === "string" ? closest(word, known.map(String)) : undefined;
  return guess === undefined ? "" : `; did you mean "${guess}"?`;
}

function alternatives(values: readonly unknown[]): string {
  // Not Intl.ListFormat: schemas call this as the library loads, and its first use costs half a Node start.
  const words = values.map((value) => JSON.stringify(value));
  return [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" or ");
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  boolean: "true or false",
  object: "an object",
  array: "a list",
  tuple: "a list",
  string: "text",
};

function wordIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.code === "invalid_type") return `must be ${TYPE_WORDS[issue.expected] ?? `a ${issue.expected}`}`;
  if (issue.code === "invalid_value")
    return `must be ${alternatives(issue.values)}${didYouMean(issue.input, issue.values)}`;
  if (issue.code === "invalid_union" && issue.discriminator && Array.isArray(issue.options)) {
    const given = (issue.input as Readonly<Record<string, unknown>>)[issue.discriminator];
    return `must be ${alternatives(issue.options)}${didYouMean(given, issue.options)}`;
  }
  return "is not valid";
}

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(" ");
    return issue.keys.map((key) => ({
      path: toDotPath([...issue.path, key]),
      message: `is not known${didYouMean(key, known)}`,
    }));
  }
  const missing = issue.input === undefined && issue.path.length > 0;
  return [{ path: toDotPath(issue.path), message: missing ? `is missing; it ${issue.message}` : issue.message }];
}
