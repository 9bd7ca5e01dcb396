import fc from "fast-check";
import { expect, test } from "vitest";
import { defineRules, loadRules } from "../../src/index.js";
import { parseJson } from "../../src/rules/json-text.js";
import { problemsOf } from "../support/problems.js";

test("a rules file reads normally with a byte-order mark, CRLF and a $schema", () => {
  const text = '\uFEFF{\r\n  "$schema": "x.json",\r\n  "extends": "official",\r\n  "currency": "€"\r\n}\r\n';
  expect(loadRules(text)).toEqual(defineRules({ extends: "official", currency: "€" }));
});

test.each([
  ['{\r\n  "salary": 400,\r\n}', 'line 3, column 1: JSON allows no comma before "}"'],
  ['{\n  "salary": 400\n  "jail": true\n}', 'line 3, column 3: expected "," or "}", but found "jail"'],
  ["\uFEFF{ salary: 400 }", `line 1, column 3: expected a field's name in double quotes, but found "salary"`],
  ['{ "jail": True }', 'line 1, column 11: expected a value, but found "True"'],
  ['{ "jail" = true }', 'line 1, column 10: expected ":", but found "="'],
  ["{\r  // house rules\r}", "line 2, column 3: JSON allows no comments"],
  ['{ "currency": "$\n}', "line 1, column 17: text lacks its closing quote, or holds a tab"],
  ['{ "currency": "\\$" }', "line 1, column 16: write a backslash in text as \\\\"],
  ['{ "salary": 1, "salary": 2 }', 'line 1, column 16: "salary" is given twice'],
  ["{} {}", "line 1, column 4: there is text after the JSON"],
  ['{ "jail": tr', "line 1, column 13: the JSON stops before its end; was the file cut short?"],
  [" \n", "the text is empty"],
  ['"official"', "must be an object"],
  ["[]", "must be an object"],
  ["null", "must be an object"],
])("%j is refused: %s", (text, problem) => {
  expect(problemsOf(() => loadRules(text))).toEqual([problem]);
});

test("nesting is read up to its limit, and refused past it", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(JSON.stringify(parseJson(nested(1000), "text"))).toBe(nested(1000));
  for (const text of [nested(1001), "[".repeat(100_000)]) {
    expect(problemsOf(() => loadRules(text))).toEqual([
      "line 1, column 1001: lists and objects may be nested at most 1000 deep",
    ]);
  }
});

test("what is accepted is what JSON.parse accepts, but for repeated fields", () => {
  const noise = fc.string({ unit: fc.constantFrom(...'{}[]",:\\u0 1e-.\n\t/tx\u2028'), maxLength: 2 });
  const edited = fc
    .tuple(fc.json({ maxDepth: 3, stringUnit: "binary" }), fc.nat(), fc.nat(2), noise)
    .map(([json, at, cut, put]) => json.slice(0, at % json.length) + put + json.slice((at % json.length) + cut));
  const property = fc.property(edited, (text) => {
    let expected;
    try {
      expected = JSON.parse(text);
    } catch {
      expect(problemsOf(() => parseJson(text, "text"))).toHaveLength(1);
      return;
    }
    try {
      expect(parseJson(text, "text")).toEqual(expected);
    } catch (error) {
      expect(error.message).toContain("is given twice");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
