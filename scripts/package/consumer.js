// Each function uses the package as one kind of user does, in a folder where it is installed.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import entryPoints from "../entry-points.json" with { type: "json" };
import { ROOT, run, tool } from "./run.js";
import { checkBridge } from "./vitest.js";

const VITEST = "monopoly-accept/vitest";
const ALL = entryPoints.map(({ specifier }) => specifier);
const PLAIN = ALL.filter((specifier) => specifier !== VITEST);

/** Ana throws 4 and pays the income tax. */
const PLAY = `
  const state = createGame({ players: [{ name: "Ana" }, { name: "Bia" }], dice: [[1, 3]] });
  const result = reduce(state, { type: "roll", player: 0 });
  const cash = result.ok && result.state.players[0]?.cash;`;
const CASH = 1300;

const WEB_GLOBALS = { clearTimeout, crypto, setTimeout, structuredClone, URL };

/** A program that loads these entry points, plays, and prints the cash and the names that each exports. */
function program(specifiers, load) {
  return `${load("{ createGame, reduce }", "monopoly-accept")}
    ${specifiers.map((specifier, index) => load(`* as entry${index}`, specifier)).join("\n")}
    ${PLAY}
    const entries = [${specifiers.map((_, index) => `entry${index}`)}];
    console.log(JSON.stringify({ cash, names: entries.map((entry) => Object.keys(entry).sort()) }));`;
}
const byImport = (names, specifier) => `import ${names} from "${specifier}";`;
const byRequire = (names, specifier) => `const ${names.replace("* as ", "")} = require("${specifier}");`;

/** The values that an entry point's report in api/ promises. */
function promisedBy(specifier) {
  const { name } = entryPoints.find((entry) => entry.specifier === specifier);
  const report = readFileSync(join(ROOT, `api/${name}.api.md`), "utf8");
  const namesBy = (pattern) => [...report.matchAll(pattern)].map(([, name]) => name);
  // A name that a global also has is declared under another, and exported as itself.
  const renamed = [...report.matchAll(/^export \{ (\w+) as (\w+) \}/gm)];
  const types = namesBy(/^(?:interface|type) (\w+)/gm);
  const values = [
    ...namesBy(/^export (?:const|function\*?|(?:abstract )?class) (\w+)/gm),
    ...renamed.filter(([, declared]) => !types.includes(declared)).map(([, , name]) => name),
  ];
  return [...new Set(values)].sort();
}

function expectWorks(output, specifiers) {
  assert.deepEqual(JSON.parse(output), { cash: CASH, names: specifiers.map(promisedBy) });
}

export async function install(folder, ...sources) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...sources);
}

export async function importAndRequire(folder) {
  for (const [file, load] of Object.entries({ "play.mjs": byImport, "play.cjs": byRequire })) {
    writeFileSync(join(folder, file), program(PLAIN, load));
    expectWorks(await run(folder, process.execPath, file), PLAIN);
  }
}

/** Vitest is an optional peer, so it arrives only after everything else has worked without it. */
export async function runVitest(folder) {
  symlinkSync(join(ROOT, "node_modules/vitest"), join(folder, "node_modules/vitest"), "junction");
  await checkBridge(folder);
  // Vitest itself cannot be required, and says so.
  await assert.rejects(
    run(folder, process.execPath, "-e", `require("${VITEST}")`),
    /Vitest cannot be imported in a CommonJS/,
  );
}

/** With no `skipLibCheck` and without Node's types, so that our declarations must stand by themselves. */
export async function typeCheck(folder) {
  const misuse = `\n// @ts-expect-error: this would pass if the types had become \`any\`.\nreduce(state, { type: "cheat" });`;
  for (const file of ["use.mts", "use.cts"]) writeFileSync(join(folder, file), program(ALL, byImport) + misuse);
  const strict = ["--noEmit", "--strict", "--target", "es2022", "--skipDefaultLibCheck"];
  await tool(folder, "tsc", ...strict, "--module", "node16", "use.mts", "use.cts");
  await tool(folder, "tsc", ...strict, "--module", "esnext", "--moduleResolution", "bundler", "use.mts");
}

/** The bundle runs with the language's own globals and a few of a browser's, and with none of Node's. */
export async function bundleForBrowser(folder) {
  const specifiers = entryPoints.filter(({ browser }) => browser).map(({ specifier }) => specifier);
  // esbuild keeps quiet about what lies in node_modules, but would warn someone who links the package.
  const copy = join(folder, "linked");
  cpSync(join(folder, "node_modules/monopoly-accept"), copy, { recursive: true });
  const { warnings, outputFiles } = await build({
    stdin: { contents: program(specifiers, byImport), resolveDir: copy },
    bundle: true,
    minify: true,
    platform: "browser",
    write: false,
  });
  assert.deepEqual(warnings, []);
  let output;
  runInNewContext(outputFiles[0].text, { console: { log: (text) => (output = text) }, ...WEB_GLOBALS });
  expectWorks(output, specifiers);
}
