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
  for (const mark of ["monopoly-accept/${", "cut short", "must be JSON, or null", "owes themselves"]) {
    expect([mark, loading.includes(mark), playing.includes(mark)]).toEqual([mark, true, false]);
  }
  expect(gzipSync(playing).length).toBeLessThanOrEqual(26_000);
});

/** Each file that goes into a bundle of everything that an entry point exports. */
async function inputsOf(entry) {
  const options = { bundle: true, write: false, metafile: true, format: "esm", platform: "node", logLevel: "error" };
  return Object.keys((await build({ ...options, entryPoints: [entry] })).metafile.inputs).join("\n");
}

test("the engine bundles nothing of the table, the server, the page or the adapter, which needs no boardgame.io", async () => {
  const network = /src\/(table|server|web|adapters)\/|node_modules\/(ws|preact|boardgame\.io)\//;
  expect(await inputsOf("src/server/index.ts")).toMatch(network);
  expect(await inputsOf("src/index.ts")).not.toMatch(network);
  expect(await bundleOf("createGame, reduce, legalActions")).not.toMatch(/WebSocket|noSuchRoom|INVALID_MOVE/);
  expect(await inputsOf("src/adapters/boardgame-io.ts")).not.toMatch(
    /node_modules\/(?!zod\/|jsonc-parser\/)|src\/server\//,
  );
});

test("the engine bundles no edition, even beside defineRules", async () => {
  const edition = /Old Kent Road|Leblon|Arctic Avenue|Burger Joint|Catch the next train|skyscraper/;
  expect(await bundleOf("loadRules")).toMatch(edition);
  expect(await bundleOf("createGame, reduce, legalActions, defineRules, describeCard")).not.toMatch(edition);
});
