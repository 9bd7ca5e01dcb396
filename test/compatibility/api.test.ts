// The reports in fixtures/1.0.0/api are never rewritten.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import entryPoints from "../../scripts/entry-points.json";
import { createProject } from "../docs/samples.js";
import { programFor, statementsOf } from "./api-claims.js";
import { compileAgainstBuild } from "./declarations.js";

const EXCEPTIONS = {
  /** New fields of what the library gives. A program that builds one of these itself must add them. */
  added: {
    PlayerDisplay: ["where"],
    Room: ["turnSeconds", "rematch", "remove"],
    RoomSnapshot: ["turnClock"],
    Simulation: ["measures", "arms"],
  },
  /** Fields that hold more kinds of value than they did. */
  widened: { Charge: ["reason"], RoomPlan: ["rules"], TableOptions: ["bots"] },
};

const PLANTED = `\`\`\`ts
export function cheat(): void;
export function saveGame(state: GameState): number;
export interface Bid { readonly player: Seat; readonly sum: number; }
\`\`\``;

const entries = entryPoints.flatMap(({ name, specifier }) => {
  const report = `test/compatibility/fixtures/1.0.0/api/${name}.api.md`;
  return existsSync(report) ? { name, specifier, statements: statementsOf(readFileSync(report, "utf8")) } : [];
});
const planted = { name: "planted", specifier: "monopoly-accept", statements: statementsOf(PLANTED) };

const project = createProject();
afterAll(() => rmSync(project, { recursive: true, force: true }));
const programs = [...entries, planted].map((entry) => {
  const program = {
    page: entry.name,
    file: join(project, `pages/${entry.name}.ts`),
    lines: programFor(entry, entries, EXCEPTIONS),
  };
  writeFileSync(program.file, program.lines.map(({ code }) => code).join("\n"));
  return program;
});
const typeErrorsOf = compileAgainstBuild(programs);

/** What has failed, each with the compiler's explanation. */
function failuresOf(name) {
  const program = programs.find(({ page }) => page === name);
  const failureOf = (error) => program.lines[Number(error.split(":")[1]) - 1].failure;
  return Object.fromEntries(typeErrorsOf(program).map((error) => [failureOf(error), error]));
}

test("each of 1.0.0's entry points is still there", () => {
  expect(entries).toHaveLength(11);
});

test.each(entries)("$specifier exports what it did in 1.0.0, and accepts what programs built then", ({ name }) => {
  expect(failuresOf(name)).toEqual({});
});

test("a lost export, a changed function and a renamed field are each found", () => {
  expect(Object.keys(failuresOf("planted"))).toEqual([
    "cheat is gone from monopoly-accept",
    "saveGame cannot be used as before",
    "Bid refuses what it accepted",
    "Bid has another sum",
  ]);
});
