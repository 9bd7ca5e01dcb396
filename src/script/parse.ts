import { type JoinedLine, readItems } from "./items.js";
import { DEFAULT_QUOTE, quoteChosenBy, type Statement } from "./syntax.js";

function continues(line: string): boolean {
  let backslashes = 0;
  while (line.endsWith("\\", line.length - backslashes)) backslashes++;
  return backslashes % 2 === 1;
}

/**
 * Whether a comment that ends in a path, such as `C:\course\`, runs on into a command. Where a continued command was
 * commented out on purpose, there is a space at the join.
 */
function swallows(comment: string, [join]: readonly number[]): boolean {
  return join !== undefined && /^\S[^\s#]$/.test(comment.slice(join - 1, join + 1));
}

/** The lines of a script that are neither blank nor comments, one at a time. */
export function* commandLines(text: string): Generator<JoinedLine, void> {
  const lineBreak = /[\r\n]/g;
  let at = 0;
  let linesRead = 0;
  // Each command waits for the next, so that it can tell of the comments after it, the script's last included.
  let held: JoinedLine | undefined;
  let swallowed: number[] = [];

  function nextLine(): string {
    // Files that were joined end to end keep their BOMs.
    while (text[at] === "\ufeff") at++;
    lineBreak.lastIndex = at;
    const end = lineBreak.test(text) ? lineBreak.lastIndex - 1 : text.length;
    const line = text.slice(at, end);
    at = end + (text.startsWith("\r\n", end) ? 2 : 1);
    linesRead++;
    return line;
  }

  while (at < text.length) {
    const line = linesRead + 1;
    const joins: number[] = [];
    let source = "";
    let last = nextLine();
    while (continues(last)) {
      source += last.slice(0, -1);
      joins.push(source.length);
      last = nextLine();
    }
    source += last;
    if (/^\s*(#|$)/.test(source)) {
      if (swallows(source, joins)) swallowed.push(line + 1);
      continue;
    }
    if (held) {
      yield held;
      swallowed = [];
    }
    held = { line, source, joins, swallowed };
  }
  if (held) yield held;
}

/** A script's statements, parsed as they are asked for. Throws a positioned `ScriptError` on reaching a bad line. */
export function* parseScript(text: string): Generator<Statement, void> {
  let quote = DEFAULT_QUOTE;
  for (const joined of commandLines(text)) {
    const statement = { line: joined.line, source: joined.source, items: readItems(joined, quote) };
    quote = quoteChosenBy(statement) ?? quote;
    yield statement;
  }
}
