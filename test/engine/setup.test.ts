import { expect, test } from "vitest";
import { createGame, InputError, presets, reduce } from "../../src/index.js";
import { seats, twoPlayers } from "../support/table.js";

function problemsOf(setup) {
  try {
    createGame(setup);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.problems.map(({ path, message }) => `${path}: ${message}`);
  }
  return [];
}

test("a game starts under the course rules, with the first player to throw", () => {
  const state = twoPlayers();
  expect(state.rules).toBe(presets.course);
  expect(state.phase).toEqual({ type: "roll", player: 0 });
  expect(state.bank).toEqual({ houses: 32, hotels: 12, pot: 0 });
  expect(state.players.map(({ cash, position }) => [cash, position])).toEqual([
    [1500, 0],
    [1500, 0],
  ]);
});

test("players who name no token get the colours that are left", () => {
  const { players } = createGame({
    players: [{ name: "Ana" }, { name: "Bia", token: "black" }, { name: "Caio", token: "hat" }],
  });
  expect(players.map(({ token }) => token)).toEqual(["white", "black", "hat"]);
});

test("the seed settles the shuffles, and stacked cards go on top of them", () => {
  expect(twoPlayers({ seed: 5 })).toEqual(twoPlayers({ seed: 5 }));
  const shuffled = twoPlayers({ seed: 5 }).secrets.chance;
  expect(twoPlayers({ seed: 6 }).secrets.chance).not.toEqual(shuffled);
  const rest = shuffled.filter((card) => card !== 7 && card !== 1);
  expect(twoPlayers({ seed: 5, decks: { chance: [7, 1] } }).secrets.chance).toEqual([7, 1, ...rest]);
});

test("a state shares nothing with its set-up", () => {
  const dice = [[4, 6]];
  const state = twoPlayers({ dice });
  dice[0][0] = 1;
  expect(reduce(state, { type: "roll", player: 0 }).state.players[0].position).toBe(10);
});

test.each([
  [3, 2, [3, 3]],
  ["all", 3, [10, 9, 9]],
  [4, 8, [4, 4, 4, 4, 3, 3, 3, 3]],
])("deedsDealt %s among %i players deals %j, free", (deedsDealt, count, hands) => {
  const { players, deeds } = createGame({ players: seats(count), rules: { deedsDealt } });
  expect(players.map(({ deeds }) => deeds.length)).toEqual(hands);
  expect(players.every(({ cash }) => cash === 1500)).toBe(true);
  expect(players.every((player, seat) => player.deeds.every((place) => deeds[place].owner === seat))).toBe(true);
});

test.each([
  [undefined, [": must be an object"]],
  [{}, ["players: is missing; it must be a list of 2 to 8 items"]],
  [{ players: seats(1) }, ["players: must be a list of 2 to 8 items"]],
  [
    { players: ["Ana", { name: "" }] },
    ["players[0]: must be an object", "players[1].name: must be text of 1 to 80 characters"],
  ],
  [{ players: [{ name: "Ana" }, { name: "Ana" }] }, ["players[1].name: repeats players[0].name"]],
  [{ players: seats(2).map((seat) => ({ ...seat, token: "red" })) }, ["players[1].token: repeats players[0].token"]],
  [{ players: seats(2), sede: 1 }, ['sede: is not known; did you mean "seed"?']],
  [{ players: seats(2), dice: "random" }, ['dice: must be a list of throws, or "manual"']],
  [{ players: seats(2), seed: 0.5 }, ["seed: must be a whole number"]],
  [{ players: seats(2), dice: [[1, 7]], decks: "manual" }, ["dice[0][1]: must be a whole number from 1 to 6"]],
  [{ players: seats(2), dice: [4, 3] }, ["dice[0]: must be a list of 2 items", "dice[1]: must be a list of 2 items"]],
  [
    { players: seats(2), decks: { chest: [17, 2, 2] } },
    ["decks.chest[0]: must be a card from 1 to 16", "decks.chest[2]: repeats decks.chest[1]"],
  ],
  [
    { players: seats(2), rules: { ...presets.course, salary: -1 } },
    ["salary: must be a whole number from 0 to 100000000"],
  ],
])("the bad set-up %#. names its field", (setup, problems) => {
  expect(problemsOf(setup)).toEqual(problems);
});

test.each([
  ["of the wrong shape", seats(1)],
  ["that makes no sense", [{ name: "Ana" }, { name: "Ana" }]],
])("the error for a set-up %s says that it is the set-up", (_, players) => {
  expect(() => createGame({ players })).toThrow("set-up");
});
