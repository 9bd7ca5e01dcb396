import { type Position, ScriptError } from "./errors.js";
import { type Item, type Template } from "./syntax.js";

/** A line with its continuations joined. */
export interface JoinedLine {
  readonly line: number;
  readonly source: string;
  /** The offsets in `source` at which each further line starts. */
  readonly joins: readonly number[];
  /** Nearby lines that a comment has taken in, seemingly by accident. */
  readonly swallowed: readonly number[];
}

const MAY_COMBINE = /[\u0300-\uffff]/;

/** Reads the items of one line, from left to right. */
class Scanner {
  private at = 0;
  private joinsPassed = 0;
  private readonly source: string;
  private readonly mayCombine: boolean;

  constructor(
    private readonly line: JoinedLine,
    private readonly quote: string,
  ) {
    this.source = line.source;
    this.mayCombine = MAY_COMBINE.test(line.source);
  }

  items(): Item[] {
    const items: Item[] = [];
    for (;;) {
      while (this.source[this.at] === " " || this.source[this.at] === "\t") this.at++;
      if (this.at >= this.source.length) return items;
      const { line, column } = this.position();
      let name: Template | undefined;
      let value = this.template();
      if (value !== null && this.source[this.at] === "=") {
        this.at++;
        name = value;
        value = this.template();
      }
      if (this.source[this.at] === "=") {
        throw this.error('Stray "=". Write name=value without spaces, and quote a value that contains "="');
      }
      items.push({ name, value, line, column });
    }
  }

  /** Reads up to a space, a tab or `=`. Null if nothing stands before it. */
  private template(): Template | null {
    const { source, quote } = this;
    const start = this.at;
    let parts: (string | { variable: string })[] | undefined;
    let text = "";
    let plainFrom = start;
    while (this.at < source.length) {
      const character = source[this.at];
      if (character === " " || character === "\t" || character === "=") break;
      if (character !== quote && character !== "\\" && (character !== "$" || source[this.at + 1] !== "{")) {
        this.at++;
        continue;
      }
      text += source.slice(plainFrom, this.at);
      if (character === quote) text += this.quoted();
      else if (character === "\\") text += source.slice(this.at + 1, (this.at += 2));
      else {
        parts ??= [];
        if (text !== "") parts.push(this.composed(text));
        parts.push({ variable: this.variable() });
        text = "";
      }
      plainFrom = this.at;
    }
    if (this.at === start) return null;
    text = this.composed(text + source.slice(plainFrom, this.at));
    if (text !== "") parts?.push(text);
    return parts ?? text;
  }

  private quoted(): string {
    const { source } = this;
    let text = "";
    let plainFrom = this.at + 1;
    for (let at = plainFrom; at < source.length; at++) {
      if (source[at] === this.quote) {
        this.at = at + 1;
        return text + source.slice(plainFrom, at);
      }
      if (source[at] === "\\") {
        text += source.slice(plainFrom, at);
        plainFrom = ++at;
      }
    }
    throw this.error(`This ${this.quote} is never closed`);
  }

  private variable(): string {
    const end = this.source.indexOf("}", this.at);
    if (end < 0) throw this.error("This ${ is never closed");
    const name = this.source.slice(this.at + 2, end);
    this.at = end + 1;
    return this.composed(name);
  }

  private composed(text: string): string {
    return this.mayCombine ? text.normalize() : text;
  }

  private position(): Position {
    const { line, joins } = this.line;
    while (this.joinsPassed < joins.length && (joins[this.joinsPassed] ?? 0) <= this.at) this.joinsPassed++;
    const lineStart = this.joinsPassed === 0 ? 0 : (joins[this.joinsPassed - 1] ?? 0);
    return { line: line + this.joinsPassed, column: this.at - lineStart + 1 };
  }

  private error(message: string): ScriptError {
    return new ScriptError(message, this.position());
  }
}

export function readItems(line: JoinedLine, quote: string): Item[] {
  return new Scanner(line, quote).items();
}
