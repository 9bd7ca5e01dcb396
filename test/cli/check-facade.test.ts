import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, workspace } from "./workspace.js";

/** A module with our facade's commands, and this code before each. It may return an answer of its own. */
const facade = (code = "") => `import { createFacade } from "monopoly-accept/facade";
  const ours = createFacade();
  const run = (name, args) => {
    ${code}
    return ours.call(name, args);
  };
  export default Object.fromEntries(ours.commands.map(({ name }) => [name, (...args) => run(name, args.map(String))]));`;

const TWO_FAULTS = facade(`console.log("chatter");
  if (name === "getPlayerToken") return "\\u001b[2J" + ours.call(name, args);
  if (name === "rollDice" && args.includes("7")) return;`);

test("a right facade passes, and nothing is written", () => {
  const { cwd, run } = project({ "f.mjs": facade() });
  expect(run("check", "--facade", "f.mjs", "--stories", "1-4", "--runs", "3")).toMatchObject({
    status: 0,
    stdout: "No difference in 3 games of stories 1-4 (seed 0).\n",
    stderr: "",
  });
  expect(readdirSync(cwd).sort()).toEqual(["f.mjs", "node_modules"]);
});

test("each fault gets a script that fails on that facade and passes on ours, and spares the user's files", () => {
  const { cwd, run } = project({ "f.mjs": TWO_FAULTS, "found/a-2.txt": "mine" });
  const check = () => run("check", "--facade", "f.mjs", "--stories", "2", "--runs", "8", "--out", "found/a.txt");
  const { status, stdout, stderr } = check();
  expect([status, stderr]).toEqual([1, ""]);
  expect(stdout).toMatch(
    /2 differences in 8 games.*\n {2}1\. getPlayerToken gives a wrong answer, in 8 games: found.a\.txt\n/,
  );
  expect(stdout).toContain("  npx monopoly-accept run found/a.txt --facade f.mjs\n");
  expect(stdout).not.toContain("\u001b");
  expect(check().stdout).toBe(stdout);
  expect(readdirSync(join(cwd, "found")).sort()).toEqual(["a-2.txt", "a-3.txt", "a.txt"]);
  expect(readFileSync(join(cwd, "found/a-2.txt"), "utf8")).toBe("mine");
  for (const script of ["found/a.txt", "found/a-3.txt"]) {
    expect([run(script, "--facade", "f.mjs").status, run(script).status]).toEqual([1, 0]);
  }
});

test.each([
  ["exits", "process.exit(3)", "exited with code 3"],
  ["hangs", "for (;;);", "did not answer within 1 s"],
])("it outlives a facade that %s", (_, code, reason) => {
  const { run } = project({ "f.mjs": facade(`if (name === "getPlayerDeeds") ${code}`) });
  const { status, stdout } = run("check", "--facade", "f.mjs", "--stories", "1", "--runs", "3", "--timeout", "1");
  expect(status).toBe(1);
  expect(stdout).toContain(reason);
  expect(stdout).toContain(
    "1 difference in 3 games of stories 1-1 (seed 0):\n  1. getPlayerDeeds hangs or ends the program",
  );
});

test("--facade-cmd is checked too, and each method that it lacks is told once", () => {
  const { run } = workspace({
    "f.mjs": `import { createInterface } from "node:readline";
      for await (const line of createInterface({ input: process.stdin }))
        console.log(JSON.stringify({ id: JSON.parse(line).id, commands: ["quitGame"] }));`,
  });
  const { status, stdout } = run("check", "--facade-cmd", "node f.mjs", "--runs", "5");
  expect(status).toBe(1);
  expect(stdout).toMatch(/1 difference .*\n {2}1\. createGame is missing.*--facade-cmd .node f\.mjs.\n$/s);
});

test.each([
  [["--stories", "1-4"], "--stories needs --facade"],
  [["--facade", "f.mjs", "--rules", "official"], "cannot be used with option '--facade"],
  [["--facade", "f.mjs", "--no-staging"], "cannot be used with option '--facade"],
  [["--facade", "f.mjs", "--stories", "13"], "within 1-12"],
  [["--facade", "f.mjs", "--out", "f.mjs"], "--out would overwrite f.mjs"],
  [["--facade", "none.mjs"], "none.mjs"],
  [["Facade.java"], "did you mean --facade Facade.java?"],
])("%j is bad usage", (args, message) => {
  const { status, stderr } = workspace({ "f.mjs": "export const one = () => 1;" }).run("check", ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
