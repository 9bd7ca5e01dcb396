// The shapes of rules and set-ups. Every front end bundles these checks, and through zod they would be a quarter of the
// engine's size. Stored games and the wire, which it need not bundle, go through zod: see save/schema.ts.
import { isRecord } from "../kit/json.js";
import { LIMITS } from "./limits.js";
import { alternatives, type Path, Problems } from "./problems.js";

export interface Shape {
  /** Adds whatever is wrong with a value. */
  readonly check: (value: unknown, path: Path, problems: Problems) => void;
  /** The same test as JSON Schema, for editors. */
  readonly json: Readonly<Record<string, unknown>>;
  readonly isOptional?: boolean;
}

/** The shape of a value that is right or wrong as a whole. */
export interface Plain<Value> extends Shape {
  readonly passes: (value: unknown) => value is Value;
  /** Ends the sentence "must be". */
  readonly wanted: string;
}

/** @throws {@link InputError} about `subject`, naming each bad field. */
export function checkShape(shape: Shape, input: unknown, subject: string): void {
  const problems = new Problems(subject);
  shape.check(input, [], problems);
  problems.throwIfAny();
}

export function plain<Value>(passes: (value: unknown) => boolean, wanted: string, json: Shape["json"] = {}) {
  const check: Shape["check"] = (value, path, problems) => {
    if (passes(value)) return;
    const missing = value === undefined && path.length > 0 ? "is missing; it " : "";
    problems.add(path, `${missing}must be ${wanted}${problems.guess(value, (json.enum ?? []) as unknown[])}`);
  };
  return { check, json, passes, wanted } as Plain<Value>;
}

function isWithin(value: unknown, least: number, most: number): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export const anything = plain(() => true, "anything");

export const flag = plain<boolean>((value) => typeof value === "boolean", "true or false", { type: "boolean" });

export const anyWhole = plain<number>(Number.isSafeInteger, "a whole number");

export const callback = plain((value) => typeof value === "function", "a function");

export const anyObject = plain<Readonly<Record<string, unknown>>>(
  (value) => isRecord(value) && !Array.isArray(value),
  "an object",
  { type: "object" },
);

export function oneOf<const Word extends string>(...words: readonly Word[]): Plain<Word> {
  return plain((value) => words.includes(value as Word), alternatives(words), { type: "string", enum: words });
}

/** A whole number within bounds, or one of any words given. */
export function whole<const Word extends string = never>(
  least: number,
  most: number,
  ...words: Word[]
): Plain<number | NoInfer<Word>> {
  const number = { type: "integer", minimum: least, maximum: most };
  return plain(
    (value) => isWithin(value, least, most) || words.includes(value as Word),
    `a whole number from ${least} to ${most}${words.length > 0 ? `, or ${alternatives(words)}` : ""}`,
    words.length > 0 ? { anyOf: [number, { enum: words }] } : number,
  );
}

export const money = whole(0, LIMITS.money);

export function text(longest: number): Plain<string> {
  return plain(
    (value) => typeof value === "string" && isWithin(Array.from(value.slice(0, 3 * longest)).length, 1, longest),
    `text of 1 to ${longest} characters`,
    { type: "string", minLength: 1, maxLength: longest },
  );
}

/** A list of so many items, whatever they are. */
export function anyList(least: number, most: number): Plain<readonly unknown[]> {
  return plain(
    (value) => Array.isArray(value) && isWithin(value.length, least, most),
    `a list of ${least === most ? least : `${least} to ${most}`} items`,
    { type: "array", minItems: least, maxItems: most },
  );
}

/** The shape of a value whose parts are looked at only if it is right as a whole. */
export function withParts<Whole>(
  outer: Plain<Whole>,
  json: Shape["json"],
  checkParts: (whole: Whole, path: Path, problems: Problems) => void,
): Shape {
  return {
    check: (value, path, problems) =>
      outer.passes(value) ? checkParts(value, path, problems) : outer.check(value, path, problems),
    json: { ...outer.json, ...json },
  };
}

export function list(item: Shape, outer: Plain<readonly unknown[]>): Shape {
  return withParts(outer, { items: item.json }, (items, path, problems) => {
    for (const [index, value] of items.entries()) item.check(value, [...path, index], problems);
  });
}

/** An object with up to so many fields, of any short names, that all have one shape. */
export function table(item: Shape, most: number): Shape {
  const name = text(LIMITS.name);
  return withParts(anyObject, { additionalProperties: item.json, maxProperties: most }, (given, path, problems) => {
    const entries = Object.entries(given);
    if (entries.length > most) return problems.add(path, `must have at most ${most} entries`);
    for (const [key, value] of entries) {
      if (name.passes(key)) item.check(value, [...path, key], problems);
      else name.check(key, [...path, key], problems);
    }
  });
}

export function optional(shape: Shape): Shape {
  return { ...shape, isOptional: true };
}

/** An object with no other fields than these. One that is set to `undefined` counts as left out. */
export function fields(shapes: Readonly<Record<string, Shape>>): Shape {
  const entries = Object.entries(shapes);
  const names = Object.keys(shapes);
  const json = {
    properties: Object.fromEntries(entries.map(([name, shape]) => [name, shape.json])),
    required: names.filter((name) => !shapes[name]?.isOptional),
    additionalProperties: false,
  };
  return withParts(anyObject, json, (given, path, problems) => {
    for (const [name, { check, isOptional }] of entries) {
      if (given[name] !== undefined || !isOptional) check(given[name], [...path, name], problems);
    }
    for (const name in given) if (!Object.hasOwn(shapes, name)) problems.addUnknownField(path, name, names);
  });
}

/** `fields`, each of which may be left out. */
export function someFields(shapes: Readonly<Record<string, Shape>>): Shape {
  return fields(Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, optional(shape)])));
}

/** Some words for a tag, and the fields that go with them. */
export type TaggedCase = readonly [readonly string[], Readonly<Record<string, Shape>>];

/** An object whose field `tag` says which other fields it has. */
export function tagged(tag: string, ...cases: TaggedCase[]): Shape {
  const shapes = cases.map(([words, others]) => fields({ [tag]: oneOf(...words), ...others }));
  const anyTag = oneOf(...cases.flatMap(([words]) => words));
  return withParts(anyObject, { oneOf: shapes.map(({ json }) => json) }, (given, path, problems) => {
    const shape = shapes[cases.findIndex(([words]) => words.includes(given[tag] as string))];
    if (shape) shape.check(given, path, problems);
    else anyTag.check(given[tag], [...path, tag], problems);
  });
}
