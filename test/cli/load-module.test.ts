import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, workspace } from "./workspace.js";

const tsconfig = (compilerOptions) => JSON.stringify({ compilerOptions });
const PASSES = { status: 0, stderr: "" };

test.each([
  ["odds --rules", 'export default { extends: "course" };'],
  ["run a.txt --facade", "export default { get: () => 1 };"],
  [
    "simulate --games 1 --max-rounds 2 --bots",
    'import { bots } from "monopoly-accept/bots"; export default bots.easy;',
  ],
])("%s takes JSX, and the paths of the tsconfig above the module", (words, code) => {
  const { run } = project({
    "a.txt": "expect 1 get",
    "tsconfig.json": tsconfig({ paths: { "@/*": ["./elsewhere/*"] } }),
    "app/base.json": tsconfig({ paths: { "@/*": ["./lib/*"] } }),
    "app/tsconfig.json": '{ "extends": "./base.json", /* a comment */ }',
    "app/lib/real.jsx": `${code}\nexport const Logo = () => <b />;`,
    "app/lib/cast.ts": "export const one = <number>1;",
    "app/src/m.tsx": 'import "@/cast"; export { default } from "@/real"; export const Logo = () => <b />;',
  });
  expect(run(...words.split(" "), "app/src/m.tsx")).toMatchObject(PASSES);
});

const runtime = (name) => ({
  [`node_modules/${name}/jsx-runtime.js`]: `exports.jsx = (tag) => "${name} " + tag;`,
  [`node_modules/${name}/index.js`]: `exports.h = exports.createElement = (tag) => "classic " + tag;`,
});

test.each([
  ["f.tsx", { jsx: "react-jsx" }, "", "react b"],
  ["f.jsx", { jsx: "react-jsx", jsxImportSource: "preact" }, "", "preact b"],
  ["f.tsx", { jsx: "preserve", jsxImportSource: "preact" }, "", "preact b"],
  ["f.tsx", { jsx: "react", jsxFactory: "h" }, 'import { h } from "preact";', "classic b"],
  ["f.tsx", {}, 'import * as React from "react";', "classic b"],
])("%s compiles as %j says", (name, options, imports, result) => {
  const { run } = workspace({
    ...runtime("react"),
    ...runtime("preact"),
    "a.txt": `expect "${result}" get`,
    "tsconfig.json": tsconfig(options),
    [name]: `${imports} export default { get: () => <b /> };`,
  });
  expect(run("a.txt", "--facade", name)).toMatchObject(PASSES);
});

test("a change of JSX runtime is followed, though the module is the same", () => {
  const files = { "a.txt": "print get", "f.tsx": "export default { get: () => <b /> };" };
  const { cwd, run } = workspace({ ...runtime("one"), ...runtime("two"), ...files });
  for (const jsxImportSource of ["one", "two"]) {
    writeFileSync(join(cwd, "tsconfig.json"), tsconfig({ jsx: "react-jsx", jsxImportSource }));
    expect(run("a.txt", "--facade", "f.tsx").stdout).toContain(`${jsxImportSource} b`);
  }
});

test.each([
  ['{ "extends": "not-installed" }', "not-installed"],
  [tsconfig({ paths: { "@/*": ["lib/*"] } }), "Non-relative paths"],
])("the broken tsconfig %s stops no module that can do without it, and is named to one that cannot", (text, cause) => {
  const { run } = workspace({
    "tsconfig.json": text,
    "plain.ts": 'export default { extends: "course" };',
    "needy.ts": 'export { default } from "@/plain";',
  });
  expect(run("odds", "--rules", "plain.ts")).toMatchObject(PASSES);
  expect(run("odds", "--rules", "needy.ts").stderr).toMatch(new RegExp(`@/plain.*tsconfig\\.json.*${cause}`));
});
