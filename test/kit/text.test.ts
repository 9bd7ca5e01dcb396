import { expect, test } from "vitest";
import { printable } from "../../src/kit/printable.js";
import { closest } from "../../src/kit/suggest.js";

test.each([
  ["salry", "salary"],
  ["SALARY", "salary"],
  ["jialFine", "jailFine"],
  ["weather", undefined],
])("the option closest to %s is %s", (word, option) => {
  expect(closest(word, ["salary", "jailFine", "houses"])).toBe(option);
});

test("printable keeps ordinary text, and leaves nothing that a terminal would obey", () => {
  expect(printable("João 李 €5")).toBe("João 李 €5");
  expect(printable("a\u001b[2Jb\u0007c\u009bd\u202ee\rf")).toMatch(/^a[ -~\u2400-\u2426\ufffd]+f$/);
});
