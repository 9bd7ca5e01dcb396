// What zod needs to check stored games, the wire and options in the words that rules are checked in.
import * as z from "zod/mini";
import { alternatives, Problems } from "../rules/problems.js";
import * as shape from "../rules/shape.js";

function plain<Value>({ passes, wanted }: shape.Plain<Value>) {
  return z.custom<Value>(passes, `must be ${wanted}`);
}

export const flag = /* @__PURE__ */ plain(shape.flag);

export const anyWhole = /* @__PURE__ */ plain(shape.anyWhole);

export function callback<Callback>() {
  return plain(shape.callback as shape.Plain<Callback>);
}

/** A whole number within bounds, or one of any words given. */
export function whole<const Word extends string = never>(
  least: number,
  most: number,
  ...words: Word[]
): z.ZodMiniType<number | NoInfer<Word>> {
  return plain(shape.whole(least, most, ...words));
}

export function text(longest: number) {
  return plain(shape.text(longest));
}

/** The length is checked first, so that a list past its limit is not read. */
export function list<Item extends z.ZodMiniType>(item: Item, least: number, most: number) {
  return z.pipe(plain(shape.anyList(least, most) as shape.Plain<z.input<Item>[]>), z.array(item));
}

/** An object with no other fields than these. */
export function fields<Shape extends z.core.$ZodLooseShape>(shapes: Shape) {
  // zod reports all unknown fields as one issue. Its message carries the known ones to `parse`, which splits it.
  const known = Object.keys(shapes).join(" ");
  return z.strictObject(shapes, { error: (issue) => (issue.code === "unrecognized_keys" ? known : undefined) });
}

/** The input, checked and copied. Throws an `InputError` about `subject` if it has the wrong shape. */
export function parse<Schema extends z.ZodMiniType>(schema: Schema, input: unknown, subject: string): z.output<Schema> {
  const problems = new Problems(subject);
  const result = z.safeParse(schema, input, { error: (issue) => wordIssue(issue, problems), reportInput: true });
  for (const issue of result.error?.issues ?? []) {
    const { path, message } = issue;
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys) problems.addUnknownField(path, key, message.split(" "));
    } else problems.add(path, issue.input === undefined && path.length > 0 ? `is missing; it ${message}` : message);
  }
  problems.throwIfAny();
  return result.data as z.output<Schema>;
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  boolean: "true or false",
  object: "an object",
  record: "an object",
  array: "a list",
  tuple: "a list",
  string: "text",
};

function wordIssue(issue: z.core.$ZodRawIssue, problems: Problems): string {
  const oneOf = (given: unknown, known: readonly unknown[]) =>
    `must be ${alternatives(known)}${problems.guess(given, known)}`;
  if (issue.code === "invalid_type") return `must be ${TYPE_WORDS[issue.expected] ?? `a ${issue.expected}`}`;
  if (issue.code === "invalid_value") return oneOf(issue.input, issue.values);
  if (issue.code === "invalid_union" && issue.discriminator && Array.isArray(issue.options)) {
    return oneOf((issue.input as Readonly<Record<string, unknown>>)[issue.discriminator], issue.options);
  }
  return "is not valid";
}
