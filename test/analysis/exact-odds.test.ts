import { expect, test } from "vitest";
import { exactOdds } from "../../src/analysis/index.js";
import { createGame, defineRules, currentPlayer, defineVariant, legalActions, reduce } from "../../src/index.js";

const odds = exactOdds("official");
const shareOf = (place) => odds.landings.find((landing) => landing.place === place).percent / 100;
const stagesOf = (place, { deeds } = odds) => deeds.find((deed) => deed.place === place).stages;

test("landings call Go 40, end with the jail, and add up", () => {
  expect(odds.landings.map(({ place }) => place)).toEqual([40, ...Array.from({ length: 39 }, (_, i) => i + 1), "jail"]);
  expect(odds.landings[0].percent).toBeCloseTo(3.0961, 4);
  expect(odds.landings.reduce((sum, { percent }) => sum + percent, 0)).toBeCloseTo(100, 9);
});

test("a street earns its rents, and each building pays back from the rent that it adds", () => {
  const rents = [50, 100, 200, 600, 1400, 1700, 2000];
  const paybacks = [400 / 50, 400 / 100, 200 / 100, 200 / 400, 200 / 800, 200 / 300, 200 / 300];
  expect(stagesOf(39).map((stage) => stage.rentPerThrow / shareOf(39))).toEqual(rents.map((n) => expect.closeTo(n)));
  expect(stagesOf(39).map((stage) => stage.paybackThrows * shareOf(39))).toEqual(
    paybacks.map((n) => expect.closeTo(n)),
  );
});

test("a variant has the odds of its rules", () => {
  expect(exactOdds(defineVariant({ rules: "official" })).deeds).toEqual(odds.deeds);
});

test("what the rules leave out has no stage", () => {
  const bare = exactOdds({ extends: "official", building: false, utilities: false });
  expect(stagesOf(39, bare)).toHaveLength(2);
  expect(bare.deeds).toHaveLength(26);
  expect(stagesOf(39, exactOdds({ extends: "official", houses: 0 }))).toHaveLength(2);
});

test("companies earn what the engine charges, with the throws that reach them and the cards that raise the rent", () => {
  const rules = {
    extends: "official",
    startingCash: 100_000_000,
    doublesThrowAgain: false,
    board: [
      { kind: "go", name: "Go" },
      { kind: "blank", name: "A" },
      { kind: "utility", name: "Well", price: 100, rents: [4], timesThrow: true },
      { kind: "blank", name: "B" },
      { kind: "railroad", name: "Ferry", price: 100, rents: [25] },
      ...["C", "D", "E", "F", "G", "H"].map((name) => ({ kind: "blank", name })),
      { kind: "chance", name: "Luck" },
      ...["I", "J", "K", "L"].map((name) => ({ kind: "chest", name })),
    ],
    decks: {
      chance: [
        { text: "Ferry", effect: "nearest", kind: "railroad", timesRent: 2 },
        { text: "Well", effect: "nearest", kind: "utility", timesThrow: 10 },
        { text: "Walk", effect: "advance", to: "Well" },
      ],
      chest: [{ text: "Home", effect: "advance", to: "Go" }],
    },
  };
  const deeds = [2, 4].map((place) => ({ place, owner: 0 }));
  let { state } = reduce(createGame({ players: [{ name: "Ana" }, { name: "Bia" }], rules: defineRules(rules) }), {
    type: "setDeeds",
    deeds,
  });
  const earned = { 2: 0, 4: 0 };
  const throws = 30_000;
  for (let thrown = 0; thrown < throws; thrown++) {
    state = reduce(state, { type: "setTurn", seat: 1 }).state;
    const result = reduce(state, legalActions(state, currentPlayer(state))[0]);
    for (const event of result.events)
      if (event.type === "paid" && event.reason === "rent") earned[event.place] += event.amount;
    state = result.state;
  }
  for (const place of [2, 4]) {
    const ratio = earned[place] / throws / stagesOf(place, exactOdds(rules))[0].rentPerThrow;
    expect(Math.abs(ratio - 1)).toBeLessThan(0.04);
  }
});

test("a rent by the throw follows the throws that reach the place", () => {
  // Every other place leads back to Go, so the well is reached by a 2 from Go, and never from itself.
  const board = Array.from({ length: 20 }, (_, place) => ({ kind: place ? "chance" : "go", name: `Place ${place}` }));
  board[2] = { kind: "utility", name: "Well", price: 100, rents: [5], timesThrow: true };
  const home = [{ text: "Home", effect: "advance", to: 0 }];
  const found = exactOdds({ extends: "official", board, decks: { chance: home, chest: home } });
  expect(stagesOf(2, found)[0].rentPerThrow).toBeCloseTo((5 * 2) / 37, 9);
});
