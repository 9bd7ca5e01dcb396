import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./workspace.js";

function runAgainst(body, script) {
  const facade = `import fs from "node:fs"; import { spawn } from "node:child_process";
    export default { ok: () => 1, act() { ${body} } };`;
  const { run } = workspace({ "f.mjs": facade, "a.txt": script, "b.txt": "expect 1 ok" });
  const { status, stdout, stderr } = run("a.txt", "b.txt", "--facade", "f.mjs", "--timeout", "2", "--reporter", "json");
  return { status, stderr, files: JSON.parse(stdout).files };
}

test.each([
  ["for (;;);", "did not answer"],
  ["return new Promise(() => {});", "did not answer"],
  ["process.exit(0);", "exited with code 0"],
  ['setTimeout(() => { throw new Error("late"); }); return new Promise(() => {});', "crashed: late"],
  ['Promise.reject(new Error("lost"));', "crashed: lost"],
])("%s fails its file, and the next starts afresh", (body, message) => {
  const { status, files } = runAgainst(body, 'expectError "The facade exited with code 0" act\nok');
  expect(status).toBe(1);
  expect(files).toMatchObject([{ passed: 0, failed: 2 }, { passed: 1 }]);
  expect(files[0].tests[0].failure.message).toContain(message);
});

test("prints and a timer left running spoil nothing", () => {
  const { status, stderr } = runAgainst('fs.writeSync(1, "\\x1b[2J}"); setInterval(() => {}, 1000);', "act");
  expect([status, stderr]).toEqual([0, "facade | \\u001b[2J}\n"]);
});

test.skipIf(process.platform === "win32")("a process that the facade leaves behind is ended", () => {
  const { files } = runAgainst('return spawn("sleep", ["30"], { stdio: "inherit" }).pid;', "print act");
  const [pid] = files[0].tests[0].output;
  expect(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim()).toMatch(/^(Z.*)?$/);
});

test("a command's prints are not taken for replies, even on a reply's line", () => {
  const server = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, protocol } = JSON.parse(line);
    process.stdout.write(line + '\\n{"id":1,"result":"wrong"}\\n{ debug ');
    console.log(JSON.stringify(protocol ? { commands: ["get"], id } : { result: "{right}", id }));
  });`;
  const { run } = workspace({ "s.cjs": server, "a.txt": "expect {right} get" });
  expect(run("a.txt", "--facade-cmd", "node s.cjs").stdout).toMatch(/\n1 passed, 0 failed\n$/);
});

test.skipIf(spawnSync("javac", ["--version"]).status !== 0)("the Java example passes", () => {
  const folder = resolve("examples/java-facade");
  const { stdout } = workspace().run(folder, "--facade-cmd", `java "${folder}/Account.java"`, "--timeout", "40");
  expect(stdout).toMatch(/\n7 passed, 0 failed\n$/);
});

test("a reply that leaves its result out has none", () => {
  const server = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, protocol } = JSON.parse(line);
    console.log(JSON.stringify({ id, commands: protocol && ["act"] }));
  });`;
  const { run } = workspace({ "s.cjs": server, "a.txt": "expect null act" });
  expect(run("a.txt", "--facade-cmd", "node s.cjs").stdout).toMatch(/\n1 passed, 0 failed\n$/);
});

test.each([
  ["commonjs", "export default class { get() { return 1; } }"],
  [undefined, "export default class { get() { return 1; } }"],
  ["module", "export default class { get() { return 1; } }"],
  ["module", "module.exports = class { get() { return 1; } };"],
  ["commonjs", "module.exports = class { get() { return 1; } };"],
])("under the package type %s, a .js file may say %j", (type, code) => {
  const { run } = workspace({ "package.json": JSON.stringify({ type }), "f.js": code, "a.txt": "expect 1 get" });
  expect(run("a.txt", "--facade", "f.js")).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["an ES module", { "f.mjs": "\nexport default class { get( }" }, /f\.mjs:2/],
  ["a required file", { "f.cjs": 'module.exports = require("./g.cjs");', "g.cjs": "\n\nclass {" }, /g\.cjs:3/],
  ["a constructor", { "f.mjs": "export default class {\nconstructor() { null.x; } }" }, /f\.mjs:2/],
  ["a command", { "f.ts": "export default class {\nget(): void { this.fnd(); } }" }, /\n {4}at .*f\.ts:2/],
])("a fault in %s is given its line", (_, files, place) => {
  const { stdout, stderr } = workspace({ ...files, "a.txt": "get" }).run("a.txt", "--facade", Object.keys(files)[0]);
  expect(stdout + stderr).toMatch(place);
});

