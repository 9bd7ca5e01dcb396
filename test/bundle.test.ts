import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

/** What a front end that imports these names from the built package would ship. */
async function bundleOf(names) {
  const stdin = { contents: `export { ${names} } from "./dist/index.js";`, resolveDir: "." };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  return outputFiles[0].text;
}

test("a front end that only plays bundles no code for saves or rules files, and little of zod", async () => {
  const [playing, loading] = await Promise.all(["createGame, reduce, legalActions", "loadGame"].map(bundleOf));
  for (const mark of ["monopoly-accept/", "cut short", "must be JSON, or null", "owes themselves"]) {
    expect([mark, loading.includes(mark), playing.includes(mark)]).toEqual([mark, true, false]);
  }
  expect(gzipSync(playing).length).toBeLessThan(30_000);
});
