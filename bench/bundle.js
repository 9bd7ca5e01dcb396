import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const ENGINE = 'export { createGame, reduce, legalActions } from "./index.js";';
const WORDS = 'export { describeAction, describeEvent, describeError } from "./index.js";';
const SAVES = 'export { saveGame, loadGame } from "./index.js";';
const TABLE = 'export { createTable, loadTable, UserInterfaceConnector } from "./table.js";';

const FRONT_ENDS = [
  ["`createGame`, `reduce` and `legalActions`", ENGINE],
  ["Those, and the wording in three languages", ENGINE + WORDS],
  ["Those, and saves", ENGINE + WORDS + SAVES],
  ["`/table`, with its bots, saves and connector, and the wording", TABLE + WORDS],
];

export default function run() {
  const resolveDir = fileURLToPath(new URL("../dist", import.meta.url));
  console.log("| A front end that imports | kB, minified and gzipped |\n|---|--:|");
  for (const [name, contents] of FRONT_ENDS) {
    const { outputFiles } = buildSync({
      stdin: { contents, resolveDir },
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    console.log(`| ${name} | ${(gzipSync(outputFiles[0].contents).length / 1000).toFixed(1)} |`);
  }
}
