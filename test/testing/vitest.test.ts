import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "../cli/workspace.js";

test("each script becomes a test, which points at the line that failed", () => {
  const { cwd } = workspace({
    "scripts/good.txt": "expect 1 one",
    "scripts/bad.txt": "one\n\nexpect 2 one",
    "a.test.js": `import { testScripts } from ${JSON.stringify(resolve("src/testing/vitest.ts"))};
      testScripts("scripts", { facade: { one: () => 1 } });`,
  });
  const options = { cwd, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } };
  const { stdout, stderr } = spawnSync(process.execPath, [resolve("node_modules/vitest/vitest.mjs"), "run"], options);
  expect(stdout).toContain("1 failed | 1 passed");
  expect(stderr).toMatch(/❯ scripts.bad\.txt:3:1/);
  expect(stderr).toContain("expected: 2");
});
