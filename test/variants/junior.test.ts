import { describe, expect, test } from "vitest";
import { junior } from "../../src/variants/index.js";
import { seats } from "../support/table.js";
import { playing } from "./support.js";

const STREETS = junior.board.flatMap(({ kind }, place) => (kind === "street" ? place : []));
const COLLECT = 6;

const start = (setup = {}, changes = {}) => playing("juniorRules", { rules: { extends: "junior", ...changes }, setup });
const withMarkers = (markers) => playing("juniorRules", { rules: { extends: "junior" }, settings: { markers } });
const cardWith = (data) =>
  junior.decks.chance.findIndex((card) => JSON.stringify(card.data) === JSON.stringify(data)) + 1;

/** The first player draws the card that has this data, and then one that just pays. */
function drawing(at, data) {
  at.stack("chance", cardWith(data), COLLECT);
  at.put(0, 0);
  at.roll(3, 0);
  return at;
}

/** Gives the second player a token's card, and their turn. */
function picking(at) {
  at.setOwn([2, 1]);
  at.put(0, 11);
  at.roll(1, 0);
  return at;
}

test("the cut in the starting cash stops at all of it", () => {
  const at = start({ players: 4 }, { startingCash: 3 });
  expect([at.cash(), at.state.phase.type, at.own()]).toEqual([[0, 0, 0, 0], "roll", []]);
});

test("a player's last coin buys a street", () => {
  const at = start();
  at.setCash(0, 1);
  at.roll(1, 0);
  expect([at.state.deeds[1].owner, at.state.phase.type]).toEqual([0, "roll"]);
});

test("whoever cannot pay does not win, even if the others have nothing", () => {
  const at = start();
  for (const seat of [0, 1, 2]) at.setCash(seat, 0);
  at.roll(1, 0);
  expect([at.told(), at.state.phase.winners]).toEqual([[["cannotPay", 0, null]], [1, 2]]);
});

describe("a card for a free street", () => {
  const withCard = (step, data) =>
    start({}, { decks: { chance: [{ text: "Hop", effect: "plugin", plugin: "juniorRules", step, data }], chest: [] } });

  test.each([
    ["freeStreet", 13, 13],
    ["freeStreet", "Nowhere", 3],
    ["freeGroup", ["purple"], 3],
  ])("%s with %j leaves the token on %i", (step, data, place) => {
    const at = withCard(step, data);
    at.roll(3, 0);
    expect([at.position(), at.state.phase.type, at.cash()[0]]).toEqual([place, "roll", 18]);
  });

  test("gives nothing to a player with no marker", () => {
    const at = drawing(withMarkers(0), "Skate Park");
    expect([at.position(), at.state.deeds[10].owner]).toEqual([10, null]);
  });

  test("is worth twice the price to bots, or costs the rent", () => {
    const at = start();
    at.give(1, [7]);
    drawing(at, ["pink", "dark blue"]);
    expect(at.choices("street").map((place) => at.score("street", place))).toEqual([-2, 4, 10, 10]);
  });
});

describe("a token's card", () => {
  const withTokens = (...tokens) => {
    const at = start({ players: tokens.length });
    const players = seats(tokens.length).map((seat, index) => ({ ...seat, token: tokens[index] }));
    return Object.assign(at, { state: at.game.createGame({ players }) });
  };

  test.each([
    ["car", 2],
    ["ship", 0],
    ["cat", 3],
    ["dog", 1],
  ])("for the %s goes to seat %i, among hat, Dog, car and boot", (token, seat) => {
    const at = drawing(withTokens("hat", "Dog", "car", "boot"), { token });
    expect(at.told()).toEqual([["pickComes", seat, null]]);
  });

  test("goes to nobody who is out, or who holds it", () => {
    const [left, holding] = [start(), start()];
    left.play("resign", { player: 2 });
    holding.setOwn([2]);
    const after = [left, holding].map((at) => drawing(at, { token: "cat" }));
    expect(after.map((at) => [at.told(), at.own()])).toEqual([
      [[], []],
      [[], [2]],
    ]);
  });

  test("is used up at its holder's turn, and offers the bank's streets", () => {
    const at = start();
    at.give(0, [1]);
    expect([picking(at).choices("pick"), at.own()]).toEqual([STREETS.slice(1), [2]]);
  });

  test("offers the others' streets when the bank has none, and pays the owner the price", () => {
    const at = start();
    at.give(1, STREETS.slice(0, 6));
    at.give(2, STREETS.slice(6));
    expect(picking(at).choices("pick")).toEqual(STREETS.slice(6));
    const before = at.cash();
    at.move("pick", 23);
    expect([at.state.deeds[23].owner, at.cash().map((cash, seat) => cash - before[seat])]).toEqual([1, [0, -5, 5]]);
  });

  test("offers nothing to a player with no marker", () => {
    const at = withMarkers(0);
    at.give(0, [1]);
    expect([picking(at).state.phase.type, at.own()]).toEqual(["roll", [2]]);
  });

  test("waits while its holder is in jail", () => {
    const at = start();
    at.act({ type: "putInJail", seat: 1 });
    expect([picking(at).choices("pick"), at.own()]).toEqual([[], [2, 1]]);
  });

  test("takes bots to the dearest street that leaves half their cash, or else the cheapest", () => {
    const at = start();
    at.setCash(1, 6);
    picking(at);
    expect([1, 13, 19, 23].map((place) => at.score("pick", place))).toEqual([1, 3, -4, -5]);
  });

  test("is held by players alone, says the invariant", () => {
    const at = start();
    expect(at.holds("pickersArePlayers", at.withOwn([3]))).toBe(false);
  });
});

test("a prisoner's last coin pays the fine, and their card is kept", () => {
  const at = start();
  at.act({ type: "putInJail", seat: 1 });
  at.act({ type: "giveJailCard", seat: 1, deck: "chance" });
  at.setCash(1, 1);
  at.put(0, 11);
  at.roll(1, 0);
  at.roll(6, 0);
  expect(at.state.players[1]).toMatchObject({ cash: 0, position: 12, jailCards: [{ deck: "chance" }] });
});
