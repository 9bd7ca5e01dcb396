import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeScript, parseScript, printScript, ScriptError } from "../../src/script/index.js";
import { quoteValue } from "../../src/script/print.js";

const commands = (text) => [...parseScript(text)].map(({ items }) => items.map(({ name, value }) => [name, value]));
const values = (text) => commands(text).map((items) => items.map(([, value]) => value));

test.each([
  ["touching pieces", 'f a"b c"d', [["f", "ab cd"]]],
  ["null and empty text", 'f x= y=""', [["f", null, ""]]],
  ["escapes", 'f \\n "\\"" \\=', [["f", "n", '"', "="]]],
  ["variables outside quotes only", 'f a${x} "${x}" 5$', [["f", ["a", { variable: "x" }], "${x}", "5$"]]],
  ["comments, continued too", "  # a \\\nb\nf #", [["f", "#"]]],
  ["a continued quote", 'f "a\\\r\n b"', [["f", "a b"]]],
  ["paired backslashes and a lone CR", "f \\\\\rg", [["f", "\\"], ["g"]]],
  [
    "another quote",
    "STRINGDELIMITER '\nf 'a \"b'",
    [
      ["STRINGDELIMITER", "'"],
      ["f", 'a "b'],
    ],
  ],
])("reads %s", (_, text, expected) => expect(values(text)).toEqual(expected));

test.each([
  ["f a=b=c", 1, 6],
  ["\nf a = b", 2, 5],
  ['f \\\n  "open', 2, 3],
  ["f ${x", 1, 3],
])("places the error in %j", (text, line, column) => {
  expect(() => commands(text)).toThrow(expect.objectContaining({ position: { line, column } }));
});

test("parses no further than it is asked", () => {
  expect(parseScript("f \\\n1\n=").next().value).toMatchObject({ line: 1, source: "f 1" });
});

const pieces = [
  ..."ab é\t\n\r\\\"'=#${}\u0301\u0338\u00a0\ufeff",
  "${x}",
  "\nstringDelimiter '\n",
  "\nstringDelimiter $\n",
];
const anyText = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 24 }), fc.string({ unit: "binary" }));

test("any input gives a positioned error, or commands that print and parse back the same", () => {
  const seen = { errors: 0, commands: 0 };
  const property = fc.property(anyText, (text) => {
    let parsed;
    try {
      parsed = commands(text);
    } catch (error) {
      expect(error).toBeInstanceOf(ScriptError);
      expect(text.split(/\r\n?|\n/)[error.position.line - 1][error.position.column - 1]).toBeDefined();
      seen.errors++;
      return;
    }
    seen.commands += parsed.length;
    expect(commands(printScript(parseScript(text)))).toEqual(parsed);
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
  expect(Math.min(seen.errors, seen.commands)).toBeGreaterThan(500);
});

test("a quoted value reads back as itself", () => {
  const oneLine = anyText.map((text) => text.replace(/[\r\n]/g, "").normalize());
  const property = fc.property(oneLine, (text) => void expect(values(`f ${quoteValue(text)}`)).toEqual([["f", text]]));
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

const clean = "greet João €5\nquit\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8 with a BOM and CRLF", Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`)],
  ["decomposed accents", Buffer.from(clean.normalize("NFD"))],
  ["UTF-16LE", utf16(clean)],
  ["UTF-16BE", utf16(clean).swap16()],
  ["UTF-16LE with a BOM", utf16(`\ufeff${clean}`)],
  ["UTF-16BE with a BOM", utf16(`\ufeff${clean}`).swap16()],
  ["Windows-1252 with Ctrl-Z", Buffer.from("greet Jo\xe3o \x805\nquit\n\x1a", "latin1")],
])("decodes %s", (_, bytes) => expect(values(decodeScript(bytes))).toEqual([["greet", "João", "€5"], ["quit"]]));

test.each(["\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "PK\x03\x04\x14\0\0\0\b\0", "%PDF-1.7\n"])("calls %j binary", (bytes) => {
  expect(() => decodeScript(Buffer.from(bytes, "latin1"))).toThrow("binary file");
});

test("a space at the end of a line changes nothing", () => {
  const piece = fc.constantFrom("a", "b1", "é", " ", "\t", "=", '"', '"x y"', "{", "#", "$", "\\x");
  const itemsOf = (line) => {
    try {
      return [...parseScript(`echo ${line}`)][0].items;
    } catch (error) {
      return error.message;
    }
  };
  const property = fc.property(fc.array(piece), (pieces) => {
    expect(itemsOf(pieces.join(""))).toEqual(itemsOf(`${pieces.join("")} `));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
