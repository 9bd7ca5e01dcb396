import fc from "fast-check";
import { expect, test } from "vitest";
import { nthThrow } from "../../src/engine/turn/dice.js";
import { createGame, legalActions, reduce } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { afterCard, throwFrom } from "../../src/odds/moves.js";
import { usualEffect } from "../../src/rules/cards.js";
import { anyRules } from "../../src/testing/monopoly/any-rules.js";
import { seats } from "../support/table.js";

/** The odds leave out money, endings and jail cards. */
function forMoving(rules) {
  const playable = (cards) =>
    cards.map((card) => (card.effect === "jailCard" ? { text: "Nothing", effect: "collect", amount: 0 } : card));
  const decks = { chance: playable(rules.decks.chance), chest: playable(rules.decks.chest) };
  return { ...rules, decks, startingCash: 1e8, roundLimit: 0 };
}

/** The next action of a game, and where the chain of the odds says that it takes the first player's token. */
function nextStep(state, spot, policy, chance) {
  const { rules, phase } = state;
  const isFollowed = phase.player === 0;
  if (phase.type === "dice") {
    // Doubles are where the rules differ most.
    const index = chance.fraction() < 0.4 ? 7 * chance.below(6) : chance.below(36);
    const moves = isFollowed && phase.timesThrow === null;
    return [{ type: "supplyDice", dice: nthThrow(index) }, moves && throwFrom(rules, policy, spot)[index][0]];
  }
  if (phase.type === "card") {
    const index = chance.below(rules.decks[phase.deck].length);
    return [{ type: "supplyCard", card: index + 1 }, isFollowed && afterCard(rules, spot, spot.drawing[index])];
  }
  const legal = legalActions(state);
  if (phase.type === "cardChoice") {
    const card = rules.decks[phase.deck][phase.card - 1];
    return [legal[card.options.indexOf(usualEffect(card))]];
  }
  return [legal.find(({ type }) => type === "payFine" && policy === "leave") ?? legal[0]];
}

test("under any rules, each throw and card moves a token as the engine does", () => {
  const seen = new Set();
  const property = fc.property(anyRules(), fc.constantFrom("leave", "stay"), fc.nat(), (rules, policy, seed) => {
    const chance = new Chance(seed);
    let state = createGame({ players: seats(2), rules: forMoving(rules), first: 0, dice: "manual", decks: "manual" });
    let spot = { place: 0, doubles: 0 };
    for (let count = 0; count < 300; count++) {
      const [action, next] = nextStep(state, spot, policy, chance);
      const { events, state: after } = reduce(state, action);
      state = after;
      if (next) spot = next;
      // The chain takes a card and its choice in one step.
      const isChosen = action.type === "choose" && action.player === 0;
      if (!(next || isChosen) || state.phase.type === "cardChoice") continue;
      const { position, inJail } = state.players[0];
      // A prisoner who only waits may have served the term by the next throw.
      const isJailed = inJail || events.some(({ type, player }) => type === "jailed" && player === 0);
      const isDrawing = state.phase.type === "card" && state.phase.player === 0;
      expect([position, isJailed, isDrawing]).toEqual([spot.place, spot.misses !== undefined, Boolean(spot.drawing)]);
      for (const { type, reason } of events) seen.add(`${type} ${reason}`);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect([...seen]).toEqual(expect.arrayContaining(["jailed doubles", "jailed card", "jailed place", "rolled jail"]));
});
