import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BIN, project, workspace } from "./workspace.js";

const DRAFT = readFileSync("examples/variants/no-trading-in-jail.draft.ts", "utf8");
const MENDED = readFileSync("examples/variants/no-trading-in-jail.ts", "utf8");
const variant = (fields) => `import { defineVariant } from "monopoly-accept";
  const game = defineVariant();
  export default { ...game, ${fields} };`;
const HOPELESS = variant('invariants: [{ name: "never", state: () => "no \\u001b[2J" }]');

test("says what held and what the games reached, and writes nothing", () => {
  const { cwd, run } = workspace();
  const { status, stdout, stderr } = run("check", "--runs", "1", "--seed", "3");
  expect([status, stderr, readdirSync(cwd)]).toEqual([0, "", []]);
  expect(stdout).toMatch(/^These held:\n {2}cashIsSound\n.*\d+ {2}hotels built\n.* in 1 game \(seed 3\)\.\n$/s);
  expect(stdout).not.toContain("warning");
});

test("a counterexample fails under the faulty variant, and passes under the mended one", () => {
  const { cwd, run } = project({ "variant.ts": DRAFT });
  expect(run("check", "--rules", "variant.ts", "--out", "found/hole.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("  npx monopoly-accept run found/hole.txt --rules variant.ts\n"),
  });
  const again = () => run("run", "found/hole.txt", "--rules", "variant.ts");
  expect(again()).toMatchObject({ status: 1, stdout: expect.stringContaining("prisonersDoNotTrade is broken") });
  expect(readFileSync(join(cwd, "found/hole.txt"), "utf8")).toContain("\n# Run it with --rules variant.ts. It passes");
  expect(run("run", "found/hole.txt", "--rules", "official")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("has no invariant prisonersDoNotTrade"),
  });
  writeFileSync(join(cwd, "variant.ts"), MENDED);
  expect(again().status).toBe(0);
  expect(run("check", "--rules", "variant.ts")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("  prisonersDoNotTrade\n"),
  });
});

test("the default file replaces an earlier counterexample, and nothing else", () => {
  const { cwd, run } = project({ "v.mjs": HOPELESS, "counterexample.txt": "mine", "counterexample-2.txt/a": "" });
  for (let time = 0; time < 2; time++) {
    expect(run("check", "--rules", "v.mjs").stdout).toContain("Written to counterexample-3.txt");
  }
  expect(readFileSync(join(cwd, "counterexample.txt"), "utf8")).toBe("mine");
});

