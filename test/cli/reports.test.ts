import { describe, expect, test } from "vitest";
import { workspace } from "./workspace.js";

describe("--out", () => {
  test.each([
    [["m.csv"], "m.csv is written as plain text, not as .csv"],
    [["m.HTML"], "m.HTML is written as plain text, not as .HTML"],
    [["m.xml", "--reporter", "json"], "m.xml is written as JSON, not as .xml"],
    [["m.json", "--reporter", "pretty"], "m.json is written as plain text, not as .json"],
    [["m.csv", "--reporter", "junit"], "m.csv is written as JUnit XML, not as .csv"],
  ])("%j says what is written", (args, warning) => {
    const { run } = workspace({ "a.txt": "echo" });
    expect(run("a.txt", "--out", ...args)).toMatchObject({
      status: 0,
      stderr: `warning: ${warning}. --reporter takes pretty, junit, json or gradescope\n`,
    });
  });

  test.each([[["m.XML"]], [["m.json"]], [["m.log"]], [["m"]], [["m.2024"]], [["m.txt", "--reporter", "json"]]])(
    "%j needs no warning",
    (args) => expect(workspace({ "a.txt": "echo" }).run("a.txt", "--out", ...args).stderr).toBe(""),
  );
});

describe("JUnit", () => {
  function casesOf(files, ...args) {
    const { stdout } = workspace(files).run(...args, "--reporter", "junit");
    const attributesOf = (tag) => Array.from(tag.matchAll(/(\w+)="([^"]*)"/g), (match) => match.slice(1));
    return stdout.match(/<testcase .*/g).map((tag) => Object.fromEntries(attributesOf(tag)));
  }

  test("numbers the later runs of a line", () => {
    const files = { "a.txt": "repeat 2 executeScript false b.txt", "b.txt": "echo" };
    expect(casesOf(files, "a.txt", "b.txt").map(({ classname, name }) => `${classname} ${name}`)).toEqual([
      "b_txt line 1: echo",
      "b_txt line 1 (run 2): echo",
      "a_txt line 1: repeat 2 executeScript false b.txt",
      "b_txt line 1 (run 3): echo",
    ]);
  });

  test.each([
    ["a file given twice", { "a.txt": "echo" }, ["a.txt", "a.txt"], 2],
    ["an empty file given twice", { "a.txt": "" }, ["a.txt", "a.txt"], 2],
    ["files whose class names fall together", { "a.b.txt": "echo", "a_b.txt": "echo" }, ["a.b.txt", "a_b.txt"], 2],
    ["tasks", { "a.txt": "threadPool 2\nrepeat 2 executeScript true b.txt", "b.txt": "echo" }, ["a.txt"], 4],
  ])("has no two cases of one name for %s", (_, files, args, count) => {
    expect(new Set(casesOf(files, ...args).map(({ classname, name }) => `${classname} ${name}`)).size).toBe(count);
  });

  test("has no dot in a class name, where Jenkins would split it, and keeps the path as the file", () => {
    expect(casesOf({ "v1.2/us1.1.txt": "echo" }, "v1.2")).toMatchObject([
      { classname: "v1_2/us1_1_txt", file: "v1.2/us1.1.txt" },
    ]);
  });

  test("gives each case the time that it took", () => {
    const facade = "export default { wait: (ms) => new Promise((done) => setTimeout(done, Number(ms))) }";
    const files = { "f.mjs": facade, "a.txt": "echo\nwait 300\necho" };
    const { stdout } = workspace(files).run("a.txt", "--facade", "f.mjs", "--reporter", "junit");
    const [, suite, ...cases] = Array.from(stdout.matchAll(/ time="(\d+\.\d{3})"/g), ([, time]) => Number(time));
    expect(cases).toHaveLength(3);
    expect(cases[1]).toBeGreaterThan(0.29);
    // Each of the four is rounded to a millisecond.
    expect(cases[0] + cases[1] + cases[2]).toBeLessThan(suite + 0.003);
  });
});
