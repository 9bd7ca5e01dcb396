import { expect, test } from "vitest";
import { table } from "../support/table.js";

const PURPLE = [1, 3];

test("a group can be staged from bare to hotels at once, out of the bank's stock", () => {
  const game = table();
  game.act({
    type: "setDeeds",
    deeds: [
      { place: 1, owner: 0, houses: 4 },
      { place: 3, owner: 0, hotel: true },
    ],
  });
  expect(game.state.bank).toEqual({ houses: 28, hotels: 11, pot: 0 });
  expect(game.cash()).toEqual([1500, 1500]);
  game.give(null, PURPLE, { houses: 0, hotel: false });
  expect(game.state.bank).toEqual({ houses: 32, hotels: 12, pot: 0 });
});

test.each([
  ["a place with no deed", [{ place: 2, owner: 0 }], { code: "notADeed", place: 2 }],
  ["an empty seat", [{ place: 1, owner: 5 }], { code: "noSuchPlayer", seat: 5 }],
  ["a mortgage with no owner", [{ place: 6, mortgaged: true }], { code: "unowned", place: 6 }],
  ["a house on a railroad", [{ place: 5, owner: 0, houses: 1 }], { code: "notAStreet", place: 5 }],
  ["a house on part of a group", [{ place: 6, owner: 0, houses: 1 }], { code: "groupIncomplete", place: 8 }],
  ["a house on a mortgage", [{ place: 1, houses: 1, mortgaged: true }], { code: "isMortgaged", place: 1 }],
  ["uneven houses", [{ place: 1, houses: 2 }], { code: "unevenBuilding", place: 3 }],
  ["a fifth house", [{ place: 1, houses: 5 }], { code: "fullyBuilt", place: 1 }],
  ["a house beside a hotel", [{ place: 1, houses: 1, hotel: true }], { code: "fullyBuilt", place: 1 }],
  [
    "more than the stock",
    PURPLE.map((place) => ({ place, houses: 3 })),
    { code: "outOfStock", building: "house", needed: 6, stock: 5 },
  ],
])("staging %s is refused", (_, deeds, error) => {
  const game = table({ rules: { houses: 5 } });
  game.give(0, PURPLE);
  expect(game.refused({ type: "setDeeds", deeds })).toEqual(error);
});

test("handing out the deed on offer closes the offer, and any other leaves it open", () => {
  const game = table();
  game.roll(1, 2);
  game.give(1, [1]);
  expect(game.state.phase).toEqual({ type: "purchase", player: 0, place: 3 });
  game.give(1, [3]);
  expect(game.state.phase).toEqual({ type: "roll", player: 1 });
});

test("cash cannot be taken below zero", () => {
  expect(table().refused({ type: "giveCash", seat: 0, amount: -1501 })).toEqual({
    code: "notEnoughCash",
    seat: 0,
    needed: 1501,
    cash: 1500,
  });
});

test("a player jailed before throwing plays the turn as a prisoner", () => {
  const game = table();
  game.act({ type: "putInJail", seat: 0, turns: 2 });
  game.roll(4, 6);
  expect(game.state.players[0]).toMatchObject({ position: 20, cash: 1450, inJail: false });
});

test("a player jailed after doubles loses the extra throw", () => {
  const game = table();
  game.roll(5, 5);
  game.act({ type: "putInJail", seat: 0 });
  expect(game.state.phase).toEqual({ type: "roll", player: 1 });
});

test("placing a token frees a prisoner, and nothing happens on the place", () => {
  const game = table();
  game.act({ type: "putInJail", seat: 0 });
  game.put(0, 4);
  expect(game.state.players[0]).toMatchObject({ position: 4, cash: 1500, inJail: false });
  game.roll(3, 3);
  expect(game.state.phase).toEqual({ type: "roll", player: 0 });
});

test("tokens and turns are not staged in mid-move, nor holdings in mid-auction", () => {
  const game = table({ rules: "official" });
  game.roll(1, 2);
  expect(game.refused({ type: "setTurn", seat: 1 })).toEqual({ code: "wrongPhase", phase: "purchase" });
  game.play("decline");
  expect(game.refused({ type: "giveCash", seat: 0, amount: -5 })).toEqual({ code: "wrongPhase", phase: "auction" });
});

test("a jail card that is held is neither dealt again nor stacked", () => {
  const game = table();
  game.act({ type: "giveJailCard", seat: 1, deck: "chest" });
  expect(game.state.players[1].jailCards).toEqual([{ deck: "chest", card: 6 }]);
  expect(game.refused({ type: "giveJailCard", seat: 0, deck: "chest" })).toEqual({
    code: "noJailCard",
    seat: null,
    deck: "chest",
  });
  expect(game.refused({ type: "stackDeck", deck: "chest", cards: [1, 6] })).toEqual({
    code: "cardIsHeld",
    seat: 1,
    deck: "chest",
    card: 6,
  });
});

test("no event gives away queued dice or the order of a deck", () => {
  const game = table();
  const { chance } = game.state.secrets;
  expect(game.act({ type: "shuffleDeck", deck: "chance" })).toEqual([]);
  expect(game.state.secrets.chance).not.toEqual(chance);
  expect(game.stack("chance", 3)).toEqual([]);
  expect(game.act({ type: "queueDice", throws: [[1, 2]] })).toEqual([]);
});

test("a change of rules keeps the board, the decks and what is built", () => {
  const game = table();
  game.give(0, PURPLE, { houses: 4 });
  const change = (options) => ({ type: "changeRules", options });
  expect(game.refused(change({ houses: 7 }))).toEqual({ code: "outOfStock", building: "house", needed: 8, stock: 7 });
  expect(game.refused(change({ housesPerHotel: 3 }))).toEqual({ code: "fullyBuilt", place: 1 });
  expect(game.refused(change({ board: [] }))).toEqual({ code: "malformedAction", field: "options" });
  expect(game.refused(change({ salry: 1 })).problems).toEqual([
    { path: "salry", message: 'is not known; did you mean "salary"?' },
  ]);
  game.act(change({ houses: 10, hotels: "unlimited" }));
  expect(game.state.bank).toEqual({ houses: 2, hotels: null, pot: 0 });
});
