import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { createFacade } from "../src/facade/index.js";

const INTRODUCTION = `# Commands

What a Monopoly [script](scripts.md) can call. Arguments count by position, and those in brackets may be left out. A list
is written \`{a,b}\`. \`npm run docs:commands\` writes this page from the facade.`;

function section({ name, doc, params = [] }) {
  const usage = [name, ...params.map((param) => (param.optional ? `[${param.name}]` : param.name))].join(" ");
  const list = params.map((param) => `- \`${param.name}\` (${param.type.replaceAll("|", ", ")}): ${param.doc}`);
  return [`## \`${usage}\``, doc, list.join("\n")].join("\n\n");
}

test("docs/commands.md matches the facade (npm run docs:commands rewrites it)", async () => {
  const page = [INTRODUCTION, ...createFacade().commands.map(section)].join("\n\n");
  const options = { ...(await resolveConfig("docs/commands.md")), parser: "markdown" };
  await expect(await format(page, options)).toMatchFileSnapshot("../docs/commands.md");
});
