import { expect, test } from "vitest";
import { table } from "../support/table.js";

export const PURPLE = [1, 3];
export const ORANGE = [16, 18, 19];
export const INDIGO = [37, 39];
export const RAILROADS = [5, 15, 25, 35];
export const [READING, ELECTRIC, WATER, BOARDWALK] = [5, 12, 28, 39];
export const HOTEL = { hotel: true };

export const official = (options = {}) => ({ extends: "official", ...options });
export const italian = (options = {}) => ({ extends: "italian", ...options });

/** The moves of the first four seats, as in `bia("bid", { amount: 5 })`. */
export const [ana, bia, caio, davi] = [0, 1, 2, 3].map((player) => (type, details) => ({ type, player, ...details }));

/**
 * A table from a set-up and a few words more. `owns`, `cash`, `at` and `jailCards` go by seat; `jailed` gives the turns
 * served, by seat; `built` gives houses or `HOTEL`, by place. The actions in `after` are then played.
 */
export function stage(staging = {}, game = undefined) {
  const { owns = {}, built = {}, mortgaged = [], cash = {}, at = {}, ...rest } = staging;
  const { jailCards = {}, jailed = {}, after = [], ...setup } = rest;
  const self = table(setup, game);
  const each = (values, actionsOf) => Object.entries(values).flatMap(([key, value]) => actionsOf(Number(key), value));
  const deeds = [
    ...each(owns, (owner, places) => places.map((place) => ({ place, owner }))),
    ...each(built, (place, what) => ({ place, ...(typeof what === "number" ? { houses: what } : what) })),
    ...mortgaged.map((place) => ({ place, mortgaged: true })),
  ];
  const actions = [
    ...(deeds.length > 0 ? [{ type: "setDeeds", deeds }] : []),
    ...each(cash, (seat, sum) => ({ type: "giveCash", seat, amount: sum - self.state.rules.startingCash })),
    ...each(at, (seat, place) => ({ type: "placeToken", seat, place })),
    ...each(jailed, (seat, turns) => ({ type: "putInJail", seat, turns })),
    ...each(jailCards, (seat, decks) => decks.map((deck) => ({ type: "giveJailCard", seat, deck }))),
    ...after,
  ];
  for (const action of actions) self.act(action);
  return self;
}

/** The same buildings on each of these streets. */
export const all = (places, what) => Object.fromEntries(places.map((place) => [place, what]));

/** A test for each row: a name, a staging, an action, all its events and, if it matters, the phase that it leads to. */
export function testEvents(rows) {
  test.each(rows)("%s", (_, staging, action, events, ...phase) => {
    const game = stage(staging);
    expect(game.act(action)).toEqual(events);
    if (phase.length > 0) expect(game.state.phase).toEqual(phase[0]);
  });
}

/** A test for each row: a name, a staging, an action, and its refusal. */
export function testRefusals(rows) {
  test.each(rows)("refused: %s", (_, staging, action, refusal) => {
    expect(stage(staging).refused(action)).toEqual(refusal);
  });
}

export const wrongPhase = (phase) => ({ code: "wrongPhase", phase });
export const notYourTurn = (awaited) => ({ code: "notYourTurn", awaited });
export const ruledOut = (option) => ({ code: "ruledOut", option });
export const notEnoughCash = (seat, needed, cash) => ({ code: "notEnoughCash", seat, needed, cash });

export const payment = (from, to, amount, reason, place = null) => ({ from, to, amount, reason, place });
export const bundle = (parts) => ({ cash: 0, deeds: [], jailCards: [], ...parts });
export const offer = (from, to, give, take) => ({ from, to, give: bundle(give), take: bundle(take) });

export const paid = (...details) => ({ type: "paid", ...payment(...details) });
export const debtOpened = (...details) => ({ type: "debtOpened", player: details[0], payment: payment(...details) });
export const turnStarted = (player, round = 1) => ({ type: "turnStarted", player, round });
export const rolled = (player, dice, reason = "move") => ({ type: "rolled", player, dice, reason });
export const moved = (player, from, to, steps, reason) => ({ type: "moved", player, from, to, steps, reason });
export const cardDrawn = (player, deck, card) => ({ type: "cardDrawn", player, deck, card });
export const jailed = (player, reason) => ({ type: "jailed", player, reason });
export const stayedInJail = (player, turns) => ({ type: "stayedInJail", player, turns });
export const released = (player, reason) => ({ type: "released", player, reason });
export const deedOffered = (player, place, price) => ({ type: "deedOffered", player, place, price });
export const deedMoved = (place, from, to, reason) => ({ type: "deedMoved", place, from, to, reason });
export const mortgageChanged = (place, mortgaged, reason) => ({ type: "mortgageChanged", place, mortgaged, reason });
export const auctionStarted = (lot, bidders) => ({ type: "auctionStarted", lot, bidders });
export const bidPlaced = (player, amount) => ({ type: "bidPlaced", player, amount });
export const auctionEnded = (lot, winner, amount) => ({ type: "auctionEnded", lot, winner, amount });
export const tradeClosed = (trade, reason) => ({ type: "tradeClosed", trade, reason });
export const playerOut = (player, creditor, reason) => ({ type: "playerOut", player, creditor, reason });
export const gameOver = (winners, reason) => ({ type: "gameOver", winners, reason });

export function jailCardMoved(deck, card, from, to, reason) {
  return { type: "jailCardMoved", deck, card, from, to, reason };
}

export function buildingsChanged(place, what, reason) {
  const buildings = typeof what === "number" ? { houses: what } : what;
  return { type: "buildingsChanged", place, houses: 0, hotel: false, ...buildings, reason };
}

/** The two events of a plain throw on the classic board. */
export function threw(player, dice, from = 0) {
  const steps = dice[0] + dice[1];
  return [rolled(player, dice), moved(player, from, (from + steps) % 40, steps, "throw")];
}
