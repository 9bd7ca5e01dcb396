import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { landingOdds } from "../../src/odds/landing-odds.js";
import { playGame } from "../../src/analysis/play-game.js";
import { Tally } from "../../src/analysis/tally.js";
import { presets } from "../../src/index.js";
import { anyRules } from "../../src/testing/index.js";
import { rulesOf } from "../../src/variants/editions/index.js";
import { PUBLISHED, widestGap } from "./published-odds.js";

const percents = ({ places, jail }) => [...places, jail].map((share) => 100 * share);
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
const places = (...kinds) => kinds.map((kind, index) => ({ kind, name: `Place ${index}` }));
const deck = (...cards) => cards.map((card) => ({ text: "A card", ...card }));
const NOTHING = deck({ effect: "collect", amount: 1 });

/** Buys nothing, and treats jail as told. It plays a jail card, which then goes back to its deck. */
function tourist(policy) {
  return (view, player, _, engine) => {
    const { inJail, jailCards } = view.players[player];
    if (
      view.phase.type === "roll" &&
      inJail &&
      policy === "leave" &&
      !engine.checkAction(view, { type: "payFine", player })
    ) {
      return jailCards[0] ? { type: "useJailCard", player, deck: jailCards[0].deck } : { type: "payFine", player };
    }
    const type = { roll: "roll", endTurn: "endTurn", purchase: "decline" }[view.phase.type];
    return type ? { type, player } : engine.legalActions(view, player)[0];
  };
}

/** The engine's own landings, in games of about 2,000 throws between players too rich to go bankrupt. */
function played(options, policy, games) {
  const rules = rulesOf({ extends: "official", startingCash: 1_000_000, auctions: false, ...options });
  const tally = new Tally(rules.board);
  for (let seed = 0; seed < games; seed++) {
    const { state } = playGame({ bots: Array(4).fill(tourist(policy)), game: rules, seed, maxRounds: 420, tally });
    expect(state.players.filter(({ out }) => out)).toEqual([]);
  }
  return tally.landings.map((count) => (100 * count) / tally.throws);
}

describe("landingOdds", () => {
  it.each(["leave", "stay"])("matches the published table for players who %s", (policy) => {
    expect(widestGap(percents(landingOdds("official", policy)), PUBLISHED[policy])).toBeLessThan(0.0002);
  });

  it("is even when nothing but the dice moves a token", () => {
    const odds = landingOdds({ jail: false, doublesToJail: 0, chancePlaces: false, chestPlaces: false });
    expect(widestGap(percents(odds), [...Array(40).fill(2.5), 0])).toBeLessThan(1e-9);
  });

  it("follows cards that lead to cards", () => {
    // Half of all throws reach the card place. A card there stays, goes to Go, or goes right round to draw again.
    const chance = [...NOTHING, ...deck({ effect: "advance", to: 0 }, { effect: "move", steps: 2 })];
    const odds = landingOdds({ board: places("go", "chance"), decks: { chance, chest: NOTHING } });
    expect(widestGap(percents(odds), [75, 25, 0])).toBeLessThan(1e-9);
    expect(odds.byCard).toEqual([{ card: chance[1], place: 0, share: expect.closeTo(0.25, 9) }]);
  });

  it("gives nothing to places that a token leaves for good", () => {
    const board = places("go", "jail", ...Array(12).fill("goToJail"), "blank");
    const odds = landingOdds({ board, decks: { chance: NOTHING, chest: NOTHING } });
    expect(odds.jail).toBeCloseTo(1, 9);
  });

  it("knows no policy where prisoners only wait", () => {
    expect(landingOdds(presets.italian, "stay")).toEqual(landingOdds(presets.italian, "leave"));
  });

  it("shares out all the throws under any rules", () => {
    const property = fc.property(anyRules(), fc.constantFrom("leave", "stay"), (rules, policy) => {
      const shares = percents(landingOdds(rules, policy));
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      expect(sum(shares)).toBeCloseTo(100, 9);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe("the engine's own landings", () => {
  it("are within 0.1 points of the published table", () => {
    expect(widestGap(played({}, "leave", 400), PUBLISHED.leave)).toBeLessThan(0.1);
  }, 30_000);

  it.each([
    ["staying in jail", {}, "stay"],
    ["a long term", { maxJailTurns: 5, doublesToJail: 2 }, "stay"],
    ["no second throw after the fine", { doublesAfterJail: false, doublesToJail: 1 }, "leave"],
    ["doubles that earn nothing", { doublesThrowAgain: false, doublesToJail: 1 }, "leave"],
    ["no jail", { jail: false, doublesToJail: 2 }, "stay"],
    ["waiting in jail", { leavingJail: "wait", doublesToJail: 1, chancePlaces: false, chestPlaces: false }, "stay"],
    ["no Chance", { chancePlaces: false }, "leave"],
    ["one die", { diceCount: 1 }, "stay"],
    ["us2007", { extends: "us2007" }, "leave"],
    ["us2008", { extends: "us2008" }, "stay"],
    ["uk", { extends: "uk" }, "leave"],
    ["brazil", { extends: "brazil" }, "stay"],
  ])("agree with the odds for %s", (_, options, policy) => {
    const odds = landingOdds({ extends: "official", ...options }, policy);
    expect(widestGap(played(options, policy, 50), percents(odds))).toBeLessThan(0.4);
  });
});
