import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { mergeSimulations, simulate } from "../../src/analysis/index.js";
import { bots } from "../../src/bots/index.js";
import { createGame, defineVariant, reduce } from "../../src/index.js";

const quick = { extends: "official", roundLimit: 6 };
const study = { rules: quick, bots: ["easy", "normal", "easy"], games: 12, seed: 5 };
const total = (rows) => rows.reduce((sum, { winPercent }) => sum + winPercent.value, 0);

test("every game is won, shared or capped, by seat and by bot", () => {
  const { bots, seats, sharedPercent, cappedPercent, lengths, medianRounds } = simulate(study);
  expect(bots).toMatchObject([
    { name: "easy", seats: 2 },
    { name: "normal", seats: 1 },
  ]);
  expect(total(bots) + sharedPercent.value + cappedPercent.value).toBeCloseTo(100);
  expect(total(seats)).toBeCloseTo(total(bots));
  expect([lengths[6], medianRounds]).toEqual([12, 6]);
});

test("nobody wins a capped game", () => {
  const capped = simulate({ ...study, maxRounds: 2 });
  expect(capped).toMatchObject({ cappedPercent: { value: 100 }, roundsPerGame: { value: 2 }, medianRounds: null });
  expect(total(capped.seats)).toBe(0);
});

test("nobody wins a shared game", () => {
  const board = Array.from({ length: 30 }, (_, place) => ({ kind: place ? "blank" : "go", name: `Place ${place}` }));
  const nothing = [{ text: "Nothing", effect: "collect", amount: 0 }];
  const even = simulate({
    ...study,
    rules: { ...quick, salary: 0, board, decks: { chance: nothing, chest: nothing } },
  });
  expect([even.sharedPercent.value, total(even.bots)]).toEqual([100, 0]);
});

test("bots take each seat in turn, and a win goes to the bot that sat there", () => {
  const quitter = { name: "quitter", bot: (_, player) => ({ type: "resign", player }) };
  const found = simulate({ rules: "official", bots: [quitter, quitter, "normal"], games: 6 });
  expect(found.bots.map(({ winPercent }) => winPercent.value)).toEqual([0, 100]);
  expect(found.seats.map(({ winPercent }) => Math.round(winPercent.value))).toEqual([33, 33, 33]);
});

test("neighbouring seeds share no games", () => {
  const seen = new Set();
  const spy = {
    name: "spy",
    bot: (_, player, chance) => (seen.add(chance.position.seed), { type: "resign", player }),
  };
  for (const seed of [0, 1]) simulate({ bots: [spy, spy], games: 10, seed });
  expect(seen.size).toBe(20);
});

describe("compare", () => {
  test("the same rules differ in nothing", () => {
    const { comparison, ...first } = simulate({ ...study, compare: { ...quick } });
    expect(first).toMatchObject(comparison.results);
    expect(comparison.differences.rentPerGame).toEqual({ value: 0, low: 0, high: 0 });
  });

  test.each([
    [{ ...quick }, {}],
    [{ ...quick, houses: "unlimited" }, { options: [{ name: "houses", before: 32, after: "unlimited" }] }],
    [defineVariant({ rules: quick }), { code: true }],
    [{ ...quick, decks: { chance: [{ text: "Free", effect: "jailCard" }] } }, { decks: true }],
    ["italian", { options: expect.any(Array), board: true, decks: true }],
  ])("the study says what differs (%#)", (compare, changes) => {
    const none = { options: [], board: false, decks: false, code: false };
    expect(simulate({ ...study, games: 1, maxRounds: 1, compare }).study.changes).toEqual({ ...none, ...changes });
  });

  test("an added plug-in's switch that is off is no difference", () => {
    const compare = { extends: "official", plugins: { speedDie: { fromStart: false } } };
    const { changes } = simulate({ rules: "official", games: 1, maxRounds: 1, compare }).study;
    expect(changes.options.map(({ name }) => name)).toEqual(["startingCash", "plugins.speedDie"]);
  });

  test("each side is what it would be alone, and the interval is that of the pairs", () => {
    const other = { ...quick, startingCash: 300 };
    const { comparison } = simulate({ ...study, games: 3, compare: other });
    expect(simulate({ ...study, games: 3, rules: other })).toMatchObject(comparison.results);

    const rentOf = (rules, index) =>
      simulate({ ...study, games: 3, rules, shard: { index, count: 3 } }).rentPerGame.value;
    const changes = [1, 2, 3].map((index) => rentOf(other, index) - rentOf(quick, index));
    const mean = (changes[0] + changes[1] + changes[2]) / 3;
    const margin = (4.3027 * Math.hypot(...changes.map((change) => change - mean))) / Math.sqrt(6);
    expect(margin).toBeGreaterThan(0);
    expect(comparison.differences.rentPerGame).toMatchObject({
      value: expect.closeTo(mean),
      low: expect.closeTo(mean - margin),
    });
  });
});

