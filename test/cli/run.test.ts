import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, workspace } from "./workspace.js";

test("finds a name among the package's scripts, unless the project has its own", () => {
  expect(workspace().run("us5.txt")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\n\d{3,} passed, 0 failed\n$/),
  });
  expect(workspace({ "acceptance-scripts/us5.txt": "echo" }).run("us5.txt").stdout).toMatch(/\n1 passed, 0 failed\n$/);
});

test("a folder may have a name that is nearly a subcommand's", () => {
  expect(workspace({ "checks/a.txt": "echo" }).run("checks").stdout).toMatch(/\n1 passed, 0 failed\n$/);
});

test("a script that was written for another facade is told apart from one with a misspelling", () => {
  const { run } = workspace({
    "other.txt": "open Ana\nexpectError no deposit -1\necho",
    "typo.txt": "createGame 2 {Ana,Bia} {red,blue}\nrolDice 1 2",
  });
  expect(run("other.txt").stdout).toContain("If it was written for another, name that with --facade");
  expect(run("typo.txt").stdout).not.toContain("--facade");
});

test("shows the first failures with their place and the last move, and counts the rest", () => {
  const script = `createGame 2 {Ana,Bia} {red,blue}\nrollDice 1 3\n${"expect 1500 getPlayerMoney Ana\n".repeat(8)}`;
  const { status, stdout } = workspace({ "a.txt": script }).run("a.txt");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /a.txt:3: Wrong result\n.*expect 1500 getPlayerMoney Ana\n.*expected: 1500\n.*actual: +1300\n.*Ana/,
  );
  expect(stdout).toContain("3 more failures");
});

test("tells a move once, however many failures in a row follow from it", () => {
  const wrong = "expect 0 getPlayerMoney Ana\n".repeat(2);
  const script = `createGame 2 {Ana,Bia} {red,blue}\nrollDice 1 3\n${wrong}rollDice 4 6\n${wrong}`;
  const { stdout } = workspace({ "a.txt": script }).run("a.txt", "a.txt");
  const told = ["Wrong result", "Ana throws", "Wrong result", "Wrong result", "Bia throws", "Wrong result"];
  expect(stdout.match(/Wrong result|\w+ throws/g)).toEqual([...told, ...told]);
});

test.each([
  [["absent.txt"], "no such script"],
  [["simulat", "--games", "1"], "Did you mean simulate?"],
  [["foldr"], "Did you mean folder?"],
  [["folder"], "no .txt or .easy"],
  [["empty.txt"], "empty"],
  [["binary.txt"], "binary"],
  [["bad.txt"], "bad.txt:1:8: Stray"],
  [["ok.txt", "--seed", "x"], "integer"],
  [["ok.txt", "--out", "ok.txt"], "overwrite"],
  [["none*.txt"], "no such script"],
  [["ok.txt", "--facade", "account.rb"], "use --facade-cmd"],
  [["ok.txt", "--facade", "absent.js"], "no such module"],
  [["ok.txt", "--facade", "empty.mjs"], "no default export"],
  [["ok.txt", "--facade", "empty.ts"], "no default export"],
  [["ok.txt", "--facade", "empty.cjs"], "no commands"],
  [["ok.txt", "--facade", "number.mjs"], "gives number"],
  [["ok.txt", "--facade-cmd", "exit 0"], "exited with code 0"],
])("exits 2 with one line for %j", (args, message) => {
  const scripts = {
    "folder/a.md": "",
    "empty.txt": "",
    "binary.txt": "\0\0\0\0",
    "bad.txt": "echo a = b",
    "ok.txt": "echo",
  };
  const modules = { "empty.mjs": "", "empty.ts": "", "empty.cjs": "", "number.mjs": "export default 1" };
  const { status, stderr } = workspace({ ...scripts, ...modules }).run(...args);
  expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
});

test("runs a folder in natural order against one facade, or a fresh one for each file", () => {
  const facade = "export default class { n: number = 0; async add(): Promise<number> { return ++this.n; } }";
  const { run } = workspace({ "t/us10.easy": "expect 2 add", "t/us2.txt": "expect 1 add", "f.ts": facade });
  expect(run("t", "--facade", "f.ts").stdout).toMatch(/\n2 passed, 0 failed/);
  expect(run("t", "--facade", "f.ts", "--isolate").stdout).toMatch(/\n1 passed, 1 failed\n/);
});

test("a pattern that no shell has expanded stands for the scripts that match it, here or in the package", () => {
  const { run } = workspace({ "t/a (10).txt": "echo", "t/a (2).txt": "echo", "t/b.txt": "echo", "t/a (3).md": "" });
  const filesOf = (pattern) =>
    JSON.parse(run(pattern, "--reporter", "json").stdout).files.map(({ file }) => basename(file));
  expect(filesOf("t/a (*")).toEqual(["a (2).txt", "a (10).txt"]);
  expect(filesOf("us1*.txt")).toEqual(["us1.txt", "us10.txt", "us11.txt", "us12.txt"]);
});

test.each([
  [["r.XML"], /^<\?xml/],
  [["r.json"], /^\{"version"/],
  [["r.log"], /^Running against/],
  [["r.xml", "--reporter", "pretty"], /^Running against/],
])("--out %j chooses its report", (args, start) => {
  const { cwd, run } = workspace({ "a.txt": "echo" });
  run("a.txt", "--out", ...args);
  expect(readFileSync(join(cwd, args[0]), "utf8")).toMatch(start);
});

test("text stays text in every report", () => {
  const { cwd, run } = workspace({ "a.txt": 'expect "<a>&\x1b[2J\u202e" echo b\necho' });
  const { stdout } = run("a.txt", "--reporter", "junit", "--out", "out/r.xml");
  expect(stdout).toContain("expected: <a>&\\u001b[2J\\u202e");
  const xml = readFileSync(join(cwd, "out/r.xml"), "utf8");
  expect(xml).toContain('<testsuite name="a.txt" tests="2" failures="1" errors="0"');
  expect(xml).toContain("expected: &lt;a&gt;&amp;\\u001b[2J\\u202e");
  const { files } = JSON.parse(run("a.txt", "--reporter", "json", "--bail").stdout);
  expect(files).toMatchObject([{ passed: 0, failed: 1, tests: [{ failure: { expected: "<a>&\x1b[2J\u202e" } }] }]);
});

test("a long JUnit report keeps every case", () => {
  const { stdout } = workspace({ "a.txt": "echo é\n".repeat(20_000) }).run("a.txt", "a.txt", "--reporter", "junit");
  expect([stdout.match(/echo é/g).length, stdout.match(/<testsuite .*tests="20000"/g).length]).toEqual([40_000, 2]);
});

test("--watch runs again when a script changes", async () => {
  const { cwd } = workspace({ "a.txt": "echo" });
  const child = spawn(process.execPath, [BIN, "a.txt", "--watch"], { cwd });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  await vi.waitFor(() => expect(output).toContain("1 passed"), 20_000);
  writeFileSync(join(cwd, "a.txt"), "echo\necho");
  await vi.waitFor(() => expect(output).toContain("2 passed"), 20_000);
});
