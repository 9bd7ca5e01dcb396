import { describe, expect, test } from "vitest";
import { mergeSimulations, simulate } from "../../src/analysis/index.js";
import { createGame, defineVariant } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { luckyRoller, speedDie } from "../../src/variants/index.js";

const rules = { extends: "official", roundLimit: 8 };
const study = { rules, bots: ["easy", "easy", "easy"], games: 6 };
const alone = (source) => simulate({ ...study, rules: source }).arms[0].results;
const resultsOf = (source, sweep) => simulate({ ...study, rules: source, sweep }).arms.map(({ results }) => results);

test("two sweeps make a grid, and each arm is what its rules would give alone", () => {
  const found = simulate({ ...study, sweep: { salary: [0, 400], jail: [true, false] } });
  expect(found.arms.map(({ name }) => name)).toEqual([
    "salary=0 jail=true",
    "salary=0 jail=false",
    "salary=400 jail=true",
    "salary=400 jail=false",
  ]);
  for (const { settings, results } of found.arms) expect(results).toEqual(alone({ ...rules, ...settings }));
  expect(found).toMatchObject({ ...found.arms[0].results, comparison: null });
});

test("a change is paired with the first arm, and its interval allows for the other comparisons", () => {
  const changeAmong = (startingCash) =>
    simulate({ ...study, sweep: { startingCash } }).arms.at(-1).differences.rentPerGame;
  const paired = simulate({ ...study, compare: { ...rules, startingCash: 200 } }).comparison.differences.rentPerGame;
  expect(changeAmong([1500, 200])).toEqual(paired);
  const { value, high } = changeAmong([1500, 1000, 800, 600, 400, 200]);
  expect(value).toBe(paired.value);
  // Student's limits for 5 degrees of freedom, at 1% and at 5%.
  expect((high - value) / (paired.high - value)).toBeCloseTo(4.032 / 2.571, 3);
});

test("compared rules are swept too, and `comparison` is that of the first values", () => {
  const compare = { ...rules, startingCash: 200 };
  const found = simulate({ ...study, compare, sweep: { salary: [200, 0] } });
  expect(found.arms.map(({ name }) => name).slice(1, 3)).toEqual(["given rules salary=0", "compared rules salary=200"]);
  expect(found.arms[3].results).toEqual(alone({ ...compare, salary: 0 }));
  expect(found.comparison.results).toEqual(alone(compare));
});

test("a position is played out under each value", () => {
  const from = createGame({ players: [{ name: "Ana" }, { name: "Bia" }], rules });
  const { arms } = simulate({ from, games: 2, sweep: { roundLimit: [2, 5] } });
  expect(arms.map(({ results }) => results.roundsPerGame.value)).toEqual([2, 5]);
});

describe("a plug-in", () => {
  test("that ships is added to rules that lack it, and can be switched off", () => {
    const withPrize = (prize) => alone({ ...rules, plugins: { luckyRoller: { prize } } });
    expect(resultsOf(rules, { "plugins.luckyRoller.prize": [0, 5000] })).toEqual([withPrize(0), withPrize(5000)]);
    expect(resultsOf(rules, { "plugins.luckyRoller": [false, true] })).toEqual([alone(rules), withPrize(500)]);
  });

  test.each([true, false])("of a variant changes the rules afresh for each setting, from %s", (first) => {
    const variant = (fromStart) =>
      defineVariant({ rules: { ...rules, startingCash: 300 }, plugins: [luckyRoller, speedDie({ fromStart })] });
    const expected = [alone(variant(true)), alone(variant(false))];
    expect(resultsOf(variant(first), { "plugins.speedDie.fromStart": [true, false] })).toEqual(expected);
  });

  test("of a variant does so however many other variants have had it since", () => {
    const variant = (startingCash, fromStart) =>
      defineVariant({ rules: { ...rules, startingCash }, plugins: [speedDie({ fromStart })] });
    const first = variant(301, false);
    for (let cash = 400; cash < 500; cash++) variant(cash, false);
    expect(resultsOf(first, { "plugins.speedDie.fromStart": [true] })).toEqual([alone(variant(301, true))]);
  });

  test("of a variant adds its cards once, and a wrapped reduce is still played", () => {
    const windfall = definePlugin({
      id: "windfall",
      settings: { amount: 10 },
      rules: (_, { amount }) => ({ extraCards: { chance: [{ text: "A windfall", effect: "collect", amount }] } }),
    });
    const game = defineVariant({ rules, plugins: [windfall] });
    const seen = new Set();
    const reduce = (state, action) => {
      seen.add(JSON.stringify([state.rules.salary, state.rules.decks.chance.slice(16).map(({ amount }) => amount)]));
      return game.reduce(state, action);
    };
    resultsOf({ ...game, reduce }, { "plugins.windfall.amount": [20, 30], salary: [5] });
    expect([...seen]).toEqual(["[5,[20]]", "[5,[30]]"]);
  });
});

