/** A command's result as text. Null stands for null and void alike. */
export function resultText(result: unknown): string | null {
  if (result === null || result === undefined) return null;
  if (typeof result === "string") return result;
  const { toString } = result as { toString?: unknown };
  const hasText = toString !== undefined && toString !== Object.prototype.toString;
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- it has a toString of its own
  if (hasText && !Array.isArray(result)) return String(result);
  if (result instanceof Map) return listText(Array.from(result, (entry) => entry.map(itemText).join("=")));
  return Symbol.iterator in Object(result) ? listText(result as Iterable<unknown>) : JSON.stringify(result);
}

const itemText = (item: unknown) => resultText(item) ?? "null";
const listText = (items: Iterable<unknown>) => `{${Array.from(items, itemText).join(",")}}`;

/** An accent may be one character or two, and reads the same. */
export function sameText(a: string, b: string): boolean {
  return a === b || a.normalize() === b.normalize();
}