test("a counterexample that cannot be written is still shown, with control codes spelled out", () => {
  const { status, stdout, stderr } = project({ "v.mjs": HOPELESS }).run("check", "--rules", "v.mjs", "--out", ".");
  expect([status, stderr]).toEqual([2, expect.stringContaining("Cannot write")]);
  expect(stdout).toMatch(/no \\u001b\[2J\n\ncreateGame/);
});

test("a file in the way that cannot be read is left alone, and loses no counterexample", () => {
  const { cwd, run } = project({ "v.mjs": HOPELESS, "counterexample.txt": "" });
  // A hole, which takes no room, and is too long for Node to read.
  truncateSync(join(cwd, "counterexample.txt"), 2 ** 29);
  expect(run("check", "--rules", "v.mjs").stdout).toContain("Written to counterexample-2.txt");
});

/**
 * Runs a check until its variant calls `hang()`, and then presses Ctrl+C, which npx passes on a second time. It hangs in
 * the middle of a write to each stream, where the signal may also find a variant's logging or the progress bar.
 */
async function interrupted(fields) {
  const hang = `import { writeSync } from "node:fs";
    function hang() {
      process.stdout._write = () => console.error("hanging");
      process.stderr._write = () => { writeSync(2, "hanging\\n"); for (;;); };
      console.log("never written");
    }
    let count = 0;`;
  const { cwd, run } = project({ "v.mjs": `${hang}\n${variant(fields)}` });
  const child = spawn(process.execPath, [BIN, "check", "--rules", "v.mjs"], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await once(child.stderr, "data");
  child.kill("SIGINT");
  setTimeout(() => child.kill("SIGINT"), 1);
  const [status] = await once(child, "close");
  return { status, output, cwd, run };
}

test("Ctrl+C before any failure says how far the check came, even from an endless loop", async () => {
  const { status, output, cwd } = await interrupted(
    "createGame: (setup) => (++count > 3 ? hang() : game.createGame(setup))",
  );
  expect([status, output]).toEqual([
    130,
    "hanging\nInterrupted after 3 of 100 games, which broke no invariant (seed 0).\n",
  ]);
  expect(readdirSync(cwd)).not.toContain("counterexample.txt");
});

test("Ctrl+C while shrinking writes the best game so far", async () => {
  const { status, output, run } = await interrupted(`
    createGame: (setup) => (count > 0 && ++count === 4 ? hang() : game.createGame(setup)),
    invariants: [{ name: "nobodyBuys", step: ({ action }) => action.type !== "buy" || !(count ||= 1) }]`);
  expect([status, output]).toEqual([
    130,
    expect.stringMatching(/nobodyBuys is broken.*Shrinking was interrupted.*Written/s),
  ]);
  expect(run("run", "counterexample.txt", "--rules", "v.mjs").stdout).toContain("nobodyBuys is broken");
});

test("does not offer to run a script that cannot show the fault", () => {
  const mutating = variant("reduce: (state, action) => ((state.memo = 1), game.reduce(state, action))");
  const { status, stdout } = project({ "v.mjs": mutating }).run("check", "--rules", "v.mjs");
  expect(status).toBe(1);
  expect(stdout).toMatch(/inputIsNeverChanged.*cannot show this fault.*run this check again/s);
  expect(stdout).not.toContain("npx");
});

test("a game that cannot be written as commands is listed in the file", () => {
  const cheering = variant(`reduce(state, action) {
    const result = game.reduce(state, action);
    return result.ok ? { ...result, events: [...result.events, { type: "cheer" }] } : result;
  }, invariants: [{ name: "nobodyThrows", step: ({ action }) => action.type !== "roll" }]`);
  const { cwd, run } = project({ "v.mjs": cheering });
  expect(run("check", "--rules", "v.mjs")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /warning: The game could not be written as a script, so its moves are listed.*That file has no commands/s,
    ),
  });
  expect(readFileSync(join(cwd, "counterexample.txt"), "utf8")).toContain('# {"type":"roll"');
});

test("warns of games that do not end", () => {
  const { run } = workspace({ "rich.json": '{ "salary": 5000 }' });
  expect(run("check", "--rules", "rich.json", "--runs", "1")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("warning: Games may never end"),
  });
});

test("--no-staging plays from the real start", () => {
  const unstaged = variant(`reduce(state, action) {
    if (action.type === "setDeeds") throw new Error("staged");
    return game.reduce(state, action);
  }`);
  const { run } = project({ "v.mjs": unstaged });
  const check = (...more) => run("check", "--rules", "v.mjs", "--runs", "5", ...more).status;
  expect([check(), check("--no-staging")]).toEqual([1, 0]);
});

test.each([
  ["--runs 0", "1 or more"],
  ["--seed 1.5", "integer"],
  ["--rules oficial", 'did you mean "official"'],
  ["r.json", "did you mean --rules r.json?"],
  ["--rules r.json --out ./r.json", "would overwrite"],
  ["--rules v.mjs", "v.mjs could not be played: Error: Oops"],
  ["--reporter json", "unknown option"],
])("%s exits 2 with one line", (options, message) => {
  const { run } = project({ "r.json": "{}", "v.mjs": variant('createGame() { throw new Error("Oops"); }') });
  const { status, stderr } = run("check", ...options.split(" "));
  expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
});
