import { expect, test } from "vitest";
import { defineRules, legalActions, loadGame, saveGame } from "../../src/index.js";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { table } from "../support/table.js";

const FINE = { text: "Pay {amount}", effect: "pay", amount: 10 };
const DRAW = { text: "Draw", effect: "draw", deck: "chest" };
const BACK = { text: "Back to Boardwalk", effect: "backTo", to: "Boardwalk" };
const choice = (...options) => ({ text: "Choose", effect: "choice", options });
const rulesWith = (card, more = {}) => ({ extends: "official", decks: { chance: [card] }, ...more });

function drawing(card, setup = {}) {
  const game = table({ rules: rulesWith(card), ...setup });
  game.roll(3, 4);
  return game;
}

test("a choice waits for its player, survives a save, and is a prompt with a button for each option", () => {
  const game = drawing(choice(FINE, DRAW));
  expect(game.state.phase).toEqual({ type: "cardChoice", player: 0, deck: "chance", card: 1 });
  expect(loadGame(saveGame(game.state))).toEqual(game.state);
  expect(legalActions(game.state).slice(0, 2)).toEqual([0, 1].map((option) => ({ type: "choose", player: 0, option })));
  const { detail, options } = new UserInterfaceConnector(game.state).prompt(0);
  expect([detail, ...options.map(({ label }) => label)]).toEqual(["Choose", "Pay $10", "Draw"]);
  expect(game.refusal("choose", { player: 1, option: 0 })).toEqual({ code: "notYourTurn", awaited: 0 });
  for (const option of [-1, 2]) expect(game.refusal("choose", { option })).toEqual({ code: "noSuchOption", option });
});

test("a card drawn by choice may be told by a referee, and saved meanwhile", () => {
  const game = drawing(choice(FINE, DRAW), { decks: "manual" });
  game.act({ type: "supplyCard", card: 1 });
  game.play("choose", { option: 1 });
  expect(loadGame(saveGame(game.state)).phase).toEqual({ type: "card", player: 0, deck: "chest" });
});

test("a save that waits on a card with no choice is refused", () => {
  const { state } = drawing(choice(FINE, DRAW));
  expect(() => loadGame(saveGame({ ...state, phase: { ...state.phase, deck: "chest" } }))).toThrow(
    "that card gives no choice",
  );
});

test("going back to a place may pass Go, and pays nothing", () => {
  const game = drawing(BACK);
  expect(game.events).toContainEqual({ type: "moved", player: 0, from: 7, to: 39, steps: -8, reason: "card" });
  expect(game.cash()).toEqual([1500, 1500]);
});

test("an option follows its place to a new name, and so does the card's text", () => {
  const card = { ...choice(FINE, BACK), text: "Pay, or return to Boardwalk" };
  const [renamed] = defineRules(rulesWith(card, { places: { Boardwalk: { name: "Mayfair" } } })).decks.chance;
  expect(renamed).toMatchObject({
    text: "Pay, or return to Mayfair",
    options: [FINE, { text: "Back to Mayfair", to: "Mayfair" }],
  });
});

test.each([
  ["one option", rulesWith(choice(FINE)), "must be a list of 2 to 12 items"],
  ["nothing but drawing", rulesWith(choice(DRAW, DRAW)), "needs an option that draws no other card"],
  ["a choice within a choice", rulesWith(choice(FINE, choice(FINE, FINE))), "options[1].effect: must be"],
  ["an option that leads nowhere", rulesWith(choice(FINE, { ...BACK, to: "Atlantis" })), "leads to no place"],
  ["a circle", rulesWith(choice({ text: "Again", effect: "move", steps: 40 }, FINE)), "round in a circle"],
  ["an empty deck", { chestPlaces: false, decks: { chance: [choice(FINE, DRAW)], chest: [] } }, "decks.chest is empty"],
  [
    "a bad card in a deck that only an option draws from",
    { chestPlaces: false, decks: { chance: [choice(FINE, DRAW)], chest: [{ ...BACK, to: 99 }] } },
    "decks.chest[0]",
  ],
])("rules are refused for %s", (_, rules, message) => {
  expect(() => defineRules(rules)).toThrow(message);
});
