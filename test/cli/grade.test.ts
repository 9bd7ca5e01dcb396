import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { attempt } from "../../src/kit/attempt.js";
import { course, treeOf, zipOf } from "../grade/support.js";
import { hasPython } from "./hosted.js";
import { BIN, workspace } from "./workspace.js";

const SCRIPTS = {
  "tests/us1.txt": "reset\nexpect 1 next\nexpect 2 next\nexpect 3 next",
  "tests/us2.txt": "expect 4 next",
};
const ARGS = ["--scripts", "tests", "--facade", "facade.mjs"];

/** A counter, which does something else first when it is about to give 2. */
const counter = (atTwo = "") => `import * as fs from "node:fs";
  let count = 0;
  export default { reset() { count = 0; }, async next() { if (++count === 2) { ${atTwo} } return count; } };`;

const classOf = (students, more = {}) =>
  course({
    ...SCRIPTS,
    ...Object.fromEntries(Object.entries(students).map(([name, atTwo]) => [`subs/${name}/facade.mjs`, counter(atTwo)])),
    ...more,
  });
const brief = (rows) => rows.map(({ submission, mark, problem }) => `${submission} ${mark} ${problem}`.trim());

describe("marks", () => {
  test("have a row for each submission in order, and one facade serves all its scripts", () => {
    const { grade, read } = classOf({ a: "await new Promise((done) => setTimeout(done, 500))", b: "return 0" });
    const { status, stdout } = grade("subs", ...ARGS, "--out", "marks.csv", "--jobs", "2");
    expect(read("marks.csv")).toBe(
      "\ufeffsubmission,mark,passed,failed,problem,us1.txt,us2.txt\na,100,4,0,,100,100\nb,75,3,1,,66.67,100\n",
    );
    expect(stdout).toContain("2 submissions, 4 checks each. The mean mark is 87.5, and 0 had a problem.");
    expect(status).toBe(0);
  });

  test("follow --weights", () => {
    const { marks } = classOf({ a: "return 0" });
    expect(brief(marks("subs/a", ...ARGS, "--weights", "us1=3,us2=2"))).toEqual(["a 80"]);
  });

  test("end in a script where the facade stops, and start again in the next", () => {
    const tests = { "tests/us1.txt": `${SCRIPTS["tests/us1.txt"]}\nexpect x echo x`, "tests/us2.txt": "expect 1 next" };
    const { marks } = classOf({ a: "process.exit(3)" }, tests);
    expect(brief(marks("subs/a", ...ARGS))).toEqual(["a 40 us1.txt:3: The facade exited with code 3"]);
  });

  test("end for good at --time-limit", () => {
    const { marks } = classOf({ a: "for (;;);", b: "" }, { "tests/us2.txt": "expect x echo x" });
    expect(brief(marks("subs", ...ARGS, "--time-limit", "5", "--timeout", "50"))).toEqual([
      "a 25 us1.txt:3: It took more than 5 s in all (see --time-limit)",
      "b 100",
    ]);
  });

  test("are 0 where --build fails, which runs before the facade is looked for", () => {
    const { marks } = course({ ...SCRIPTS, "subs/a/source": counter(), "subs/b/other": "" });
    expect(brief(marks("subs/*", ...ARGS, "--build", "cp source facade.mjs"))).toEqual([
      "a 100",
      expect.stringMatching(/^b 0 The build failed with exit code 1: cp: .*source/),
    ]);
  });

  test.skipIf(!hasPython)("are given to Python too", () => {
    const { marks } = course({ "t.txt": "expect 1 one\nexpect 2 one", "a.py": "def one():\n    return 1\n" });
    expect(brief(marks("a.py", "--scripts", "t.txt", "--facade", "*.py"))).toEqual(["a.py 50"]);
  });

  test("compare files in the copy, where --data replaces the student's, and links and pipes are not read", () => {
    const { cwd, marks, read } = classOf(
      {
        honest: 'fs.writeFileSync("got.txt", "right")',
        linked: 'fs.symlinkSync(fs.readFileSync("where", "utf8"), "got.txt")',
        piped: '(await import("node:child_process")).execSync("mkfifo got.txt")',
        swapped: 'fs.writeFileSync("got.txt", "wrong")',
      },
      { "tests/us2.txt": "equalFiles ok\\\\a.txt got.txt", "data/ok/a.txt": "right", "subs/swapped/ok/a.txt": "wrong" },
    );
    const build = `printf %s '${cwd}/data/ok/a.txt' > where`;
    const rows = marks("subs", ...ARGS, "--data", "data", "--build", build, "--reports", "out");
    expect(brief(rows)).toEqual(["honest 100", "linked 75", "piped 75", "swapped 75"]);
    expect(read("out/linked.html")).toContain("got.txt: This is outside the project");
    expect(read("subs/swapped/ok/a.txt")).toBe("wrong");
  });

  test("can be made again from *, which takes in the scripts and the earlier marks", () => {
    const { marks } = course({ ...SCRIPTS, "a/facade.mjs": counter() });
    const again = () => brief(marks("*", ...ARGS, "--reports", "out"));
    expect([again(), again()]).toEqual([["a 100"], ["a 100"]]);
  });

  test("a zip of the whole class gets advice", async () => {
    const zip = await zipOf({ "facade.mjs": counter() });
    const { grade } = course({ ...SCRIPTS, "all.zip": await zipOf({ "a.zip": zip, "b.zip": zip }) });
    expect(grade("all.zip", ...ARGS).stderr).toContain("If all.zip holds the whole class, unzip it");
  });

  test("so does a class's folder in which the facade matches nothing", () => {
    const { stderr } = classOf({ a: "", b: "" }).grade("subs", ...ARGS, "--facade", "fachada.mjs");
    expect(stderr).toContain("If subs holds the whole class, check --facade");
  });
});

