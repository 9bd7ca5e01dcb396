import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { DEEPEST_JSON } from "../kit/json.js";
import { InputError } from "./input-error.js";

export const TOO_DEEP = `lists and objects may be nested at most ${DEEPEST_JSON} deep`;
const CUT_SHORT = "the JSON stops before its end; was the file cut short?";
const FIELD = "a field's name in double quotes";
const STRING_FAULTS = ["UnexpectedEndOfString", "InvalidUnicode", "InvalidEscapeCharacter", "InvalidCharacter"];
const GOOD_STRING = /^"[ !#-[\]-\uffff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-[\]-\uffff]*)*/;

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
  checkJson(json, (offset, cause) => {
    const lines = json.slice(0, offset).split(/\r\n?|\n/);
    throw refuse(`line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}: ${cause}`);
  });
  return JSON.parse(json);
}

/** `JSON.parse` gives no position for some faults, words them by platform, and lets a repeated field hide the first. */
function checkJson(json: string, fail: (offset: number, cause: string) => never): void {
  /** The field names of each open object, and `null` for each open list. */
  const open: (Set<string> | null)[] = [];
  let expected = "a value";
  const afterValue = () => void (expected = open.at(-1) ? '"," or "}"' : '"," or "]"');
  const begin = (names: Set<string> | null, offset: number) => {
    if (open.push(names) > DEEPEST_JSON) fail(offset, TOO_DEEP);
    expected = names ? FIELD : "a value";
  };
  const end = (offset: number) => {
    if (offset === json.length) fail(offset, CUT_SHORT);
    open.pop();
    afterValue();
  };

  const onError = (code: ParseErrorCode, offset: number, length: number) => {
    const token = json.slice(offset, offset + length);
    if (open.length === 0 && expected !== "a value") fail(offset, "there is text after the JSON");
    if (token.startsWith("/")) fail(offset, "JSON allows no comments");
    if (STRING_FAULTS.includes(printParseErrorCode(code))) {
      const at = offset + (GOOD_STRING.exec(token)?.[0].length ?? 0);
      if (/^(\\(u\w{0,3})?)?$/.test(json.slice(at))) fail(json.length, CUT_SHORT);
      fail(
        at,
        json[at] === "\\" ? "write a backslash in text as \\\\" : "text lacks its closing quote, or holds a tab",
      );
    }
    if (open.length > 0 && /^[\w.+-]*$/.test(json.slice(offset))) fail(json.length, CUT_SHORT);
    const followsComma = json.slice(0, offset).trimEnd().endsWith(",");
    if (followsComma && /^[}\]]$/.test(token)) fail(offset, `JSON allows no comma before "${token}"`);
    const found = token.startsWith('"') && length <= 30 ? token : JSON.stringify(token.slice(0, 30));
    fail(offset, `expected ${expected}, but found ${found}`);
  };
  const onObjectProperty = (name: string, offset: number) => {
    if (open.at(-1)?.has(name)) fail(offset, `${JSON.stringify(name)} is given twice`);
    open.at(-1)?.add(name);
    expected = '":"';
  };
  const visitor = {
    onObjectBegin: (offset: number) => begin(new Set(), offset),
    onArrayBegin: (offset: number) => begin(null, offset),
    onSeparator: (sign: string) => void (expected = sign === "," && open.at(-1) ? FIELD : "a value"),
    onLiteralValue: afterValue,
  };
  visit(json, { ...visitor, onObjectProperty, onObjectEnd: end, onArrayEnd: end, onError }, { disallowComments: true });
}
