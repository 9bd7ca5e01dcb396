import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasJdk } from "../cli/hosted.js";
import { follow } from "./tutorial.js";

// The front-end author's ends in a browser, and is followed in test/browser/tutorial.test.ts.

test.skipIf(!hasJdk)("the teacher's tutorial prints what it shows, and ends with the marks", () => {
  const { cwd, compared } = follow("docs/tutorial-teacher.md");
  expect(compared).toBe(4);
  expect(readFileSync(join(cwd, "marks.csv"), "utf8")).toContain("group1,66.67");
  expect(readFileSync(join(cwd, "reports/group1.html"), "utf8")).toContain("getPlayerMoney");
});

test("the designer's tutorial prints what it shows, and ends with the mended variant", () => {
  const { cwd, compared } = follow("docs/tutorial-designer.md");
  expect(compared).toBe(3);
  expect(readFileSync(join(cwd, "pot.html"), "utf8")).toContain("Comparison: official and pot.json");
  const codeOf = (path) => readFileSync(path, "utf8").replace(/^\/\*\*.*/m, "");
  expect(codeOf(join(cwd, "variant.ts"))).toBe(codeOf("examples/variants/no-trading-in-jail.ts"));
});
