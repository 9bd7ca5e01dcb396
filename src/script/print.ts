import { DEFAULT_QUOTE, type Item, quoteChosenBy, type Statement, type Template } from "./syntax.js";

function printText(text: string, quote: string): string {
  if (/[\r\n]/.test(text)) throw new RangeError("A script cannot hold a line break inside a value");
  if (/^[^\s\\=#$]+$/.test(text) && !text.includes(quote)) return text;
  return quote + text.replaceAll("\\", "\\\\").replaceAll(quote, () => `\\${quote}`) + quote;
}

function printTemplate(template: Template, quote: string): string {
  if (typeof template === "string") return printText(template, quote);
  return template.map((part) => (typeof part === "string" ? printText(part, quote) : `\${${part.variable}}`)).join("");
}

function printItem({ name, value }: Item, quote: string): string {
  return (
    (name === undefined ? "" : `${printTemplate(name, quote)}=`) + (value === null ? "" : printTemplate(value, quote))
  );
}

/** Script text that reads back as exactly this value, under the usual quote. */
export function quoteValue(text: string): string {
  return printText(text, DEFAULT_QUOTE);
}

/** A script, one line for each statement, that parses back to the same commands. */
export function printScript(statements: Iterable<Statement>): string {
  let quote = DEFAULT_QUOTE;
  let text = "";
  for (const statement of statements) {
    text += `${statement.items.map((item) => printItem(item, quote)).join(" ")}\n`;
    quote = quoteChosenBy(statement) ?? quote;
  }
  return text;
}
