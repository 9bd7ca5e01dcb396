import { describe, expect, test } from "vitest";
import { simulate } from "../../src/analysis/index.js";
import { defineVariant, worthOf } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { gameFor } from "../../src/variants/index.js";

const rules = { extends: "official", roundLimit: 12 };
const study = { rules, bots: ["easy", "easy", "easy"], games: 10 };
const count = (events, test) => events.filter(test).length;

describe("the designers' measures", () => {
  const poor = { extends: "official", salary: 0, startingCash: 400 };
  const harsh = { ...study, rules: poor, games: 20 };

  test("the leader is whoever was worth most when half of the rounds had been played", () => {
    const game = defineVariant({ rules: poor });
    let worths = [];
    const reduce = (state, action) => {
      worths[state.turn.round - 1] ??= state.players.map((_, seat) => worthOf(state, seat));
      return game.reduce(state, action);
    };
    const expected = (_, { turn, phase }) => {
      const then = worths[Math.floor(turn.round / 2)];
      worths = [];
      const leaders = [0, 1, 2].filter((seat) => then[seat] === Math.max(...then));
      return leaders.length === 1 && phase.type === "over" ? leaders[0] === phase.winners[0] : undefined;
    };
    const { measures } = simulate({ ...harsh, rules: { ...game, reduce }, measures: { expected } });
    expect(measures.expected.value).toSatisfy((percent) => percent > 0 && percent < 100);
    expect(simulate(harsh).measures.leaderWins).toEqual(measures.expected);
  });

  test("the wait is that of the players who go out while the game goes on", () => {
    const expected = (events, { turn }) => {
      const before = events.slice(0, events.findIndex(({ type }) => type === "playerOut")); // prettier-ignore
      return turn.round - before.findLast(({ type }) => type === "turnStarted").round;
    };
    const { measures } = simulate({ ...harsh, measures: { expected } });
    expect(measures.waitWhenOut).toEqual(measures.expected);
    expect(measures.waitWhenOut.value).toBeGreaterThan(0);
    expect(simulate({ ...harsh, bots: ["easy", "easy"], games: 2 }).measures.waitWhenOut).toBeNull();
  });

  test("a seat's edge is its share of the wins less an equal share, and capped games have no part in it", () => {
    const { measures, seats, cappedPercent } = simulate({ ...harsh, maxRounds: simulate(harsh).medianRounds });
    expect(cappedPercent.value).toSatisfy((percent) => percent > 0 && percent < 100);
    const share = (100 * seats[1].winPercent.value) / (100 - cappedPercent.value);
    expect(measures["edge.player2"].value).toBeCloseTo(share - 100 / 3, 6);
  });
});

describe("a plug-in's rule has come into play", () => {
  const mixed = definePlugin({
    id: "mixed",
    amount: { salary: ({ player }, { amount }) => (player === 0 ? 1 : amount) },
    rent: ({ player }, rent) => (player === 1 ? 1 : rent),
    on: { rolled: (game, { dice }) => void (dice[0] === 6 && game.charge({ from: "bank", to: 0, amount: 1 })) },
    allow: { buy: ({ player }) => player !== 2 },
  });
  const game = defineVariant({ rules, plugins: [mixed] });
  /** A rule counts once in a move, though a card may take a player past Go twice. */
  const throwsWith = (events, test) => {
    let throws = 0;
    return new Set(
      events.flatMap(
        (event) => ((throws += event.type === "rolled" && event.reason !== "rent"), test(event) ? throws : []),
      ),
    ).size;
  };
  const expected = (events) => ({
    "amount.salary": throwsWith(events, ({ reason, amount }) => reason === "salary" && amount === 1),
    "on.rolled": throwsWith(events, ({ reason }) => reason === "plugin"),
    "rent ": throwsWith(events, ({ reason, from }) => reason === "rent" && from === 1),
    "allow.buy": throwsWith(events, ({ type, player }) => type === "deedOffered" && player === 2),
  });

  test.each([
    ["in place", game],
    ["behind a wrapped reduce", { ...game }],
  ])("when it has made a difference, %s", (_, source) => {
    const { measures } = simulate({ ...study, rules: source, measures: { expected } });
    for (const rule of Object.keys(expected([]))) {
      expect(measures[rule].value).toBeGreaterThan(0);
      expect([rule, measures[`uses.mixed.${rule.trim()}`]]).toEqual([rule, measures[rule]]);
    }
    expect(measures["uses.mixed"].value).toBeGreaterThan(measures["uses.mixed.on.rolled"].value);
  });

  test("and counting that changes no game", () => {
    const game = gameFor({ extends: "mega", roundLimit: 12 });
    const [counted, real] = [game, { ...game }].map((rules) => simulate({ rules, games: 2 }).arms);
    expect(counted).toEqual(real);
  });
});

