/** Data that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** A type as JSON holds it. An interface comes out as a type that passes for `Json`, and a method as `never`. */
export type AsJson<Value> = Value extends Json | undefined
  ? Value
  : Value extends ((...args: never) => unknown) | bigint | symbol
    ? never
    : { [Field in keyof Value]: AsJson<Value[Field]> };

/** Freezes a value and all that it holds, and returns it. A part that is frozen already is taken to be frozen throughout. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.freeze(value);
    for (const part of Object.values(value)) deepFreeze(part);
  }
  return value;
}

/** Where two pieces of plain data first differ, as `players.0.cash: 1500 against 1450`; nothing if they are equal. */
export function firstDifference(left: unknown, right: unknown): string | undefined {
  const found = differenceOf(left, right);
  return (
    found && `${found.path.join(".") || "value"}: ${JSON.stringify(found.left)} against ${JSON.stringify(found.right)}`
  );
}

/** Whether two pieces of plain data are the same, whatever the order of their fields. */
export function isEqual(left: unknown, right: unknown): boolean {
  return !differenceOf(left, right);
}

function differenceOf(left: unknown, right: unknown): { path: string[]; left: unknown; right: unknown } | undefined {
  if (left === right) return undefined;
  if (!isRecord(left) || !isRecord(right) || Array.isArray(left) !== Array.isArray(right))
    return { path: [], left, right };
  for (const key of Object.keys(left)) {
    const found = differenceOf(left[key], right[key]);
    if (found) return { ...found, path: [key, ...found.path] };
  }
  const extra = Object.keys(right).find((key) => left[key] === undefined && right[key] !== undefined);
  return extra === undefined ? undefined : { path: [extra], left: undefined, right: right[extra] };
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

export function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** The deepest nesting that is taken from outside. Far deeper data overflows the stack of whatever copies or prints it. */
export const DEEPEST_JSON = 1000;

/** Whether over `limit` lists and objects lie one inside another. Data that holds itself does. */
export function nestsDeeperThan(value: unknown, limit: number): boolean {
  return isRecord(value) && (limit === 0 || Object.values(value).some((part) => nestsDeeperThan(part, limit - 1)));
}
