import { spawn, spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BIN, workspace } from "./workspace.js";

const FACADE = { "mine.mjs": "export default { greet: () => 'hello' }" };
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

describe("a name that is not in this folder, with a facade of one's own", () => {
  const WARNING = /us5\.txt is not in this folder, so this run uses monopoly-accept's own: \S*us5\.txt/;
  const FIRST = new RegExp(`^warning: ${WARNING.source}`);

  test.each([
    ["--facade", "mine.mjs"],
    ["--facade", "absent.mjs"],
    ["--facade-cmd", "exit 0"],
  ])("is told first on standard error, and in every report, with %s %s", (...facade) => {
    const { cwd, run } = workspace(FACADE);
    for (const out of ["r.log", "r.json", "r.xml"]) {
      expect(run("us5.txt", ...facade, "--bail", "--out", out).stderr).toMatch(FIRST);
    }
    expect(read(cwd, "r.log").split("\n")[1]).toMatch(FIRST);
    expect(JSON.parse(read(cwd, "r.json")).warnings).toEqual([expect.stringMatching(WARNING)]);
    expect(read(cwd, "r.xml")).toMatch(new RegExp(`<testsuite .*\\s*<properties>\\s*<property .*${WARNING.source}`));
    expect(read(cwd, "r.xml")).toMatch(new RegExp(`<system-err>${WARNING.source}</system-err>\\s*</testsuite>`));
  });

  test.each([
    ["us1*.txt", /^warning: us1\*\.txt is not in this folder, .* own: /],
    ["plague", /^warning: plague is not in this folder, .* own: /],
    ["near.txt", /^warning: near\.txt is not in this folder, so this run uses acceptance-scripts.near\.txt\n$/],
  ])("is told for %s, beside a name that is here", (name, warning) => {
    const { run } = workspace({ ...FACADE, "a.txt": "greet", "acceptance-scripts/near.txt": "greet" });
    const { stderr, stdout } = run("a.txt", name, "--facade", "mine.mjs", "--bail");
    expect(stderr).toMatch(warning);
    expect(stdout).toContain(stderr);
  });

  test("is told under --watch", async () => {
    const { cwd } = workspace(FACADE);
    const child = spawn(process.execPath, [BIN, "us5.txt", "--facade", "mine.mjs", "--bail", "--watch"], { cwd });
    onTestFinished(() => void child.kill());
    let errors = "";
    child.stderr.on("data", (chunk) => (errors += chunk));
    await vi.waitFor(() => expect(errors).toContain("Watching"), 20_000);
    expect(errors).toMatch(FIRST);
  });

  test("nothing is told of a script that is here, or with the built-in facade", () => {
    const { run } = workspace({ ...FACADE, "us5.txt": "greet" });
    for (const args of [["us5.txt", "--facade", "mine.mjs"], ["us1.txt"]]) {
      const { stderr, stdout } = run(...args, "--reporter", "json");
      expect([stderr, JSON.parse(stdout).warnings]).toEqual(["", undefined]);
    }
  });
});

describe("a report among the scripts", () => {
  const ONE_PASSED = { status: 0, stdout: expect.stringMatching(/\n1 passed, 0 failed\n$/) };

  test.each(["pretty", "junit", "json", "gradescope"])("is left out of a folder and a pattern, as %s", (reporter) => {
    const { run } = workspace({ "t/a.txt": "echo" });
    const first = ["t", "--reporter", reporter, "--out", "t/old.txt"];
    run(...first);
    expect(run(...first)).toMatchObject({ ...ONE_PASSED, stderr: "" });
    const told = { ...ONE_PASSED, stderr: expect.stringMatching(/^warning: t.old\.txt is left out: it is a report/) };
    expect(run("t/")).toMatchObject(told);
    expect(run("t/*.txt", "--out", "t/new.txt")).toMatchObject(told);
  });

  test("is known when it has warnings, and as PowerShell saves it", () => {
    const { cwd, run } = workspace({ ...FACADE, "t/a.txt": "echo" });
    const { stdout, stderr } = run("us5.txt", "--facade", "mine.mjs", "--bail");
    writeFileSync(join(cwd, "t/old.txt"), `\ufeff${stderr}${stdout}`.replaceAll("\n", "\r\n"), "utf16le");
    expect(run("t")).toMatchObject(ONE_PASSED);
  });

  test("is left out when this run replaces it, though a shell's pattern has named it", () => {
    const { run } = workspace({ "a.txt": "echo" });
    run("a.txt", "--out", "r.txt");
    expect(run("a.txt", "r.txt", "--out", "r.txt")).toMatchObject({ ...ONE_PASSED, stderr: "" });
  });

  test("is left out when standard output is sent to it", () => {
    const { cwd } = workspace({ "t/a.txt": "echo" });
    const file = openSync(join(cwd, "t/r.txt"), "w");
    const { status } = spawnSync(process.execPath, [BIN, "t/"], { cwd, stdio: ["ignore", file, "ignore"] });
    closeSync(file);
    expect({ status, stdout: read(cwd, "t/r.txt") }).toEqual(ONE_PASSED);
  });

  test.each([
    [["a.txt", "t/us1.txt"], /^error: t.us1\.txt: this is a report of a run, not a script\n$/],
    [["t/us1.txt", "--out", "t/us1.txt"], /^error: t.us1\.txt: this is a report of a run, not a script\n$/],
    [["t"], /^error: t: this holds only reports of earlier runs, and no scripts\n$/],
    [["t/us*.txt"], /^error: t.us\*\.txt: this holds only reports of earlier runs, and no scripts\n$/],
  ])("is refused in %j", (args, message) => {
    const { run } = workspace({ "a.txt": "echo" });
    run("a.txt", "--out", "t/us1.txt");
    expect(run(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("a script in the folder is never replaced by one", () => {
    const { cwd, run } = workspace({ "t/a.txt": "echo", "t/b.txt": "echo" });
    expect(run("t", "--out", "t/b.txt").stderr).toContain("would overwrite");
    expect(read(cwd, "t/b.txt")).toBe("echo");
  });

  test.skipIf(process.platform === "win32")("looking for one does not use up a script that comes down a pipe", () => {
    const command = `echo echo | "${process.execPath}" "${BIN}" /dev/stdin`;
    expect(spawnSync(command, { shell: true, encoding: "utf8" })).toMatchObject(ONE_PASSED);
  });
});

describe("a script that is missing", () => {
  test.each(["r.json", "r.xml", "r.log"])("puts its error in place of an earlier run's %s", (out) => {
    const { cwd, run } = workspace({ "a.txt": "echo earlier" });
    run("a.txt", "--out", out);
    expect(run("typo.txt", "--out", out).status).toBe(2);
    expect(read(cwd, out)).toContain("typo.txt: no such script");
    expect(read(cwd, out)).not.toMatch(/earlier|1 passed/);
  });

  test("makes no report, and replaces no other file", () => {
    const { cwd, run } = workspace({ "a.txt": "echo" });
    run("typo.txt", "--out", "a.txt");
    run("typo.txt", "--out", "r.json");
    expect([read(cwd, "a.txt"), existsSync(join(cwd, "r.json"))]).toEqual(["echo", false]);
  });
});
