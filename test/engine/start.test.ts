import { expect, test } from "vitest";
import { createGame } from "../../src/index.js";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { seats, table } from "../support/table.js";

const rules = { throwForStart: true };
const starts = Array.from({ length: 600 }, (_, seed) => createGame({ players: seats(3), rules, seed }));
const sumOf = ({ dice }) => dice[0] + dice[1];

test("the highest throw starts, and only those who tie for it throw again", () => {
  for (const { turn, phase } of starts) {
    let [left, throws] = [[0, 1, 2], turn.start.throws];
    while (left.length > 1) {
      const round = throws.slice(0, left.length);
      expect(round.map(({ player }) => player)).toEqual(left);
      throws = throws.slice(left.length);
      left = round.filter((each) => sumOf(each) === Math.max(...round.map(sumOf))).map(({ player }) => player);
    }
    expect([throws, turn.start.player, turn.player, phase]).toEqual([
      [],
      left[0],
      left[0],
      { type: "roll", player: left[0] },
    ]);
  }
  expect(starts.some(({ turn }) => turn.start.throws.length > 3)).toBe(true);
  for (const seat of [0, 1, 2]) expect(starts.filter(({ turn }) => turn.player === seat).length).toBeGreaterThan(160);
});

test("queued dice are kept for the game itself", () => {
  expect(createGame({ players: seats(2), rules, dice: [[1, 2]] }).secrets.dice).toEqual([[1, 2]]);
});

test("prompts tell the throws until the first move", () => {
  const game = table({ rules, seed: 2 });
  const [ana, bia] = game.state.turn.start.throws.map(sumOf);
  const notes = () => new UserInterfaceConnector(game.state).prompt(0).notes;
  expect(notes()).toEqual([`Throws for the start: Ana ${ana}, Bia ${bia}. ${ana > bia ? "Ana" : "Bia"} starts.`]);
  game.roll(4, 6);
  expect(notes()).toEqual([]);
});

test("the throws after a tie are told apart", () => {
  const tied = starts.find(({ turn }) => turn.start.throws.length === 5);
  expect(new UserInterfaceConnector(tied).prompt(0).notes[0]).toMatch(
    /: Ana \d+, Bia \d+, Caio \d+; \w+ \d+, \w+ \d+\. /,
  );
});

test.each([0, 1, 2])("with seat %i first, each round begins there, or after it once that player is out", (first) => {
  const game = table({ players: 3, first, rules: { throwForStart: true, chancePlaces: false } });
  const turns = () =>
    [1, 2, 3].map(() => {
      game.put(game.state.turn.player, 0);
      game.roll(4, 6);
      return [(game.state.turn.player - first + 3) % 3, game.state.turn.round];
    });
  expect(turns()).toEqual([
    [1, 1],
    [2, 1],
    [0, 2],
  ]);
  game.play("resign");
  expect(turns()).toEqual([
    [2, 2],
    [1, 3],
    [2, 3],
  ]);
});

test("a first seat that nobody has, or too many players for the rules, is refused", () => {
  expect(() => createGame({ players: seats(2), first: 2 })).toThrow("first: must be a whole number from 0 to 1");
  expect(() => createGame({ players: seats(4), rules: { maxPlayers: 3 } })).toThrow("at most 3 players, not 4");
  expect(createGame({ players: seats(3), rules: { maxPlayers: 3 } }).players).toHaveLength(3);
});
