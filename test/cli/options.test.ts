import { expect, test } from "vitest";
import { createGame, saveGame } from "../../src/index.js";
import { workspace } from "./workspace.js";

const FILES = {
  "a.txt": "echo",
  "f.mjs": "export default { act() {} };",
  "same.json": '{ "extends": "official" }',
  "heir.json": '{ "extends": "./same.json" }',
  "save.json": saveGame(createGame({ players: [{ name: "Ana" }, { name: "Bia" }], rules: "official" })),
};
const run = (words) => workspace(FILES).run(...words.split(" "));

test.each([
  ["a.txt --rules official --rules course", "--rules was given more than once; using the last, course"],
  ["a.txt --facade g.mjs --facade=f.mjs", "--facade was given more than once; using the last, f.mjs"],
  ["check --runs 1 --seed 1 --seed 2 --seed 3", "--seed was given more than once; using the last, 3"],
  ["odds --jail stay --jail leave", "--jail was given more than once; using the last, leave"],
  ["generate --count 2 --count 1", "--count was given more than once; using the last, 1"],
  ["simulate --games 1 --bots hard --bots easy", "--bots was given more than once; using the last, easy"],
  ["play --bot 2=hard --bot 2=easy", "--bot names player 2 more than once; using the last, easy"],
  ["play --load save.json --seed 1", "--seed is ignored with --load"],
  ["play --load save.json --rules course", "--rules is ignored with --load: the save holds other rules"],
  ["odds --html odds.pdf", "odds.pdf is written as HTML, not as .pdf"],
  ["check --runs 1 --out found.json", "found.json is written as a script, not as .json"],
  ["play --record game.json", "game.json is written as a script, not as .json"],
  ["a.txt --timeout 1", "--timeout is ignored without --facade or --facade-cmd"],
  ["simulate --replay 1 --max-rounds 1 --seed 2", "--seed is ignored with --replay"],
  ["simulate --replay 1 --max-rounds 1 --games 2", "--games is ignored with --replay"],
  ["simulate --replay 1 --max-rounds 1 --timeout 2", "--timeout is ignored with --replay"],
])("%s works, with a warning", (words, warning) => {
  expect(run(words)).toMatchObject({ status: 0, stderr: `warning: ${warning}\n` });
});

test.each([
  "a.txt --bail --bail --seed 1 --seed 1",
  "a.txt --facade f.mjs --timeout 9",
  "play --bot 1=easy --bot 2=hard",
  "play --load save.json",
  "play --load save.json --rules same.json",
])("%s loses nothing, and has no warning", (words) => {
  expect(run(words)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["simulate --merge x.json --merge y.json --workers 2", /^warning: --workers is ignored with --merge\nerror: x\.json/],
  ["serve --origin http://a.test --origin http://b.test --port 0 --data a.txt", /^error: [^\n]*\n$/],
])("%s is not warned of for repeating an option", (words, stderr) => {
  expect(run(words).stderr).toMatch(stderr);
});

test.each([
  ["check --runs", Number.MAX_SAFE_INTEGER],
  ["check --seed", Number.MAX_SAFE_INTEGER],
  ["generate --count", 1000],
  ["simulate --games", 1_000_000_000],
  ["simulate --max-rounds", 100_000],
  ["simulate --workers", 512],
  ["simulate --replay", Number.MAX_SAFE_INTEGER],
  ["simulate --timeout", 86_400],
  ["play --delay", 60_000],
  ["serve --port", 65_535],
])("%s tells its limit, however far past it", (words, limit) => {
  for (const value of [BigInt(limit) + 1n, "9".repeat(400)]) {
    const stderr = expect.stringMatching(new RegExp(`It must be .*(at most|to) ${limit}\\.`));
    expect(run(`${words} ${value}`)).toMatchObject({ status: 2, stderr });
  }
});

test.each(["a.txt --out", "check --out", "odds --html", "simulate --html"])(
  "%s does not write over a file that the rules extend",
  (words) => {
    const stderr = expect.stringContaining("would overwrite same.json");
    expect(run(`${words} same.json --rules heir.json`)).toMatchObject({ status: 2, stderr });
  },
);