describe("a measure of one's own", () => {
  test("gets the figures that the same built-in one does, in differences too", () => {
    const mine = (events, { phase }) => ({
      myThrows: count(events, ({ type, reason }) => type === "rolled" && reason !== "rent"),
      myWins: String(phase.winners) === "0",
    });
    const { arms } = simulate({ ...study, measures: { mine }, sweep: { startingCash: [1500, 200, 100] } });
    for (const { measures } of [arms[0].results, arms[2].results, arms[2].differences]) {
      expect([measures.myThrows, measures.myWins]).toEqual([measures.throws, measures["wins.player1"]]);
    }
  });

  test("leaves out the games for which it gives nothing", () => {
    const given = [1, 10, undefined, 20, 2.5, null, 4, 30];
    const { arms } = simulate({
      ...study,
      games: 4,
      compare: rules,
      measures: { some: () => given.shift(), never: () => ({ none: undefined }) },
    });
    expect(arms[0].results.measures).toMatchObject({ some: { value: 2.5, games: 3 }, none: null });
    expect(arms[1].differences.measures).toMatchObject({ some: { value: 17.5, games: 3 }, none: null });
  });

  test("cannot spoil the next by sorting what it is given", () => {
    const first = (events, { players }) => events.length + Number(players[0].name.at(-1)) * 1e6;
    const spoiler = (events, end) => void (events.splice(0), end.players.reverse());
    const { measures } = simulate({ ...study, measures: { first, spoiler, second: first } });
    expect(measures.second).toEqual(measures.first);
  });

  test("may be a plug-in's, which is given its settings and its state", () => {
    const counter = definePlugin({
      id: "counter",
      settings: { step: 1 },
      state: 0,
      remember: { rolled: ({ state, settings }, { reason }) => state + (reason === "rent" ? 0 : settings.step) },
      measures: { throws: (_, __, { state, settings }) => state / settings.step },
    });
    const variant = defineVariant({ rules, plugins: [definePlugin({ ...counter })({ step: 3 })] });
    const { arms } = simulate({ ...study, rules: variant, compare: rules });
    expect(arms[0].results.measures["counter.throws"]).toEqual(arms[0].results.measures.throws);
    expect(Object.keys(arms[1].differences.measures)).not.toContain("counter.throws");
    expect(() => definePlugin({ id: "bad", measures: { count: 3 } })).toThrow("measures.count: must be a function");
  });

  let unique = 0;
  test.each([
    [() => JSON.parse("{"), "threw SyntaxError"],
    [() => 0 / 0, 'gave NaN for "mine", which is not a number'],
    [() => ({ ratio: 1 / 0 }), 'gave Infinity for "ratio"'],
    [() => "12", 'gave the text "12"'],
    [() => [1], "gave a list"],
    [() => new Map(), "gave a Map"],
    [() => ({ inner: { deep: 1 } }), 'gave an object for "inner"'],
    [() => Promise.reject(new Error("late")), "gave a Promise"],
    [() => ({ rounds: 1 }), 'gave the name "rounds", which the simulator uses itself'],
    [() => ({ seed: 1 }), 'gave the name "seed", which the simulator uses itself'],
    [() => ({ other: 1 }), 'gave the name "other", which the measure other gives too'],
    [() => Object.fromEntries(Array.from({ length: 99 }, () => [unique++, 1])), "only 500 different names"],
  ])("that is at fault is named, with its game's seed (%#)", (mine, words) => {
    const message = expect.stringMatching(/^In the game with seed \d+, the measure mine /);
    const play = () => simulate({ ...study, measures: { other: () => 1, mine } });
    expect(play).toThrow(expect.objectContaining({ name: "MeasureError", message, seed: expect.any(Number) }));
    expect(play).toThrow(words);
  });
});
