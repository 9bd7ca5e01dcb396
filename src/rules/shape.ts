import * as z from "zod/mini";
// Through `z.core`, a bundler would keep all of zod, with every language of its messages.
import { toDotPath } from "zod/v4/core";
import { closest } from "../kit/suggest.js";
import { InputError, type Problem } from "./input-error.js";

/**
 * One kind of zod schema serves for all plain values, because each further kind adds to every front end's bundle.
 *
 * @param jsonSchema The same test, for the schema that editors read.
 */
function plain<Value>(passes: (value: unknown) => boolean, wanted: string, jsonSchema?: object) {
  return z.custom<Value>(passes, { error: `must be ${wanted}`, params: jsonSchema });
}

function isWithin(value: unknown, least: number, most: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export const flag = plain<boolean>((value) => typeof value === "boolean", "true or false", { type: "boolean" });

export const anyWhole = plain<number>(Number.isSafeInteger, "a whole number");

export function callback<Callback>() {
  return plain<Callback>((value) => typeof value === "function", "a function");
}

/** A whole number within bounds, or one of any words given. */
export function whole<const Word extends string = never>(
  least: number,
  most: number,
  ...words: Word[]
): z.ZodMiniType<number | NoInfer<Word>> {
  const number = { type: "integer", minimum: least, maximum: most };
  return plain<number | Word>(
    (value) => isWithin(value, least, most) || words.includes(value as Word),
    `a whole number from ${least} to ${most}${words.length > 0 ? `, or ${alternatives(words)}` : ""}`,
    words.length > 0 ? { anyOf: [number, { enum: words }] } : number,
  );
}

export function text(longest: number) {
  return plain<string>(
    (value) => typeof value === "string" && isWithin(Array.from(value.slice(0, 3 * longest)).length, 1, longest),
    `text of 1 to ${longest} characters`,
    { type: "string", minLength: 1, maxLength: longest },
  );
}

export function list<Item extends z.ZodMiniType>(item: Item, least: number, most: number) {
  const wanted = `a list of ${least === most ? least : `${least} to ${most}`} items`;
  const fits = (items: unknown) => isWithin((items as unknown[]).length, least, most);
  return z.array(item, `must be ${wanted}`).check(plain(fits, wanted, { minItems: least, maxItems: most }));
}

/** An object with no other fields than these. */
export function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  // zod reports all unknown fields as one issue. Its message carries the known ones to `problemsOf`, which splits it.
  const known = Object.keys(shape).join(" ");
  return z.strictObject(shape, { error: (issue) => (issue.code === "unrecognized_keys" ? known : undefined) });
}

/** `fields`, each of which may be left out. `z.partial` would do it at a much greater size. */
export function someFields<Shape extends Readonly<Record<string, z.ZodMiniType>>>(shape: Shape) {
  const optional = Object.entries(shape).map(([name, field]) => [name, z.optional(field)]);
  return fields(Object.fromEntries(optional) as { [Name in keyof Shape]: z.ZodMiniOptional<Shape[Name]> });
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
  record: "an object",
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
      message: `is not known${didYouMean(key, known) || (known.length === 2 ? `; it must be ${alternatives(known)}` : "")}`,
    }));
  }
  const missing = issue.input === undefined && issue.path.length > 0;
  return [{ path: toDotPath(issue.path), message: missing ? `is missing; it ${issue.message}` : issue.message }];
}
