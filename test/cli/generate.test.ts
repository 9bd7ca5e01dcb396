import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./workspace.js";

const filesIn = (...path) =>
  Object.fromEntries(readdirSync(join(...path)).map((name) => [name, readFileSync(join(...path, name), "utf8")]));

test("a fresh seed is printed, and writes the same files again", () => {
  const { cwd, run } = workspace();
  const options = ["generate", "--stories", "1-4", "--count", "2"];
  const seedOf = ({ stdout }) => /\(seed (\d+)\)/.exec(stdout)[1];
  const seed = seedOf(run(...options));
  expect(run(...options, "--seed", seed, "--out", "again").status).toBe(0);
  expect(Object.keys(filesIn(cwd, "again"))).toEqual([`seed${seed}-01.txt`, `seed${seed}-02.txt`]);
  expect(filesIn(cwd, "again")).toEqual(filesIn(cwd, "generated-scripts"));
  expect(seedOf(run(...options))).not.toBe(seed);
  expect(run("generated-scripts")).toMatchObject({ status: 0, stdout: expect.stringMatching(/ 0 failed\n$/) });
});

test("with --rules, it says how to run what it wrote", () => {
  const { run } = workspace({ "my rules.json": '{ "extends": "official", "salary": 400 }' });
  const { stdout } = run("generate", "--rules", "my rules.json", "--count", "1", "--seed", "3", "--out", "a/b");
  expect(stdout).toMatch(/^Wrote 1 script to a\/b \(seed 3\).*\n {2}npx monopoly-accept run a\/b --rules .my rules/);
  expect(run("a/b", "--rules", "my rules.json").status).toBe(0);
});

test("a file that differs is never replaced, and then nothing is written", () => {
  const { cwd, run } = workspace();
  const generate = (count) => run("generate", "--stories", "1", "--seed", "7", "--out", ".", "--count", count);
  expect([generate("1").status, generate("2").status]).toEqual([0, 0]);
  writeFileSync(join(cwd, "seed7-02.txt"), "mine");
  expect(generate("3")).toMatchObject({ status: 2, stderr: expect.stringContaining("seed7-02.txt exists") });
  expect(filesIn(cwd)).toEqual({ "seed7-01.txt": expect.any(String), "seed7-02.txt": "mine" });
});

test.each([
  ["--stories 13", "within 1-12"],
  ["--stories 7-5", "within 1-12"],
  ["--stories 0-4", "within 1-12"],
  ["--stories 4 --rules official", "cannot be used with"],
  ["--count 0", "1 or more"],
  ["--count 5000", "at most 1000"],
  ["--seed x", "integer"],
  ["--out a.txt", "a.txt is a file"],
  ["--out a.txt/b --count 1", "Cannot write"],
  ["--rules oficial", 'did you mean "official"'],
])("%s is bad usage", (options, message) => {
  const { cwd, run } = workspace({ "a.txt": "mine" });
  expect(run("generate", ...options.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(filesIn(cwd)).toEqual({ "a.txt": "mine" });
});
