import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rulesOf } from "../../src/variants/editions/index.js";
import { loadRules } from "../../src/variants/load-rules.js";
import { workspace } from "./workspace.js";

const NAMES = Array.from({ length: 22 }, (_, index) => `Viela ${index + 1}\n`).join("");

function folder(files = {}) {
  const { cwd, run } = workspace(files);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return { cwd, run, read, board: (line) => run("board", ...line.split(" ")) };
}

test("a board and its cards go out and come back, each in its own file", () => {
  const { board, read } = folder();
  expect(board("export --rules uk --out board.csv --cards cards.csv").status).toBe(0);
  const { stdout } = board("import board.csv --cards cards.csv --out new/rules.json");
  expect(stdout).toContain("To play: npx monopoly-accept serve --rules new/rules.json");
  const { board: places, decks } = rulesOf("uk");
  expect(loadRules(read("new/rules.json"))).toEqual({ ...rulesOf("official"), board: places, decks });
});

test("--cards is a switch too, and either way may stand alone", () => {
  const { board, read } = folder();
  board("export --rules us2008 --cards --out a.csv");
  board("export --rules us2008 --cards b.csv");
  expect([read("b.csv"), board("export --rules us2008 --cards").stdout]).toEqual([read("a.csv"), read("a.csv")]);
  for (const line of ["import a.csv --cards", "import --cards a.csv"]) {
    expect(loadRules(board(line).stdout).decks).toEqual(rulesOf("us2008").decks);
  }
});

test("without --out, the rules are the output and the account is beside it", () => {
  const { stdout, stderr } = folder({ "a.csv": Buffer.from(`Praça ${NAMES}`, "latin1") }).board("import a.csv");
  expect(loadRules(stdout).board[1].name).toBe("Praça Viela 1");
  expect(stderr).toContain("Taken from the base rules: group, price");
});

test("a rules file is extended by its path from the new file's folder", () => {
  const { board, read, run } = folder({ "a.csv": NAMES, "house.json": '{ "extends": "uk", "salary": 1 }' });
  board("import a.csv --extends house.json --out sub/town.json");
  expect(JSON.parse(read("sub/town.json")).extends).toBe("../house.json");
  expect(run("odds", "--rules", "sub/town.json").stdout).toContain("Viela 22");
});

test("--column may be repeated", () => {
  const { board } = folder({ "a.csv": "at,deed_cost\n9,123\n" });
  const { stdout } = board("import a.csv --column position=at --column price=deed_cost --go-at 1");
  expect(loadRules(stdout).board[8].price).toBe(123);
});

test("a name cannot steer the terminal", () => {
  const { stdout, stderr } = folder({ "a.csv": `\u001b[2J\u202e${NAMES}` }).board("import a.csv");
  for (const code of ["\u001b", "\u202e"]) expect(stdout + stderr).not.toContain(code);
  expect(loadRules(stdout).board[1].name).toBe("\u001b[2J\u202eViela 1");
});

test.each([
  ["import bad.csv --out old.json", 'bad.csv: row 2, column B (price): "lots" is not a number'],
  ["import a.csv --out ./a.csv", "--out would overwrite ./a.csv"],
  ["import --cards a.csv --out a.csv", "--out would overwrite a.csv"],
  ["import a.csv --extends old.json --out old.json", "--out would overwrite old.json"],
  ["import a.csv --out .", "Cannot write .: This is a folder"],
  ["import big.csv --out old.json", "big.csv is too large: a sheet has at most 1,000,000 bytes"],
  ["import none.csv", "none.csv cannot be read"],
  ["import book.xlsx", "save this workbook's sheet as CSV first"],
  ["import a.csv --extends game.ts", "only a preset, an edition or a JSON rules file can be extended"],
  ["import a.csv --column price", "as in price=deed_cost"],
  ["import --cards", "Name a sheet"],
  ["export --rules old.json --out old.json", "would overwrite old.json"],
  ["export --out a.csv --cards ./a.csv", "--out and --cards name the same file"],
  ["export --out a.csv --cards .", "Cannot write .: This is a folder"],
])("board %s is refused, and writes nothing", (line, message) => {
  const files = {
    "a.csv": NAMES,
    "bad.csv": "name,price\nBoardwalk,lots",
    "big.csv": "a".repeat(1_000_001),
    "old.json": "{}",
  };
  const { board, cwd, read } = folder(files);
  expect(board(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, read(name)]))).toEqual(files);
});
