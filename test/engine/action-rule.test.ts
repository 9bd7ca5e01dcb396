import { expect, test } from "vitest";
import { checkAction } from "../../src/index.js";
import { twoPlayers } from "../support/table.js";
import { ana } from "./cases.js";

const trade = (give) => ana("proposeTrade", { to: 1, give });
const setDeed = (change) => ({ type: "setDeeds", deeds: [{ place: 1, ...change }] });
const queue = (throws) => ({ type: "queueDice", throws });
const fieldAtFault = (action) => checkAction(twoPlayers(), action)?.field;

test.each([
  ["a bid with no amount", ana("bid"), "amount"],
  ["a bid as text", ana("bid", { amount: "5" }), "amount"],
  ["a sum too large to stay exact", ana("bid", { amount: 1e12 + 1 }), "amount"],
  ["a sum too far below zero", { type: "giveCash", seat: 0, amount: -1e12 - 1 }, "amount"],
  ["a third way to pay tax", ana("payTax", { choice: "never" }), "choice"],
  ["a third deck", ana("useJailCard", { deck: "tarot" }), "deck"],
  ["a third kind of building", ana("sell", { place: 1, building: "castle" }), "building"],
  ["a surplus field beside known ones", ana("build", { place: 1, count: 2 }), "count"],
  ["a bundle that is a number", trade(5), "give"],
  ["a bundle that is null", trade(null), "give"],
  ["a bundle that is a list", trade([]), "give"],
  ["a bundle with a surplus field", trade({ cash: 1, houses: 1 }), "give"],
  ["negative cash in a bundle", trade({ cash: -1 }), "give"],
  ["half a dollar in a bundle", trade({ cash: 0.5 }), "give"],
  ["a deed twice in a bundle", trade({ deeds: [1, 1] }), "give"],
  ["a deed by name", trade({ deeds: ["Boardwalk"] }), "give"],
  ["jail cards that are no list", trade({ jailCards: "chest" }), "give"],
  ["a bad counter-offer", ana("counterTrade", { take: 5 }), "take"],
  ["a die of 7", { type: "supplyDice", dice: [1, 7] }, "dice"],
  ["one die", queue([[1]]), "throws"],
  ["three dice", queue([[1, 2, 3]]), "throws"],
  ["a list with a hole", queue(Array(1)), "throws"],
  ["an endless list", queue(Array(100_001).fill([1, 2])), "throws"],
  ["a card stacked twice", { type: "stackDeck", deck: "chest", cards: [1, 1] }, "cards"],
  ["an owner by name", setDeed({ owner: "Ana" }), "deeds"],
  ["a negative number of houses", setDeed({ houses: -1 }), "deeds"],
  ["a hotel as a number", setDeed({ hotel: 1 }), "deeds"],
  ["a negative term in jail", { type: "putInJail", seat: 0, turns: -1 }, "turns"],
  ["options that are no object", { type: "changeRules", options: "official" }, "options"],
  ["a board among good options", { type: "changeRules", options: { salary: 1, board: [] } }, "options"],
])("%s is malformed", (_, action, field) => {
  expect(checkAction(twoPlayers(), action)).toEqual({ code: "malformedAction", field });
});

test.each([
  ["the largest sum", { type: "giveCash", seat: 0, amount: 1e12 }],
  ["a surplus field that is undefined", ana("roll", { dice: undefined })],
  ["a bundle of no cash", trade({ cash: 0 })],
  ["a deed given back to the bank", setDeed({ owner: null, houses: 0, hotel: false, mortgaged: false })],
])("%s is well formed", (_, action) => {
  expect(fieldAtFault(action)).toBeUndefined();
});
