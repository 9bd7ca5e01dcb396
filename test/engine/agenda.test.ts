import { expect, test } from "vitest";
import { ana, bia, caio, deedMoved, paid, READING, stage } from "./cases.js";

const hand = (place, change) => ({ type: "setDeeds", deeds: [{ place, ...change }] });
const change = (options) => ({ type: "changeRules", options });

const onOffer = (dice) => ({ dice: [dice], after: [ana("roll")] });
const received = {
  rules: "official",
  owns: [[], [39]],
  mortgaged: [39],
  after: [bia("proposeTrade", { to: 0, give: { deeds: [39] } }), ana("acceptTrade")],
};
const free = { text: "Free", effect: "jailCard" };
const drawing = (chest, jailCards) => ({
  rules: { decks: { chest } },
  decks: "manual",
  jailCards,
  at: [14],
  ...onOffer([1, 2]),
});
const giveCard = { type: "giveJailCard", seat: 1, deck: "chest" };

test.each([
  ["a purchase lapses when its place goes out of play", onOffer([6, 6]), change({ utilities: false }), "roll"],
  ["a purchase outlasts another change of rules", onOffer([6, 6]), change({ salary: 1 }), "purchase"],
  ["a choice to lift lapses when the mortgage is gone", received, hand(39, { mortgaged: false }), "roll"],
  ["a choice to lift lapses when the deed is gone", received, hand(39, { owner: 1 }), "roll"],
  ["a choice to lift outlasts the staging of another deed", received, hand(1, { owner: 1 }), "mortgagedDeed"],
  ["a draw lapses when the last card is handed out", drawing([free]), giveCard, "roll"],
  ["a draw stands while its own deck has a card", drawing([free, free], [["chance"]]), giveCard, "card"],
  ["a choice of tax stands", { rules: "official", ...onOffer([1, 3]) }, change({ salary: 1 }), "tax"],
  ["a game that is over stays over", { after: [bia("resign")] }, hand(1, { owner: 0 }), "over"],
])("%s", (_, staging, action, phase) => {
  const game = stage(staging);
  const events = game.act(action);
  expect(game.state.phase.type).toBe(phase);
  expect(events.map(({ type }) => type)).not.toContain("tradeClosed");
});

test("a deed that finds an owner before its auction is not auctioned", () => {
  const game = stage({ rules: "official", players: 3, owns: { 2: [39] }, ...onOffer([1, 2]) });
  game.act(caio("resign"));
  game.act(hand(39, { owner: 1 }));
  expect(game.play("buy")).toEqual([paid(0, "bank", 60, "purchase", 3), deedMoved(3, null, 0, "purchase")]);
});

test("payments from each go on after one player has raised theirs out of turn", () => {
  const game = stage({ players: 3, owns: [[], [READING]], cash: { 1: 5 }, decks: { chest: [4] }, ...onOffer([1, 1]) });
  game.act(bia("mortgage", { place: READING }));
  expect(game.act(bia("payDebt"))).toEqual([paid(1, 0, 50, "card"), paid(2, 0, 50, "card")]);
  expect(game.state.phase).toEqual({ type: "roll", player: 0 });
});
