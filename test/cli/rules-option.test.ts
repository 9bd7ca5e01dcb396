import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BIN, workspace } from "./workspace.js";

const START = "createGame numPlayers=2 playerNames={ana,bia} tokenColors={red,blue}\n";
const hasCash = (cash) => `${START}expect ${cash} getPlayerMoney playerName=ana`;
const RICH = '{\r\n  "currency": "€",\r\n  "startingCash": 9000\r\n}\r\n';

function expectPass({ status, stdout, stderr }) {
  expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: "" });
}

test("a preset's name chooses it", () => {
  const { run } = workspace({ "a.txt": `${START}expect "Vicolo Corto" getPlaceName placeID=1` });
  expectPass(run("a.txt", "--rules", "italian"));
  expect(run("a.txt").status).toBe(1);
});

test.each([
  ["rich.json", RICH],
  ["bom.json", `\uFEFF${RICH}`],
  ["utf-16.JSON", Buffer.from(`\uFEFF${RICH}`, "utf16le")],
  ["windows-1252.txt", Buffer.from(RICH.replace("€", "\x80"), "latin1")],
  ["rich.mjs", "export default { startingCash: 9000 };"],
  ["rich.cjs", "module.exports = { startingCash: 9000 };"],
  ["rich.ts", "const startingCash: number = 9000;\nexport default { startingCash };"],
])("%s gives the rules of every file, isolated or not", (name, content) => {
  const { run } = workspace({ [name]: content, "a.txt": hasCash(9000), "b.txt": hasCash(9000) });
  expectPass(run("a.txt", "b.txt", "--rules", name, "--isolate"));
});

test("a variant's hooks apply, in a module that imports the installed package", () => {
  const { cwd, run } = workspace({
    "lap.ts": readFileSync("examples/variants/no-buying-before-a-lap.ts"),
    "a.txt": `${START}rollDice firstDieResult=2 secondDieResult=3\nbuy`,
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/monopoly-accept"), "junction");
  expectPass(run("a.txt", "--rules", "official"));
  expect(run("a.txt", "--rules", "lap.ts")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Go once round the board before you buy"),
  });
});

// prettier-ignore
test.each([
  ["oficial", undefined, 'oficial: no such preset or rules file; did you mean "official"?'],
  ["house", undefined, "house: no such preset or rules file; the presets are course, official, short, italian, and the editions us2007, us2008, uk, brazil, mega, junior"],
  ["mine.json", undefined, "mine.json: no such preset or rules file; the presets are course, official, short, italian, and the editions us2007, us2008, uk, brazil, mega, junior"],
  [".", undefined, ".: this is a folder, not a rules file"],
  ["r.json", '{ "sallary": 1 }', 'r.json: Invalid rules: sallary: is not known; did you mean "salary"?'],
  ["r.json", '{\n"salary": 1,\n}', 'r.json: Invalid rules: line 3, column 1: JSON allows no comma before "}"'],
  ["r.json", "%PDF-1.7", "r.json cannot be read: This is a binary file, not text. Save it as plain text"],
  ["r.mjs", "export default 7;", "r.mjs: Invalid rules: must be an object"],
  ["r.mjs", "export const rules = {};", "r.mjs has no default export, only rules"],
  ["r.mjs", "export default { allow: () => true };", "r.mjs: its default export lacks createGame, reduce, legalActions, checkAction, rules, invariants; export what defineVariant returns"],
])("--rules %s holding %j is bad input", (name, content, message) => {
  const { run } = workspace({ "a.txt": "echo", ...(content && { [name]: content }) });
  expect(run("a.txt", "--rules", name)).toMatchObject({ status: 2, stdout: "", stderr: `error: ${message}\n` });
});

test.each(["--facade", "--facade-cmd"])("--rules is refused with %s", (option) => {
  const { status, stderr } = workspace({ "a.txt": "echo" }).run("a.txt", "--rules", "short", option, "x");
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot be used with option '${option} `)]);
});

test("--out never overwrites the rules", () => {
  const { cwd, run } = workspace({ "a.txt": "echo", "r.json": RICH });
  expect(run("a.txt", "--rules", "r.json", "--out", "r.json").status).toBe(2);
  expect(readFileSync(join(cwd, "r.json"), "utf8")).toBe(RICH);
});

test("--watch outlives a bad rules file, and runs again when it changes", async () => {
  const { cwd } = workspace({ "scripts/a.txt": hasCash(9000), "rules/r.json": "{" });
  const child = spawn(process.execPath, [BIN, "scripts", "--rules", "rules/r.json", "--watch"], { cwd });
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  await vi.waitFor(() => expect(output).toMatch(/cut short.*Watching/s), 20_000);
  writeFileSync(join(cwd, "rules/r.json"), RICH);
  await vi.waitFor(() => expect(output).toContain("2 passed"), 20_000);
});

test("a module that throws is bad input, and is given its line", () => {
  const { run } = workspace({ "a.txt": "echo", "r.mjs": '\nthrow new Error("Oops");' });
  const stderr = expect.stringMatching(/^error: r\.mjs cannot be loaded: Oops, at .*r\.mjs:2\)?\n$/);
  expect(run("a.txt", "--rules", "r.mjs")).toMatchObject({ status: 2, stdout: "", stderr });
});

describe("a rules file that extends a file", () => {
  const json = (definition) => JSON.stringify(definition);

  test.each([
    ["house/mine.json", json({ extends: "../shared/rich.json", salary: 7 })],
    ["house/windows.json", json({ extends: "..\\shared\\rich.json", salary: 7 })],
    ["house/mine.mjs", 'export default { extends: "../shared/rich.json", salary: 7 };'],
  ])("%s starts from its own folder, and each file changes the one before", (name, content) => {
    const { run } = workspace({
      "shared/base.json": json({ extends: "official", startingCash: 1, places: { Boardwalk: { name: "Pier" } } }),
      "shared/rich.json": json({ extends: "base.json", startingCash: 9000, places: { Pier: { price: 5 } } }),
      [name]: content,
      "a.txt": `${hasCash(9000)}\nexpect 5 getPlacePrice 39\nexpect 7 getRule salary\nexpect true getRule auctions`,
    });
    expectPass(run("a.txt", "--rules", name));
  });

  const bare = [
    { kind: "go", name: "Go" },
    { kind: "street", name: "Lane", group: "a", price: 1, rent: 1 },
  ];

  // prettier-ignore
  test.each([
    [{ extends: "./a.json" }, "a.json extends b.json extends a.json: a file cannot extend itself"],
    [{ extends: "c.json" }, "a.json extends b.json extends c.json cannot be read: No such file or folder"],
    [{ extends: "c.ts" }, "a.json extends b.json extends c.ts: only a preset or a JSON rules file can be extended"],
    [{ sallary: 1 }, 'a.json extends b.json: Invalid rules: sallary: is not known; did you mean "salary"?'],
    [[], "a.json extends b.json: Invalid rules: must be an object"],
    [{ building: false, board: bare }, "a.json extends b.json: Invalid rules:\n  board[1].houseRents: is missing"],
  ])("names the file at fault when that holds %j", (base, message) => {
    const { run } = workspace({ "a.json": json({ extends: "b.json", building: true }), "b.json": json(base) });
    expect(run("odds", "--rules", "a.json")).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