test("a facade that cannot start leaves a report that says so, in place of the last one", () => {
  const { cwd, run } = workspace({ "a.txt": "echo", "f.mjs": 'throw new Error("Oops");' });
  expect(run("a.txt", "--out", "r.xml").status).toBe(0);
  expect(run("a.txt", "--out", "r.xml", "--facade", "f.mjs").status).toBe(2);
  expect(readFileSync(join(cwd, "r.xml"), "utf8")).toMatch(/tests="1" failures="0" errors="1"[^]*<error .*Oops/);
  expect(JSON.parse(run("a.txt", "--reporter", "json", "--facade", "f.mjs").stdout)).toMatchObject({ errors: 1 });
});

test("a program whose reply has the wrong form is told the right one", () => {
  const server = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, protocol } = JSON.parse(line);
    console.log(JSON.stringify(protocol ? { id, commands: ["get"] } : { id, value: 1 }));
  });`;
  const { run } = workspace({ "s.cjs": server, "a.txt": "get" });
  expect(run("a.txt", "--facade-cmd", "node s.cjs", "--timeout", "0.2").stdout).toContain('a "result" or an "error"');
});

test.skipIf(spawnSync("python3", ["--version"]).status !== 0)("the manual's Python facade works", () => {
  const [, code] = /```python\n([^]*?)```/.exec(readFileSync("docs/facades.md", "utf8"));
  const script = 'expect 30 deposit 30\nexpectError "The amount must be positive" deposit 0\ndeposit x';
  const { run } = workspace({ "account.py": code, "a.txt": script });
  expect(run("a.txt", "--facade-cmd", "python3 account.py").stdout).toMatch(
    /at .*account\.py:\d[^]*2 passed, 1 failed/,
  );
});

test.each([
  ["let a = []; for (let i = 0; i < 50_000; i++) a = [a]; return a;", "Maximum call stack size exceeded"],
  ["const a = new Set(); return a.add(a);", "Maximum call stack size exceeded"],
  ["return { big: 1n };", "Do not know how to serialize a BigInt"],
])("a result that has no text is no error of the command's: %s", (body, message) => {
  const { files } = runAgainst(body, `expectError "${message}" act\nexpect 1 ok`);
  expect(files[0]).toMatchObject({ passed: 1, failed: 1 });
  expect(files[0].tests[0].failure.message).toBe(`The facade's result cannot be written as text: ${message}`);
});

test("an error that a generator throws is the command's", () => {
  const { status } = runAgainst('return (function* () { throw new Error("No"); })();', "expectError No act");
  expect(status).toBe(0);
});

test.each(["result", "error"])("a program's %s that nests too deep is a failure that no expectError takes", (key) => {
  const server = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, protocol, args } = JSON.parse(line);
    if (protocol) return console.log(JSON.stringify({ id, commands: ["nest"] }));
    console.log('{"id":"' + id + '","' + args[0] + '":' + "[".repeat(args[1]) + "]".repeat(args[1]) + "}");
  });`;
  const script = `expectError "Maximum call stack size exceeded" nest ${key} 50000\nnest result 1000`;
  const { stdout } = workspace({ "s.cjs": server, "a.txt": script }).run("a.txt", "--facade-cmd", "node s.cjs");
  expect(stdout).toMatch(/The facade's reply nests more than 1000 deep[^]*\n1 passed, 1 failed\n$/);
});
