import { printable } from "../../kit/printable.js";

/** HTML that is safe to put in a page. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | undefined | readonly Part[];

function textOf(part: Part): string {
  if (part === undefined) return "";
  if (part instanceof Markup) return part.text;
  if (typeof part === "number") return String(Number(part.toFixed(3)));
  if (typeof part !== "string") return part.map(textOf).join("");
  return printable(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every string stays text, in an element or in a quoted attribute. */
export function markup(template: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(template.map((piece, index) => piece + textOf(parts[index])).join(""));
}
