import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import lottery from "../../examples/variants/lottery.js";
import { loadTable } from "../../src/table/index.js";
import { gameFor } from "../../src/variants/index.js";
import { project } from "../cli/workspace.js";
import digging from "../support/digging.js";
import { cash, owns, playroom, stagedIn, transcript } from "./console.js";

const withPlugins = (plugins) => gameFor({ extends: "official", plugins });
const speedy = withPlugins({ speedDie: { fromStart: true } });
const shows = (outcome) => ({ type: "forceChance", outcome });
const LOTTERY = readFileSync("examples/variants/lottery.ts", "utf8");

test.each([
  ["en", "roll", "Move 5", "how far will the bus take you?\n1 – Move 2\n2 – Move 3\n3 – Move 5", "Reading Railroad"],
  ["it", "tira", "2", "dove ti porta l'autobus?\n1 – Avanza di 2", "Baltic Avenue"],
])("in %s, a decision is a list, answered by a label or a number", (lang, roll, answer, question, place) => {
  const screen = transcript(stagedIn(speedy, { dice: [[2, 3]] }, shows("bus")), [roll, "9", answer], lang);
  expect(screen).toContain(question);
  expect(screen.split(question).at(-1)).toContain(place);
});

test("a place is chosen by its number on the board, or by enough of its name", () => {
  const save = stagedIn(speedy, { dice: [[2, 2]] }, shows("2"));
  expect(transcript(save, ["roll", "39"], "en")).toContain("jacques moves to Boardwalk");
  const screen = transcript(save, ["roll", "", "77", "park", "park pl"], "en");
  expect(screen).toContain('"77" is not on the list.');
  expect(screen).toContain("Choose from [20 – Free Parking][37 – Park Place].");
  expect(screen).toContain("jacques moves to Park Place");
});

test("act lists a plug-in's actions, and its note is told once a turn and when it changes", () => {
  const save = stagedIn(withPlugins({ prosperity: {} }), { dice: [[4, 6]] });
  const screen = transcript(save, ["act", "0", "act", "1", "act", "roll", "end"], "en");
  expect(screen).toContain("[trade][act][roll]");
  expect(screen).toContain("1 – Vote for the single tax\n");
  expect(screen).toContain('The command "act" is not available now.');
  expect(screen.match(/single tax: \d/g)).toEqual(["single tax: 0", "single tax: 1", "single tax: 1"]);
});

function dug(save, answers) {
  const files = { "digging.ts": readFileSync("test/support/digging.ts", "utf8"), "game.json": save };
  const { play } = playroom(files, undefined, project);
  return play(["--lang", "en", "--rules", "digging.ts", "--load", "game.json"], answers).stdout;
}

test("an action is chosen by words of its label, and an ending's wording names the winner", () => {
  const save = stagedIn(digging, {}, owns(0, 37, 39));
  const screen = dug(save, ["act", "dig", "boardw"]);
  expect(screen).toContain("Enter a number from 0 to 2.");
  expect(screen).toContain("jacques strikes gold. jacques wins.");
});

test("act says why an action is refused, though it is not listed", () => {
  const save = stagedIn(digging, {}, owns(0, 39), cash(0, 39));
  const screen = dug(save, ["act", "0"]);
  expect(screen).not.toContain("[act]");
  expect(screen).toContain("1 – Dig Boardwalk – You cannot afford a spade.");
});

test("goods are on the list of a trade, and their fields are asked for", () => {
  const save = stagedIn(withPlugins({ loans: {}, rentImmunity: {} }), {}, owns(1, 39));
  const screen = transcript(save, ["trade", "1", "lots", "$100", "", "3", "2", "1", "4", "yes", "yes"], "en");
  expect(screen).toContain("Enter a number from 0 to");
  expect(screen).toContain('"2" is not on the list.');
  expect(screen).toContain(
    "offers osorio a loan of $100, to be repaid with $110 for no rent on Boardwalk (landings: 4).",
  );
  expect(screen).toContain("osorio owes jacques $110.\njacques pays no rent on Boardwalk (×4).");
});

test("a variant of one's own is saved, undone and recorded in the middle of its move, and its save needs it", () => {
  const save = stagedIn(lottery, { dice: [[4, 6]] }, { type: "placeToken", seat: 0, place: 10 }, shows("win"));
  const { cwd, play } = playroom({ "lottery.ts": LOTTERY, "game.json": save }, undefined, project);
  const options = ["--lang", "en", "--rules", "lottery.ts"];
  const first = play([...options, "--load", "game.json"], ["board", "roll", "skip", "undo", "save mid.json"]);
  expect(first.stdout).toContain("│Lotte…│");
  expect(first.stdout.match(/buy a ticket for \$10\?/g)).toHaveLength(3);
  expect(play([...options, "--load", "mid.json"], ["buy"]).stdout).toContain("jacques takes the jackpot of $110.");
  expect(play(["--load", "mid.json"])).toMatchObject({ status: 2, stderr: expect.stringContaining("lottery") });

  writeFileSync(join(cwd, "short.ts"), LOTTERY.replace('"official"', '{ extends: "official", roundLimit: 30 }'));
  const bots = [2, "bot:easy", "red", "bot:normal", "blue"];
  const { stdout } = play(["--lang", "en", "--rules", "short.ts", "--seed", "1", "--record", "game.txt"], bots);
  expect(stdout).toContain("The ticket loses.");
  expect(
    project({ "short.ts": readFileSync(join(cwd, "short.ts")), "game.txt": readFileSync(join(cwd, "game.txt")) }).run(
      "--rules",
      "short.ts",
      "game.txt",
    ).status,
  ).toBe(0);
});

test("a plug-in that throws is named, and the game is saved as it was", () => {
  const broken = LOTTERY.replace('game.ask("ticket", ["buy", "skip"])', "game.view.nothing.here");
  const save = stagedIn(lottery, { dice: [[4, 6]] }, { type: "placeToken", seat: 0, place: 10 });
  const { cwd, play } = playroom({ "lottery.ts": broken, "game.json": save }, undefined, project);
  const { status, stderr, stdout } = play(["--lang", "en", "--rules", "lottery.ts", "--load", "game.json"], ["roll"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('The plug-in "lottery" failed in steps.offer')]);
  const path = /saved in (\S+)\. To/.exec(stdout)[1];
  expect(loadTable(readFileSync(join(cwd, path), "utf8"), { game: lottery }).getState().players[0].position).toBe(10);
});
