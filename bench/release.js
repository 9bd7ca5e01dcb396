// This source beside that of 1.0.0, or of the commit in BASE. Both are built in the same way, and timed in turns.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { medianRates } from "./harness.js";

const BASE = process.env.BASE ?? "005aabf";
const ROOT = fileURLToPath(new URL("..", import.meta.url));
const FOLDER = `${ROOT}build/bench`;
const ENTRIES = { index: "index", analysis: "analysis/index", bots: "bots/index", kit: "kit/index" };

const SUBJECTS = {
  "`reduce`, `course`": ["reduce.js", "course"],
  "`reduce`, `official`": ["reduce.js", "official"],
  "`simulate`, four `easy`": ["simulation.js", "easy", "in place"],
  "`simulate`, four `normal`": ["simulation.js", "normal", "in place"],
  "A `normal` move on a clone": ["clones.js", "clone"],
};

function build(root, name) {
  const entryPoints = Object.entries(ENTRIES).map(([out, source]) => ({ out, in: `${root}/src/${source}.ts` }));
  buildSync({ entryPoints, outdir: `${FOLDER}/${name}`, bundle: true, splitting: true, format: "esm" });
  return pathToFileURL(`${FOLDER}/${name}`).href;
}

export default async function run() {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(`${FOLDER}/source`, { recursive: true });
  const input = execFileSync("git", ["archive", BASE, "src", "package.json"], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync("tar", ["-x", "-C", `${FOLDER}/source`], { input });
  const libraries = [build(`${FOLDER}/source`, "base"), build(ROOT, "current")];

  console.log(`| Subject | ${BASE}, a second | Now | Ratio |\n|---|--:|--:|--:|`);
  for (const [name, subject] of Object.entries(SUBJECTS)) {
    const rates = await medianRates([subject, subject], libraries);
    const figures = rates.map((rate) => Math.round(rate).toLocaleString("en-US"));
    console.log(`| ${name} | ${figures.join(" | ")} | ${(rates[1] / rates[0]).toFixed(2)} |`);
  }
}
