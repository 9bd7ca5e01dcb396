import { DEEPEST_JSON } from "../kit/json.js";
import { InputError } from "./input-error.js";

/**
 * The data in a JSON file's text, with or without a byte-order mark.
 *
 * @throws {@link InputError} about `subject`, with the line and column of the fault.
 */
export function parseJson(text: string, subject: string): unknown {
  const refuse = (message: string) => new InputError(subject, [{ path: "", message }]);
  if (typeof (text as unknown) !== "string") throw refuse("must be given as JSON text");
  const json = text.replace(/^\uFEFF/, "");
  if (json.trim() === "") throw refuse("the text is empty");
  const fault = firstFault(json);
  if (!fault) return JSON.parse(json);
  const lines = json.slice(0, fault.offset).split(/\r\n?|\n/);
  throw refuse(`line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}: ${fault.cause}`);
}

/** Blanks, and then a string as far as it is well formed with its closing quote, or a bare word, or one character. */
const TOKEN =
  /[ \t\r\n]*(("[ !#-[\]-\uffff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-[\]-\uffff]*)*)("?)|[\w.+-]+|.?)/gs;
const LITERAL = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
export const TOO_DEEP = `lists and objects may be nested at most ${DEEPEST_JSON} deep`;
const CUT_SHORT = "the JSON stops before its end; was the file cut short?";

/** `JSON.parse` gives no position for some faults, words them by platform, and lets a repeated field hide the first. */
function firstFault(json: string): { readonly offset: number; readonly cause: string } | undefined {
  /** The field names of each open object, and `null` for each open list. */
  const open: (Set<string> | null)[] = [];
  let expected: "value" | "name" | "colon" | "comma" = "value";
  let previous = "";

  for (const { 0: match, 1: token = "", 2: string, 3: closed, index } of json.matchAll(TOKEN)) {
    const end = index + match.length;
    const fault = (cause: string, offset = end - token.length) => ({ offset, cause });
    const names = open.at(-1);
    const closer = names ? "}" : "]";

    if (expected === "comma" && open.length === 0) return token ? fault("there is text after the JSON") : undefined;
    const unfinished = string ? !closed && /^(\\(u\w{0,3})?)?$/.test(json.slice(end)) : /^[\w.+-]*$/.test(token);
    if (unfinished && (string || (open.length > 0 && end === json.length))) return fault(CUT_SHORT, json.length);
    if (string && !closed) {
      return fault(
        json[end] === "\\" ? "write a backslash in text as \\\\" : "text lacks its closing quote, or holds a tab",
        end,
      );
    }

    if (token === closer && open.length > 0 && (expected === "comma" || previous === "{" || previous === "[")) {
      open.pop();
      expected = "comma";
    } else if (expected === "comma") {
      if (token !== ",") return fault(complaint(`"," or "${closer}"`, token, previous));
      expected = names ? "name" : "value";
    } else if (expected === "colon") {
      if (token !== ":") return fault(complaint('":"', token, previous));
      expected = "value";
    } else if (expected === "name") {
      if (!string) return fault(complaint("a field's name in double quotes", token, previous));
      const name = JSON.parse(token) as string;
      if (names?.has(name)) return fault(`${token} is given twice`);
      names?.add(name);
      expected = "colon";
    } else if (token === "{" || token === "[") {
      if (open.length === DEEPEST_JSON) return fault(TOO_DEEP);
      open.push(token === "{" ? new Set() : null);
      expected = token === "{" ? "name" : "value";
    } else {
      if (!string && !LITERAL.test(token)) return fault(complaint("a value", token, previous));
      expected = "comma";
    }
    previous = token;
  }
  return undefined;
}

function complaint(expected: string, token: string, previous: string): string {
  if (token === "/") return "JSON allows no comments";
  if (previous === "," && (token === "}" || token === "]")) return `JSON allows no comma before "${token}"`;
  const found = token.startsWith('"') && token.length <= 30 ? token : JSON.stringify(token.slice(0, 30));
  return `expected ${expected}, but found ${found}`;
}
