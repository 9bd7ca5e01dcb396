import { readFileSync } from "node:fs";
import { test } from "vitest";
import { invariants } from "../../src/engine/invariants/index.js";
import { LIMITS } from "../../src/script/limits.js";
import { expectCurrent, formatted } from "../support/generated.js";

const read = (path) => readFileSync(path, "utf8");

const LIMITED: Record<keyof typeof LIMITS, string> = {
  fileBytes: "bytes in a file",
  nesting: "levels of built-ins on one line",
  includeDepth: "levels of included scripts",
  includes: "included scripts in all",
  repeats: "rounds of `repeat` in all",
  variableLength: "characters in a variable, or inserted into one line",
};

const PARTS = {
  limits: Object.entries(LIMITS).map(([name, { most }]) => `- ${most.toLocaleString("en")} ${LIMITED[name]}`),
  invariants: Object.values(invariants).map(({ name, description }) => `- \`${name}\`: ${description}`),
  variant: ["```ts file=variant.ts", read("examples/variants/no-trading-in-jail.draft.ts").trimEnd(), "```"],
};

test.each(["docs/scripts.md", "docs/testing.md"])("the generated parts of %s are those of the code", async (path) => {
  const page = read(path).replace(
    /(<!-- generated: (\S+) -->).*?(<!-- end -->)/gs,
    (_, start, name, end) => `${start}\n\n${PARTS[name].join("\n")}\n\n${end}`,
  );
  expectCurrent(path, await formatted(path, page));
});
