import { quoteValue } from "../../script/print.js";

export type Value = string | number | boolean | readonly (string | number)[];

/** A facade command with its arguments, by name and in order. */
export interface Call {
  readonly command: string;
  readonly args: Readonly<Record<string, Value>>;
}

export function call(command: string, args: Call["args"] = {}): Call {
  return { command, args };
}

export function textOf(value: Value): string {
  return typeof value === "object" ? `{${value.join(",")}}` : String(value);
}

export function callLine({ command, args }: Call): string {
  return [command, ...Object.entries(args).map(([name, value]) => `${name}=${quoteValue(textOf(value))}`)].join(" ");
}

export function expectLine(value: Value, query: Call): string {
  return `expect ${quoteValue(textOf(value))} ${callLine(query)}`;
}

/** A line break would end the comment, and a last backslash would swallow the next line. */
export function commentLine(text: string): string {
  return `# ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ").replace(/\\$/, "\\ .")}`;
}
