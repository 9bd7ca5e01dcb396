import { describe, expect, it } from "vitest";
import { bots } from "../../src/bots/index.js";
import { checkAction, currentPlayer, legalActions, viewOf } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { table } from "../support/table.js";

const { easy, normal, hard } = bots;
const [BALTIC, READING, VISITING, ST_JAMES, TENNESSEE, NEW_YORK, BOARDWALK] = [3, 5, 10, 16, 18, 19, 39];
const ORANGES = [ST_JAMES, TENNESSEE, NEW_YORK];

const official = (options = {}) => table({ players: 3, rules: { extends: "official", ...options } });

const choice = (bot, { state }, seed = 0) =>
  bot(viewOf(state), currentPlayer(state), new Chance(seed), { checkAction, legalActions });

/** Lets a bot play every seat for as long as the phase stays the same, and gives its moves. */
function playPhase(bot, game) {
  const moves = [];
  for (const { type } = game.state.phase; game.state.phase.type === type; game.act(moves.at(-1))) {
    moves.push(choice(bot, game));
  }
  return moves;
}

/** Seat 0 has thrown, and stands where nothing happens. */
function atEndOfTurn(cash, options) {
  const game = official(options);
  game.roll(4, 6);
  game.setCash(0, cash);
  return game;
}

/** A bot's answer, in seat 1, to an offer from seat 0. */
function answer(bot, theirs, mine, terms) {
  const game = official();
  game.give(0, theirs);
  game.give(1, mine);
  game.play("proposeTrade", { to: 1, ...terms });
  return choice(bot, game).type;
}

describe("easy", () => {
  it.each([
    [260, "buy"],
    [259, "decline"],
  ])("with $%i and Baltic for $60: %s", (cash, type) => {
    const game = official();
    game.setCash(0, cash);
    game.roll(1, 2);
    expect(choice(easy, game).type).toBe(type);
  });

  it.each([
    [600, 200],
    [599, 299],
  ])("builds from $%i down to $%i", (cash, left) => {
    const game = atEndOfTurn(cash);
    game.give(0, ORANGES);
    playPhase(easy, game);
    expect(game.cash()[0]).toBe(left);
  });

  it("bids up to the printed price, in a few steps", () => {
    const game = official();
    game.put(0, BOARDWALK - 3);
    game.roll(1, 2);
    game.play("decline");
    const bids = playPhase(easy, game).flatMap(({ amount }) => amount ?? []);
    expect(bids).toEqual([200, 240, 280, 320, 360, 400]);
  });

  it.each([
    [201, "acceptTrade"],
    [200, "refuseTrade"],
  ])("offered $%i for a $200 deed: %s", (cash, type) => {
    expect(answer(easy, [ST_JAMES, TENNESSEE], [NEW_YORK], { give: { cash }, take: { deeds: [NEW_YORK] } })).toBe(type);
  });

  it("proposes no trade", () => {
    const game = atEndOfTurn(1500);
    game.give(0, [ST_JAMES, TENNESSEE]);
    game.give(1, [NEW_YORK]);
    expect(choice(easy, game).type).toBe("endTurn");
  });
});

describe.each(Object.entries(bots))("%s", (_, bot) => {
  it.each([
    [1500, "percent"],
    [2500, "flat"],
  ])("with $%i pays the lower tax", (cash, lower) => {
    const game = official();
    game.setCash(0, cash);
    game.roll(1, 3);
    expect(choice(bot, game)).toEqual({ type: "payTax", player: 0, choice: lower });
  });

  it("mortgages a loose deed before it sells a house", () => {
    const game = official();
    game.give(0, ORANGES, { houses: 1 });
    game.give(0, [READING]);
    game.setCash(0, 0);
    game.put(0, 35);
    game.roll(1, 2);
    expect(playPhase(bot, game)).toMatchObject([{ type: "mortgage", place: READING }, { type: "payDebt" }]);
  });

  it("gives up at once over a debt that it could never raise", () => {
    const game = official();
    game.give(0, [BALTIC]);
    game.setCash(0, 0);
    game.put(0, 35);
    game.roll(1, 2);
    expect(choice(bot, game).type).toBe("giveUp");
  });
});

describe.each(Object.entries({ normal, hard }))("%s", (_, bot) => {
  it.each([
    ["a deed that completes the buyer's group, at a small profit", [ST_JAMES, TENNESSEE], 250, "refuseTrade"],
    ["a lone deed, at three times its price", [], 600, "acceptTrade"],
  ])("asked for %s", (_, theirs, cash, type) => {
    expect(answer(bot, theirs, [NEW_YORK], { give: { cash }, take: { deeds: [NEW_YORK] } })).toBe(type);
  });

  it("offers for the deed that it lacks", () => {
    const game = atEndOfTurn(1500);
    game.give(0, [ST_JAMES, TENNESSEE]);
    game.give(1, [NEW_YORK]);
    const moves = Array.from({ length: 40 }, (_, seed) => choice(bot, game, seed));
    expect(moves.find(({ type }) => type === "proposeTrade")).toMatchObject({ to: 1, take: { deeds: [NEW_YORK] } });
  });

  it("bids above the printed price to complete a group", () => {
    const game = official();
    game.give(1, [ST_JAMES, TENNESSEE]);
    game.put(0, VISITING);
    game.roll(4, 5);
    game.play("decline");
    game.play("bid", { amount: 250 });
    expect(choice(bot, game)).toMatchObject({ type: "bid", player: 1 });
  });

  it("leaves jail while the board is cheap, and stays once it is dear", () => {
    const game = official();
    game.act({ type: "putInJail", seat: 0 });
    expect(choice(bot, game).type).toBe("payFine");
    game.give(1, ORANGES, { hotel: true });
    expect(choice(bot, game).type).toBe("roll");
  });
});

it("hard mortgages a loose deed to build, and normal does not", () => {
  const game = atEndOfTurn(50);
  game.give(0, [...ORANGES, READING, BOARDWALK]);
  expect([choice(hard, game).type, choice(normal, game).type]).toEqual(["mortgage", "endTurn"]);
});

it("hard keeps the houses that a rival needs", () => {
  const game = atEndOfTurn(5000, { houses: 12 });
  game.give(0, ORANGES, { houses: 4 });
  expect(choice(hard, game).type).toBe("build");
  game.give(1, [37, BOARDWALK]);
  expect(choice(hard, game).type).toBe("endTurn");
});
