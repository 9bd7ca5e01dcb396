import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { simulate } from "../../src/analysis/index.js";
import { createGame, saveGame } from "../../src/index.js";
import { createTable } from "../../src/table/index.js";
import { BIN, project, workspace } from "./workspace.js";

const STUDY = ["simulate", "--rules", "official", "--bots", "easy,normal", "--games", "21", "--max-rounds", "20"];

test("results are those of the library, whatever the workers and shards", () => {
  const { cwd, run } = workspace();
  const { stdout } = run(...STUDY, "--json", "--workers", "3");
  const expected = simulate({ rules: "official", bots: ["easy", "normal"], games: 21, maxRounds: 20 });
  expect(JSON.parse(stdout)).toEqual(expected);

  for (const index of [1, 2]) {
    writeFileSync(
      join(cwd, `${index}.json`),
      run(...STUDY, "--json", "--workers", "1", "--shard", `${index}/2`).stdout,
    );
  }
  expect(run("simulate", "--merge", "2.json", "1.json", "--json").stdout).toBe(stdout);
  expect(run("simulate", "--merge", "2.json")).toMatchObject({
    status: 2,
    stderr: "error: Invalid shards: no shard has games 1 to 10, at the start\n",
  });
});

test("variants and bots in TypeScript load in workers, and what they print stays out of the JSON", () => {
  const { run } = project({
    "free.ts": `import { defineVariant, type Payment } from "monopoly-accept";
      export default defineVariant({ rules: "official", amount: (p: Payment) => (p.reason === "rent" ? 0 : p.amount) });`,
    "bot.ts": `import { type Bot, bots } from "monopoly-accept/bots";
      console.log("loaded");
      const bot: Bot = (...args) => (console.log("thinking"), bots.easy(...args));
      export default bot;`,
  });
  const { stdout, stderr } = run(...STUDY, "--games", "2", "--bots", "./bot.ts,easy", "--compare", "free.ts", "--json");
  const found = JSON.parse(stdout);
  expect(found.bots[0].name).toBe("bot.ts");
  expect(found.rentPerGame.value).toBeGreaterThan(0);
  expect(found.comparison.results.rentPerGame.value).toBe(0);
  expect(stderr).toContain("thinking");
});

test("a comparison opens with what differs, marks the clear changes, and sets the landings side by side", () => {
  const { run } = workspace({ "free.json": '{ "extends": "official", "jail": false, "roundLimit": 5 }' });
  const { stdout } = run(...STUDY, "--compare", "free.json");
  expect(stdout).toMatch(
    /\n\nWhat differs\n {2}Option +Before +After\n {2}jail +true +false\n {2}roundLimit +0 +5\n\n/,
  );
  expect(stdout).toMatch(/Rounds +[\d.]+ +5\.0 +\* -\d/);
  expect(stdout).toMatch(/Shared win +0\.0 +0\.0 +0\.0 /);
  expect(stdout).toMatch(/In jail +([\d.]+) +0\.00 +-\1\n/);
  expect(run(...STUDY, "--compare", "italian").stdout).toMatch(
    /"extends".*Landings under official.*Landings under italian/s,
  );
});

test("--from gives the chances of the players in a save", () => {
  const state = createGame({ players: [{ name: "Ana" }, { name: "Bia" }], rules: { roundLimit: 3 }, dice: "manual" });
  const { stdout } = workspace({ "game.json": saveGame(state) }).run("simulate", "--from", "game.json", "--games", "9");
  expect(stdout).toMatch(/Chances from this position\n.*\n.*\n {2}Ana \(normal\) +\d+\.\d +[\d.]+ to [\d.]+\n {2}Bia/);
});

test("--from reads what the console and the page save", () => {
  const table = createTable({ players: [{ name: "Ana" }, { name: "Bia" }], rules: { roundLimit: 3 } });
  const { stdout } = workspace({ "game.json": table.save() }).run("simulate", "--from", "game.json", "--games", "9");
  expect(stdout).toMatch(/Chances from this position\n.*\n.*\n {2}Ana \(normal\)/);
});

