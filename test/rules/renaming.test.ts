import { expect, test } from "vitest";
import { createGame, defineRules, describeCard, presets } from "../../src/index.js";
import { seats, table } from "../support/table.js";

const renaming = (names, more = {}) =>
  defineRules({
    extends: "official",
    places: Object.fromEntries(Object.entries(names).map(([old, name]) => [old, { name }])),
    ...more,
  });

// prettier-ignore
test.each([
  ["Boardwalk", "Mayfair", 13, "Mayfair", "Take A Walk On The Mayfair - Advance Token To Mayfair"],
  ["Illinois Avenue", "$& Square", 2, "$& Square", "Advance To - $& Square"],
  ["St. Charles Place", "Pall Mall", 3, "Pall Mall", "Advance To Pall Mall - If you pass Go, Collect $200"],
  ["Reading Railroad", "Overground", 12, "Overground", "Take A Ride On The Overground - If You Pass Go Collect $200"],
  ["Go", "Start", 1, 0, "Advance To Start - Collect $200"],
  ["Boardwalk", "Park Place", 13, 39, "Take A Walk On The Park Place - Advance Token To Park Place"],
])("when %s becomes %s, Chance %i follows, and no other", (old, name, number, to, text) => {
  const { chance } = presets.official.decks;
  expect(renaming({ [old]: name }).decks.chance).toEqual(chance.with(number - 1, { ...chance[number - 1], to, text }));
});

test("the card takes its player to the renamed place", () => {
  const game = table({ rules: renaming({ Boardwalk: "Mayfair" }) });
  game.stack("chance", 13);
  game.roll(3, 4);
  expect(game.state.phase).toEqual({ type: "purchase", player: 0, place: 39 });
});

test.each([
  ["Go back to Go", 0, "Go back to Start"],
  ["Stroll to Boardwalk, not Boardwalks", "Boardwalk", "Stroll to Boardwalk East, not Boardwalks"],
  ["Stroll to Boardwalk East", 39, "Stroll to Boardwalk East"],
  ["Stroll to Boardwalk East", "Boardwalk East", "Stroll to Boardwalk East"],
])("a card of one's own, %j to %j, reads %j", (text, to, expected) => {
  const extraCards = { chest: [{ text, effect: "advance", to }] };
  expect(renaming({ Go: "Start", Boardwalk: "Boardwalk East" }, { extraCards }).decks.chest.at(-1).text).toBe(expected);
});

test("a name that moves to another place takes its cards along", () => {
  expect(renaming({ Boardwalk: "Park Place", "Park Place": "Boardwalk" }).decks).toEqual(presets.official.decks);
});

test("a card that has followed its place is still translated", () => {
  const game = createGame({ players: seats(2), rules: renaming({ Boardwalk: "Mayfair" }) });
  expect(describeCard({ deck: "chance", card: 13 }, game, "pt-BR")).toBe(
    "Dê um passeio no calçadão: avance até Mayfair",
  );
});
