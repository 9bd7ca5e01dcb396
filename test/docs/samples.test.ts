// Every `ts`, `tsx` and `js` block of README.md and docs/*.md is type-checked under `strict`, against the public entry
// points, and then run against the build. JSX is Preact's, and a parameter in JavaScript needs no annotation.
//
// - Each block is a complete program. It runs in a folder that holds only its page's blocks.
// - A block of any language that begins with a comment naming a file (`// variant.ts`, `# scripts/rent.txt`), or whose
//   fence names one (```json file=house.json), is written under that name for the other blocks to import or read.
// - In `console.log(cash); // 1300` the comment is what the call prints. `…` or `...` stands for any text, line breaks
//   count as spaces, and what a loop prints is joined by ", ".
// - A block that imports from "vitest" or "monopoly-accept/vitest" is run by Vitest.
// - A block that needs a browser, or never ends, is only compiled, and its fence says so: ```ts no-run
//
// For one page: npx vitest run test/docs -t docs/library.md
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { compile } from "./compile.js";
import { run, transpile } from "./run.js";
import { createProject, writeSamples } from "./samples.js";

const read = (path) => readFileSync(path, "utf8");
const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];
const FAULTS = "test/docs/faults.md";

const project = createProject();
afterAll(() => rmSync(project, { recursive: true, force: true }));
const samples = PAGES.flatMap((page) => writeSamples(project, page, read(page)));
const faults = writeSamples(project, FAULTS, read(FAULTS));
const typeErrorsOf = compile([...samples, ...faults]);
[...samples, ...faults].forEach(transpile);

async function problemsOf(sample) {
  const errors = typeErrorsOf(sample);
  return errors.length > 0 || !sample.runs ? errors : await run(sample);
}

// The blocks of a page run in order, since one may read what another wrote.
describe.concurrent.each([...new Set(samples.map(({ page }) => page))])("%s", (name) => {
  for (const sample of samples.filter(({ page }) => page === name)) {
    test(`line ${sample.line}`, { concurrent: false }, async () => {
      const problems = await problemsOf(sample);
      if (problems.length > 0) throw new Error(problems.join("\n"));
    });
  }
});

test("each kind of fault in a sample is found, at its line", async () => {
  const planted = read(FAULTS)
    .split("\n")
    .flatMap((text, index) => (text.includes("/* fault */") ? `${FAULTS}:${index + 1}` : []));
  const found = (await Promise.all(faults.map(problemsOf))).flat();
  expect(found.map((problem) => problem.split(": ")[0])).toEqual(planted);
});
