// The samples of 1.0.0's manual stand for the programs that people have written. They are never rewritten.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { run, transpile } from "../docs/run.js";
import { createProject, writeSamples } from "../docs/samples.js";
import { compileAgainstBuild } from "./declarations.js";

const FOLDER = "test/compatibility/fixtures/1.0.0/samples";
const PAGES = readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);

const project = createProject();
afterAll(() => rmSync(project, { recursive: true, force: true }));
const samples = PAGES.flatMap((page) => writeSamples(project, page, readFileSync(page, "utf8")));
const typeErrorsOf = compileAgainstBuild(samples);
samples.forEach(transpile);

describe.each(PAGES)("%s", (name) => {
  test.each(samples.filter(({ page }) => page === name))("line $line", async (sample) => {
    expect(typeErrorsOf(sample)).toEqual([]);
    if (sample.runs) expect(await run(sample)).toEqual([]);
  });
});
