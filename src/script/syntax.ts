/** Plain text, or text with `${variables}` in it. */
export type Template = string | readonly (string | { readonly variable: string })[];

/** `value` or `name=value`. The value of `name=` is null. */
export interface Item {
  /** What stands before `=`: the variable to store in before a command, and only for the reader elsewhere. */
  readonly name: Template | undefined;
  readonly value: Template | null;
  /** Where the item starts. */
  readonly line: number;
  readonly column: number;
}

/** One command of a script, with its arguments. */
export interface Statement {
  /** Its first line, counting from 1. */
  readonly line: number;
  /** Its text as written, with continued lines joined. */
  readonly source: string;
  /** The command, then its arguments. */
  readonly items: readonly Item[];
}

export const DEFAULT_QUOTE = '"';

export function canQuote(text: string): boolean {
  return /^[^\s\\=#]$/.test(text);
}

/** The quote that a plain `stringDelimiter C` chooses. */
export function quoteChosenBy({ items: [command, quote, surplus] }: Statement): string | undefined {
  if (typeof command?.value !== "string" || command.value.toLowerCase() !== "stringdelimiter") return undefined;
  return !surplus && typeof quote?.value === "string" && canQuote(quote.value) ? quote.value : undefined;
}