test("--wrap goes before the build and the program, and is told their folder", () => {
  const { cwd, marks, read } = classOf({ a: "" }, { wrap: 'echo "$PWD $GRADE_FOLDER" >> "$0.log"; exec "$@"' });
  expect(brief(marks("subs/a", ...ARGS, "--build", "true", "--wrap", `sh '${cwd}/wrap'`))).toEqual(["a 100"]);
  const calls = read("wrap.log").trim().split("\n").slice(1);
  expect(calls).toEqual(Array(2).fill(expect.stringMatching(/^(.+)\/copy \1$/)));
});

describe("reports", () => {
  const NAME = "=1+1<img>\u001b[2J";

  test("tell each student of their own work only, and keep names and messages as text", () => {
    const throwing = 'console.log("<b>\\u001b[2J"); throw new Error("<script>")';
    const { cwd, grade, read } = classOf({ [NAME]: throwing, beatriz: "return 0", caio: "" });
    const { stdout } = grade("subs", ...ARGS, "--reports", "out", "--out", "marks.csv");
    const page = read("out/_1_1_img___2J.html");
    expect(page).toContain("us1.txt:3: Unexpected error");
    expect(page).toContain("&#60;script&#62;");
    expect(page).toContain("&#60;b&#62;\\u001b[2J");
    expect(page).toContain("(facade.mjs:3)");
    expect(page).not.toMatch(/beatriz|caio|monopoly-accept-(test|grade)/);
    expect(read("out/summary.html")).toMatch(/expect 2 next<\/code><small>us1\.txt:3<\/small><\/th><td>2 of 3/);
    expect(read("marks.csv")).toContain("\n'=1+1<img>\\u001b[2J,75,");
    const written = Object.values(treeOf(join(cwd, "out")));
    expect([stdout, ...written].filter((text) => text.includes("\u001b"))).toEqual([]);
    expect([page, read("out/summary.html")].join()).not.toMatch(/<(img|script|b)>/);
  });

  test("cut a huge result short", () => {
    const { marks, read } = classOf({ a: 'return "x".repeat(5e6)' });
    marks("subs/a", ...ARGS, "--reports", "out");
    expect(read("out/a.html")).toContain(`actual:   ${"x".repeat(1990)}… (4998010 more characters)`);
  });

  const FORMATS = { output_format: "text", test_output_format: "text", test_name_format: "text" };
  const FAILURE = "us1.txt:3: Wrong result\n> expect 2 next\nexpected: 2\nactual:   0";

  test("include Gradescope's results, out of 100", () => {
    const { marks, read } = classOf({ a: "return 0" });
    marks("subs/a", ...ARGS, "--reports", "out");
    expect(JSON.parse(read("out/a.results.json"))).toEqual({
      ...FORMATS,
      score: 75,
      output: "",
      tests: [
        { name: "us1.txt", score: 50, max_score: 75, status: "failed", output: `2 of 3 checks passed.\n\n${FAILURE}` },
        { name: "us2.txt", score: 25, max_score: 25, status: "passed", output: "1 of 1 checks passed." },
      ],
    });
  });

  test("run --reporter gradescope gives a point for each check, and 0 if the facade does not start", () => {
    const { run } = workspace({ ...SCRIPTS, "f.mjs": counter("return 0"), "bad.mjs": "export default (" });
    const results = (facade) => JSON.parse(run("tests", "--facade", facade, "--reporter", "gradescope").stdout);
    expect(results("f.mjs")).toMatchObject({
      ...FORMATS,
      score: 3,
      tests: [
        { score: 2, max_score: 3, status: "failed", output: expect.stringContaining(FAILURE) },
        { score: 1, max_score: 1, status: "passed" },
      ],
    });
    expect(results("bad.mjs")).toMatchObject({
      score: 0,
      tests: [{ score: 0, status: "failed", output: expect.stringContaining("cannot be loaded") }],
    });
  });
});

