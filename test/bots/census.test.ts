import fc from "fast-check";
import { expect, it } from "vitest";
import { censusOf, isAmong } from "../../src/bots/census.js";
import { viewOf } from "../../src/index.js";
import { anyRules, anySetup, anyState } from "../../src/testing/index.js";

const counted = (view) => JSON.stringify([censusOf(view), view.deeds.map((_, place) => censusOf(view).at(place))]);

it("does not depend on the game that was counted before", () => {
  const pairs = anyRules().chain((rules) => {
    const states = anyState(undefined, anySetup(fc.constant(rules)));
    return fc.tuple(states, states);
  });
  const property = fc.property(pairs, ([earlier, state]) => {
    const view = viewOf({ ...state, rules: earlier.rules });
    const afresh = counted({ ...view, rules: { ...view.rules } });
    censusOf(viewOf(earlier));
    expect(counted(view)).toBe(afresh);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it("finds each player's full groups and mortgages", () => {
  const property = fc.property(anyState(undefined, anySetup(anyRules())), (state) => {
    const { board } = state.rules;
    const census = censusOf(viewOf(state));
    for (const [seat, { deeds }] of state.players.entries()) {
      const streetsOf = ({ group }) => [...board.keys()].filter((place) => board[place].group === group);
      const isEnough = (streets) =>
        streets.filter((p) => !deeds.includes(p)).length <=
        (state.rules.majorityBuilding && streets.length > 2 ? 1 : 0);
      const isFull = (place) => board[place].kind === "street" && isEnough(streetsOf(board[place]));
      expect(deeds.map((place) => census.at(place).isFullFor(seat))).toEqual(deeds.map(isFull));
      expect(isAmong(seat, census.landlords)).toBe(deeds.some(isFull));
      expect(isAmong(seat, census.mortgagors)).toBe(deeds.some((place) => state.deeds[place].mortgaged));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
