import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defineRules, defineVariant, loadGame, loadRules, presets, saveGame } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { firstViolation } from "../../src/kit/violation.js";
import { randomSteps } from "../support/random-play.js";
import { table } from "../support/table.js";

const engine = defineVariant();

/** Plays at random, checking every step and a save of every 25th. Gives the last state and the kinds of event seen. */
function playSoundly(game, length) {
  const steps = randomSteps(game, length);
  for (const [index, step] of steps.entries()) {
    expect(firstViolation(engine.invariants, step.after, step)).toBeUndefined();
    if (index % 25 === 0) expect(loadGame(saveGame(step.after))).toEqual(step.after);
  }
  return { end: steps.at(-1).after, seen: steps.flatMap(({ events }) => events.map(({ type }) => type)) };
}

function boardOfLength(length) {
  const chance = new Chance(length);
  const pool = presets.official.board.filter(({ kind }) => !["go", "jail", "chest"].includes(kind));
  const drawn = Array.from({ length: length - 3 }, (_, index) => ({ ...chance.pick(pool), name: `Place ${index}` }));
  const [go, street] = presets.official.board;
  return [go, street, { kind: "jail", name: "Jail" }, ...drawn];
}

const cards = [
  { text: "Home", effect: "advance", to: 0 },
  { text: "Far back", effect: "move", steps: -50 },
  { text: "Far on", effect: "move", steps: 399 },
  { text: "Treat", effect: "payEach", amount: 90 },
  { text: "Jail", effect: "goToJail" },
  { text: "Free", effect: "jailCard" },
];

test.each([3, 7, 11, 41, 399])("a board of %i places plays soundly under every preset's options", (length) => {
  for (const [seed, preset] of Object.keys(presets).entries()) {
    const rules = defineRules({ extends: preset, board: boardOfLength(length), decks: { chance: cards } });
    expect(playSoundly({ rules, players: 2 + 2 * seed, seed }, 150).seen).toContain("moved");
  }
});

test("a throw that laps a tiny board pays a salary for each lap, and with no jail doubles have no limit", () => {
  const game = table({ rules: { board: [presets.course.board[0], { kind: "blank", name: "Field" }] } });
  for (let count = 0; count < 3; count++) game.roll(2, 2);
  game.roll(2, 3);
  expect(game.state.players[0]).toMatchObject({ position: 1, cash: 1500 + 8 * 200, inJail: false });
});

const harbour = loadRules(readFileSync("examples/boards/harbour.json", "utf8"));

test("the worked board charges what it says", () => {
  const game = table({ rules: harbour });
  game.give(1, [4, 9]);
  game.stack("chance", 2);
  game.roll(1, 1);
  expect(game.state.players[0].position).toBe(4);
  expect(game.cash()).toEqual([480, 720]);
});

test("the worked board plays to its end", () => {
  const games = [1, 2, 3, 4, 5].map((seed) => playSoundly({ rules: harbour, players: 3, seed }, 5000));
  expect(games.map(({ end }) => end.phase.type)).toEqual(Array(5).fill("over"));
  expect(games.flatMap(({ seen }) => seen)).toEqual(
    expect.arrayContaining(["cardDrawn", "jailed", "buildingsChanged"]),
  );
});
