/** One positional parameter of a command, which turns a script's text into a `Value`. */
export interface Param<Value = unknown> {
  /** What usage lines and errors call it. */
  readonly name: string;
  /** What it means, for the facade's reference. */
  readonly doc: string;
  /** The type as usage lines show it: `integer`, `chance|chest`. */
  readonly type: string;
  /** Whether a script may leave it out. */
  readonly optional: boolean;
  /** Converts an argument (null for `name=`), or throws an error that says what it must be. */
  readonly convert: (text: string | null) => Value;
}

function required<Value>(type: string, wanted: string, read: (text: string) => Value | undefined) {
  return (name: string, doc: string): Param<Value> => ({
    name,
    doc,
    type,
    optional: false,
    convert(text) {
      const value = read(text ?? "");
      if (value === undefined) throw new Error(`${name} must be ${wanted}, not "${text ?? ""}"`);
      return value;
    },
  });
}

/** A decimal number as scripts write it (`-2`, `.01`, `1e3`), or undefined. */
export function readNumber(text: string): number | undefined {
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** A sign and digits that a JavaScript number holds exactly, or undefined. */
export function readInteger(text: string): number | undefined {
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
  return Number.isSafeInteger(value) ? value || 0 : undefined;
}

/** `true`, `false`, `1` or `0` in any letter case, or undefined. */
export function readBoolean(text: string): boolean | undefined {
  if (/^(true|1)$/i.test(text)) return true;
  return /^(false|0)$/i.test(text) ? false : undefined;
}

function readList(text: string): string[] | undefined {
  const list = text.trim();
  if (!list.startsWith("{") || !list.endsWith("}")) return undefined;
  const items = list.slice(1, -1);
  return items.trim() === "" ? [] : items.split(",").map((item) => item.trim());
}

/** The kinds of parameter. Each takes the parameter's name and a line that documents it. */
export const param = {
  /** Any text. `name=` gives empty text. */
  text: required("text", "text", (text) => text),
  /** A sign and digits. */
  integer: required("integer", "an integer", readInteger),
  /** A decimal number, written with a point. */
  number: required("number", "a number", readNumber),
  /** `true`, `false`, `1` or `0`, in any letter case. */
  boolean: required("boolean", "true or false", readBoolean),
  /** `{a,b}`, without the spaces round each item. */
  list: required("list", "a list such as {a,b}", readList),

  /** One of `choices`, in any letter case. The command receives it as `choices` spells it. */
  oneOf<const Choice extends string>(name: string, choices: readonly Choice[], doc: string): Param<Choice> {
    const read = (text: string) =>
      choices.find((choice) => choice === text) ??
      choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
    return required(choices.join("|"), `one of ${choices.join(", ")}`, read)(name, doc);
  },

  /** Lets scripts leave out a trailing parameter, or write `name=`. The command then receives undefined. */
  optional<Value>(inner: Param<Value>): Param<Value | undefined> {
    return { ...inner, optional: true, convert: (text) => (text === null ? undefined : inner.convert(text)) };
  },
};
