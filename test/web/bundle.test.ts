import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";

/** The packages and the folders of src/ that a module pulls in, before any shaking out. */
async function partsOf(entry) {
  const options = { bundle: true, write: false, metafile: true, platform: "node", logLevel: "error" };
  const { metafile } = await build({ entryPoints: [entry], ...options });
  return [...new Set(Object.keys(metafile.inputs).map((path) => /(?:node_modules|src)\/[^/]+/.exec(path)?.[0]))];
}

const packagesAmong = (parts) => parts.filter((part) => part?.startsWith("node_modules")).sort();

test("someone who imports only the engine bundles no Preact, no ws and nothing of the page or the server", async () => {
  expect(packagesAmong(await partsOf("dist/index.js"))).toEqual(["node_modules/zod"]);
  const sources = await partsOf("src/index.ts");
  expect(sources).toContain("src/engine");
  expect(sources.filter((part) => /web|server|table|preact|\/ws$/.test(part))).toEqual([]);
});

test("the page bundles Preact, zod and jsonc-parser, and no other package", async () => {
  expect(packagesAmong(await partsOf("src/web/main.tsx"))).toEqual([
    "node_modules/jsonc-parser",
    "node_modules/preact",
    "node_modules/zod",
  ]);
});

test("the built page names only files that lie beside it", () => {
  const names = [...readFileSync("dist/web/index.html", "utf8").matchAll(/(?:src|href)="(.*?)"/g)].map(
    ([, name]) => name,
  );
  expect(names).toEqual(["icon.svg", "style.css", "variant.js", "app.js"]);
  for (const name of names) expect(readFileSync(`dist/web/${name}`, "utf8")).not.toMatch(/@import|^import\b/m);
});