const lucky = defineVariant({ rules, plugins: [luckyRoller] });
const rich = definePlugin({
  id: "rich",
  settings: { on: true },
  rules: (_, { on }) => (on ? { salary: 900 } : {}),
});
const twiceRich = defineVariant({ rules: defineVariant({ plugins: [rich] }).rules, plugins: [rich] });
const upTo = (length) => Array.from({ length }, (_, value) => value);

test.each([
  [{ sweep: { slary: [1] } }, 'there is no option "slary"; did you mean "salary"?'],
  [{ sweep: { ["__proto__"]: [1] } }, 'there is no option "__proto__"'],
  [{ sweep: { salary: [100, -5] } }, "Invalid sweep salary=-5: salary: must be a whole number from 0"],
  [{ sweep: { jail: ["maybe"] } }, "jail: must be true or false"],
  [{ sweep: { salary: [] } }, "sweep.salary: must have a value"],
  [{ sweep: { salary: [1, 1] } }, "salary has the value 1 twice"],
  [{ sweep: { salary: upTo(11), jailFine: upTo(10) } }, "11 × 10 = 110 arms, and a study may have at most 100"],
  [{ sweep: { maxPlayers: [4, 2] } }, "at most 2 players, not 3"],
  [{ sweep: { "plugins.loan.interest": [1] } }, 'did you mean "loans"?'],
  [{ sweep: { "plugins.loans.intrest": [1] } }, 'did you mean "interest"?'],
  [{ sweep: { "plugins.loans": [5] } }, "plugins.loans must be true or false"],
  [{ rules: lucky, sweep: { "plugins.luckyRoller.prize": [-1] } }, "prize: must be a whole number from 0"],
  [{ rules: lucky, sweep: { "plugins.loans.interest": [1] } }, "is not one of this variant's plug-ins"],
  [{ rules: lucky, sweep: { "plugins.luckyRoller": [false] } }, "plays in every game of this variant"],
  [
    { rules: defineVariant({ plugins: [speedDie] }).rules, sweep: { "plugins.speedDie.fromStart": [true] } },
    "has changed these rules already",
  ],
  [{ rules: twiceRich, sweep: { "plugins.rich.on": [false] } }, "has changed these rules already"],
])("a bad sweep is refused before any game (%#)", (bad, message) => {
  const bots = new Array(3).fill({ name: "unused", bot: () => expect.unreachable() });
  expect(() => simulate({ ...study, bots, ...bad })).toThrow(message);
});

test("shards of a sweep with measures merge to the very text of one run, and those of another sweep do not", () => {
  const measure = (events, { players }) => ({
    fraction: -players[0].cash / 7,
    huge: 2 ** 50 + events.length,
    ...(events.length % 2 === 0 && { [`sometimes${events.length % 3}`]: players[1].cash > 500 }),
  });
  const swept = { ...study, measures: { measure }, sweep: { salary: [0, 100, 200] } };
  const shard = (index, changes) =>
    JSON.parse(JSON.stringify(simulate({ ...swept, shard: { index, count: 3 }, ...changes })));
  const [one, two, three] = [shard(1), shard(2), shard(3)];
  expect(JSON.stringify(mergeSimulations([three, one, two]))).toBe(JSON.stringify(simulate(swept)));
  expect(() => mergeSimulations([one, two, shard(3, { sweep: { salary: [0, 100, 300] } })])).toThrow("a sweep");
  const edited = { ...one, totals: { ...one.totals, "compare2.measure.fraction": "2 0 2" } };
  expect(() => mergeSimulations([edited, two, three])).toThrow("its totals do not add up");
});