describe("a bot at fault", () => {
  /** It misbehaves only in some games, so a wrong seed would not show it again. */
  const botThat = (fault) => `export default (view, seat, chance, engine) => {
    if (view.turn.round === 2 && view.players[seat].position === 9) { ${fault} }
    return engine.legalActions(view, seat)[0];
  };`;
  const study = ["simulate", "--bots", "bot.mjs,easy,easy", "--games", "500", "--max-rounds", "3"];
  const replayIn = (stderr) => /npx monopoly-accept (.*)/.exec(stderr)[1].replaceAll(/['"]/g, "").split(" ");

  test.each([
    ["throw new Error('oops');", "threw Error: oops"],
    ["return { type: 'buy', player: seat };", "made the illegal move"],
  ])("is reported with a seed that shows it again: %s", (fault, message) => {
    const { run } = workspace({ "bot.mjs": botThat(fault) });
    const { status, stdout, stderr } = run(...study, "--workers", "3");
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain(message);
    expect(run(...study, "--workers", "1").stderr).toBe(stderr);
    expect(run(...replayIn(stderr)).stderr.split("\n")[0]).toBe(stderr.split("\n")[0]);
  });

  test.each([
    ["console.log(1); console.log('last words'); for (;;);", "made no move for 2 s"],
    ["console.log(1); console.log('last words'); process.exit(0);", "exited with code 0"],
  ])("is reported though its worker cannot speak: %s", (fault, message) => {
    const { cwd, run } = workspace({ "bot.mjs": botThat(fault) });
    const { status, stderr } = run(...study, "--timeout", "2");
    expect(status).toBe(1);
    expect(stderr).toContain("last words");
    const [, seed, seat] = new RegExp(`seed (\\d+), the bot in seat (\\d) ${message}.*\nThat bot is bot.mjs`).exec(
      stderr,
    );

    writeFileSync(join(cwd, "bot.mjs"), botThat("throw new Error('here');"));
    const replay = run(...replayIn(stderr));
    expect(replay.stderr).toContain(`seed ${seed}, the bot in seat ${seat} threw Error: here`);
    expect(replay.stdout).toContain(`Seat ${seat}: Player ${Number(seat) + 1}, played by bot.mjs`);
  });
});

test.skipIf(process.platform === "win32")("Ctrl-C gives the first games, marked as partial", async () => {
  const { cwd, run } = workspace({
    "bot.mjs": `let moves = 0;
      export default (view, seat, chance, engine) => {
        if (++moves === 500) console.error("under way");
        return engine.legalActions(view, seat)[0];
      };`,
  });
  const study = ["simulate", "--bots", "bot.mjs", "--max-rounds", "2", "--workers", "1", "--json"];
  const child = spawn(process.execPath, [BIN, ...study, "--games", "1000000", "--html", "page.html"], { cwd });
  child.stderr.once("data", () => child.kill("SIGINT"));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);

  const { partial, games, totals } = JSON.parse(stdout);
  expect({ status, partial }).toEqual({ status: 130, partial: true });
  expect(totals).toEqual(JSON.parse(run(...study, "--games", String(games)).stdout).totals);
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toContain("Partial results: interrupted after");
});

test.each([
  [["--bots", "easy,nromal"], 'nromal: no such bot or module; did you mean "normal"?'],
  [["--bots", "data.mjs"], "data.mjs: its default export must be a function"],
  [["--shard", "0/4"], "It must be i/n with i from 1 to n"],
  [["--from", "rules.json"], "rules.json: Invalid save"],
  [["--merge", "rules.json"], "Invalid shard rules.json: this is not the JSON of a simulation"],
  [["--merge", "rules.json", "--games", "5"], "cannot be used with option '--games <n>'"],
  [["--rules", "rules.json", "--html", "./rules.json"], "--html would overwrite ./rules.json"],
])("simulate %j is refused", (args, message) => {
  const { run } = workspace({ "data.mjs": "export default {};", "rules.json": "{}" });
  expect(run("simulate", ...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
