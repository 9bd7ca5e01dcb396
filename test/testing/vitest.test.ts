import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { defineVariant } from "../../src/index.js";
import { testScripts } from "../../src/testing/vitest.js";
import { project } from "../cli/workspace.js";

function runVitest(calls, files = {}) {
  const source = JSON.stringify(resolve("src/testing/vitest.ts"));
  const { cwd } = project({ ...files, "a.test.js": `import { testScripts } from ${source};\n${calls}` });
  const options = { cwd, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } };
  const args = [resolve("node_modules/vitest/vitest.mjs"), "run", "--reporter=verbose"];
  return spawnSync(process.execPath, args, options);
}

test("each script becomes a test, which points at the line that failed", () => {
  const { stdout, stderr } = runVitest(
    `testScripts("scripts", { facade: { one: () => 1, two() { throw new Error("first\\nsecond"); } } });`,
    { "scripts/good.txt": "expect 1 one", "scripts/bad.txt": "one\n\nexpect 2 one\ntwo" },
  );
  expect(stdout).toContain("1 failed | 1 passed");
  expect(stderr).toMatch(/❯ scripts.bad\.txt:3:1/);
  expect(stderr).toContain("expected: 2");
  expect(stderr).toContain("first\nsecond");
});

test("scripts run under given rules, and the package's own are found by name", () => {
  const { stdout } = runVitest(`testScripts("rich.txt", { rules: { startingCash: 7 } }); testScripts("us1.txt");`, {
    "acceptance-scripts/rich.txt": "createGame 2 {Ana,Bia} {red,blue}\nexpect 7 getPlayerMoney Ana",
  });
  expect(stdout).toMatch(/✓ a\.test\.js > us1\.txt.*Tests +2 passed \(2\)/s);
});

test.each([
  [{ rule: "official" }, 'did you mean "rules"?'],
  [{ facade: defineVariant() }, "give it as rules"],
  [{ facade: class {}, rules: "official" }, "only the Monopoly facade"],
])("options that would test something else are refused (%#)", (options, message) => {
  expect(() => testScripts("us1.txt", options)).toThrow(message);
});

test("a facade of one's own is told when the script is the package's", () => {
  const { stdout, stderr } = runVitest(`testScripts("us1.txt", { facade: { one: () => 1 } });`);
  expect(stdout + stderr).toContain("warning: us1.txt is not in this folder, so this run uses monopoly-accept's own");
});
