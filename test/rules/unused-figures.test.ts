import { expect, test } from "vitest";
import { createGame, defineRules, loadGame, presets, reduce, saveGame } from "../../src/index.js";
import { problemsOf } from "../support/problems.js";
import { seats } from "../support/table.js";

const bare = presets.course.board.map((place) => ({
  ...place,
  ...(place.kind === "street" && { houseRents: undefined, hotelRent: undefined, houseCost: undefined }),
}));
const [go, street] = presets.course.board;

test("without building, streets need no figures for buildings, and the game can be saved", () => {
  const state = createGame({ players: seats(2), rules: { building: false, board: bare } });
  expect(state.rules.board[1]).toEqual({ ...street, houseRents: [2, 2, 2, 2], hotelRent: 2, houseCost: 0 });
  expect(loadGame(saveGame(state))).toEqual(state);
});

test("with building they do, and each missing figure is told once", () => {
  expect(() => defineRules({ board: bare })).toThrow(
    [
      "Invalid rules:",
      "board[1].houseRents: is missing; it must be a list of 4 items (and 21 more like it, to board[39].houseRents)",
      "board[1].hotelRent: is missing; it must be a whole number from 0 to 100000000 (and 21 more like it, to board[39].hotelRent)",
      "board[1].houseCost: is missing; it must be a whole number from 0 to 100000000 (and 21 more like it, to board[39].houseCost)",
    ].join("\n  "),
  );
  expect(problemsOf(() => defineRules({ board: bare }))).toHaveLength(66);
});

test("one mistake in many changed places is told once", () => {
  const places = { Boardwalk: { prize: 1 }, "Park Place": { prize: 1 }, "Short Line Railroad": { prize: 1 } };
  expect(() => defineRules({ places })).toThrow(
    /^Invalid rules: places.Boardwalk.prize: .*"price"\? \(and 2 more like/,
  );
});

test("a place that becomes a street or a utility is asked only for what is used", () => {
  const places = { "Luxury Tax": { kind: "street", group: "a", price: 9, rent: 1 }, "Income Tax": { kind: "utility" } };
  expect(defineRules({ building: false, utilities: false, places }).board[4]).toMatchObject({ price: 0, rents: [0] });
  expect(problemsOf(() => defineRules({ places }))).toHaveLength(5);
});

test.each([
  ["chancePlaces", { board: [go, { kind: "chance", name: "Chance" }] }, "decks.chance[1]"],
  ["chestPlaces", { board: [go, { kind: "chest", name: "Chest" }], decks: { chest: [] } }, "board[1]"],
  ["jail", { board: [go, { kind: "goToJail", name: "Police" }] }, "board[1]"],
])("what %s needs is asked for only when a referee switches it on", (option, definition, path) => {
  const state = createGame({ players: seats(2), rules: { ...definition, [option]: false } });
  const { error } = reduce(state, { type: "changeRules", options: { [option]: true } });
  expect([error.code, error.problems[0].path]).toEqual(["invalidRules", path]);
});