describe("before anybody is graded", () => {
  test.each([
    [["subs", "--scripts", "bad.txt"], /bad\.txt:2/],
    [["subs", "--weights", "us1=1"], /no weight for us2\.txt/],
    [["gone"], /gone: no such folder or zip/],
    [["subs/*.zip"], /nothing matches this pattern/],
    [["subs", "--scripts", "tests/us1.txt", "tests/us2.txt"], /us2\.txt is a script.*in quotes/],
    [["subs", "--facade", "../facade.mjs"], /within each submission/],
    [["subs", "--facade", "subs/a/facade.mjs"], /within each submission, as in \*\*\/facade\.mjs/],
    [["subs", "--facade", "game.Facade"], /with --classpath/],
    [["subs", "--data", "gone"], /--data gone: no such folder/],
    [["subs", "--wrap", "no-such-sandbox"], /--wrap does not run the command.*no-such-sandbox/],
    [["subs", "--out", "tests/us1.txt"], /--out would overwrite tests\/us1\.txt/],
    [["subs", "c.zip", "--out", "c.zip"], /--out would overwrite c\.zip/],
    [["subs", "--out", "subs/a/marks.csv"], /--out would write into .*a, which holds scripts, data or submissions/],
    [["subs", "--reports", "subs/a"], /--reports would write into/],
    [["subs", "--out", "tests"], /Cannot write tests: This is a folder/],
    [["subs", "--reports", "bad.txt"], /--reports bad\.txt: this is a file/],
  ])("%j is refused", (args, message) => {
    const { cwd, grade, leftovers } = classOf({ a: "", b: "" }, { "bad.txt": 'next\nexpect "1 next', "c.zip": "" });
    const before = treeOf(cwd);
    const { status, stderr } = grade(...ARGS, "--build", `touch '${cwd}/graded'`, ...args);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
    expect([treeOf(cwd), leftovers()]).toEqual([before, []]);
  });
});

test("without a JDK, the grading stops and says what to install", () => {
  const { cwd, env, grade, leftovers } = course({ ...SCRIPTS, "subs/a/F.java": "", "subs/b/F.java": "" });
  Object.assign(env, { PATH: "", JAVA_HOME: "" });
  const { status, stderr } = grade("subs", "--scripts", "tests", "--facade", "F.java", "--out", "marks.csv");
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("needs a JDK") });
  expect([existsSync(join(cwd, "marks.csv")), leftovers()]).toEqual([false, []]);
});

test.each(["SIGINT", "SIGTERM"])("%s leaves no process, no copy, and the earlier marks", async (signal) => {
  const spin =
    "fs.writeFileSync(`${process.env.PIDS}/${process.pid}`, ''); for (const end = Date.now() + 5e4; Date.now() < end;);";
  const { cwd, env, read, leftovers } = classOf({ a: spin, b: spin, c: spin }, { "marks.csv": "earlier" });
  const { cwd: PIDS } = workspace();
  const args = [BIN, "grade", "subs", ...ARGS, "--jobs", "2", "--timeout", "50", "--out", "marks.csv"];
  const child = spawn(process.execPath, args, { cwd, env: { ...env, PIDS }, timeout: 50_000 });
  await expect.poll(() => readdirSync(PIDS), { timeout: 40_000 }).toHaveLength(2);
  child.kill(signal);
  expect(await once(child, "close")).toEqual([130, null]);
  expect(readdirSync(PIDS).filter((pid) => attempt(() => process.kill(Number(pid), 0)))).toEqual([]);
  expect([leftovers(), read("marks.csv")]).toEqual([[], "earlier"]);
});