describe("from", () => {
  const players = [{ name: "Ana" }, { name: "Bia" }];
  const start = createGame({ players, rules: quick, dice: Array.from({ length: 50 }, () => [1, 2]) });

  test("each play-out has dice of its own, and the players keep their seats", () => {
    const from = reduce(start, { type: "giveCash", seat: 1, amount: 9000 }).state;
    const { seats, throwsPerGame } = simulate({ from, bots: ["easy"], games: 20 });
    expect(seats[1]).toMatchObject({ name: "Bia", winPercent: { value: 100 } });
    expect(throwsPerGame.high).toBeGreaterThan(throwsPerGame.low);
  });

  test("other rules take over the position", () => {
    const found = simulate({ from: start, games: 2, compare: { ...quick, roundLimit: 2 } });
    expect(found.comparison.differences.roundsPerGame.value).toBe(-4);
  });

  test.each([
    [{ from: start, bots: ["easy", "easy", "easy"] }, "one for each of the 2 players, not 3"],
    [{ from: start, rules: "italian" }, "must have the board and the decks"],
    [{ from: reduce(start, { type: "resign", player: 0 }).state }, "that game is over"],
  ])("refuses what cannot be played out (%#)", (bad, message) => {
    expect(() => simulate(bad)).toThrow(message);
  });
});

test.each([
  [{ bots: ["easy", "nromal"] }, 'did you mean "normal"?'],
  [{ bots: ["easy", { name: "easy", bot: bots.hard }] }, 'two different bots are called "easy"'],
  [{ games: 0 }, "games: must be a whole number from 1"],
  [{ games: 2, shard: { index: 1, count: 3 } }, "2 games are too few for 3 shards"],
  [{ shard: { index: 4, count: 3 } }, "there is no shard 4 of 3"],
])("a bad study is refused (%#)", (bad, message) => {
  expect(() => simulate(bad)).toThrow(message);
});

describe("shards", () => {
  const paired = { ...study, games: 7, compare: { ...quick, salary: 100 } };
  const shard = (index, changes = {}) =>
    JSON.parse(JSON.stringify(simulate({ ...paired, shard: { index, count: 3 }, ...changes })));
  const [one, two, three] = [1, 2, 3].map((index) => shard(index));

  test("merge, in any order, to the very text of one run", () => {
    expect(JSON.stringify(mergeSimulations([three, one, two]))).toBe(JSON.stringify(simulate(paired)));
  });

  const read = (name) => JSON.parse(readFileSync(`test/analysis/fixtures/format-1/${name}.json`, "utf8"));

  test("that 1.0.0 wrote do not merge with those of today's bots", () => {
    const { games, seed, maxRounds, bots } = read("shard-1").study;
    const compare = { extends: "official", salary: 50 };
    const today = simulate({ rules: "official", compare, games, seed, maxRounds, bots, shard: { index: 2, count: 2 } });
    expect(() => mergeSimulations([read("shard-1"), today])).toThrow("is from another study than shards[0]");
  });

  test("that 1.0.0 wrote merge to every figure that it gave", () => {
    const merged = mergeSimulations([read("shard-2"), read("shard-1")]);
    expect(merged).toMatchObject(read("whole"));
    expect(merged.arms.map(({ name }) => name)).toEqual(["official", "compared rules"]);
  });

  test.each(["brazil", "mega", { colours: { red: "#102030" } }])("merge on the board of %j too", (rules) => {
    const study = { rules, games: 2, maxRounds: 5 };
    const halves = [1, 2].map((index) => simulate({ ...study, shard: { index, count: 2 } }));
    expect(JSON.stringify(mergeSimulations(halves))).toBe(JSON.stringify(simulate(study)));
  });

  test.each([
    ["none", [], "there are none to merge"],
    ["a gap", [one, three], "no shard has games 3 to 4, after shards[0] (shard 1/3)"],
    ["no end", [one, two], "no shard has games 5 to 7"],
    ["a repeat", [one, two, two, three], "shards[1] (shard 2/3) and shards[2] (shard 2/3) both have games 3 to 4"],
    ["another seed", [one, shard(2, { seed: 6 }), three], "is from another study than shards[0] (seed: 6 against 5)"],
    [
      "other rules",
      [one, shard(2, { rules: { ...quick, jailFine: 1 } }), three],
      "the rules, the save or a module differs",
    ],
    ["an edit", [{ ...one, games: 1 }], "its totals do not add up"],
    ["a later format", [{ ...one, version: 2 }], "needs a later monopoly-accept"],
    ["other JSON", [{ salary: 1 }], "this is not the JSON of a simulation"],
  ])("are refused for %s", (_, shards, message) => {
    expect(() => mergeSimulations(shards)).toThrow(message);
  });
});
