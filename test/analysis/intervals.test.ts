import { describe, expect, test } from "vitest";
import { mergeSimulations, simulate } from "../../src/analysis/index.js";

const rules = { extends: "official", roundLimit: 2, deedsDealt: 8 };
const study = { rules, bots: ["easy", "easy"] };
const holds = ({ low, high }, value) => low <= value && value <= high;

test("over many seeds, about 95 in 100 intervals hold the long-run value, and so do all the changes together", () => {
  // Which games have a value depends on the arm, as it does for the leader at mid-game.
  const cashIfAhead = (_, { players: [one, other] }) => (one.position > other.position ? one.cash : undefined);
  const sweep = { diceCount: [2, 1], chancePlaces: [true, false] };
  const swept = { ...study, sweep, measures: { cashIfAhead } };
  const truth = simulate({ ...swept, games: 2500, seed: -1 }).arms;
  const studies = Array.from({ length: 120 }, (_, seed) => simulate({ ...swept, games: 50, seed }).arms);
  const shareHeld = (part, arms) => {
    const held = ["rent", "wins.player1", "cashIfAhead"].flatMap((name) =>
      studies.map((found) =>
        arms.every((arm) => holds(found[arm][part].measures[name], truth[arm][part].measures[name].value)),
      ),
    );
    return held.filter(Boolean).length / held.length;
  };
  const isNear95 = (share) => share > 0.92 && share < 0.985;
  expect(shareHeld("results", [0])).toSatisfy(isNear95);
  expect(shareHeld("differences", [1, 2, 3])).toSatisfy(isNear95);
});

test("rules differ from themselves in no measure", () => {
  const { differences } = simulate({ rules: "official", compare: "official", games: 8 }).arms[1];
  const changes = Object.values(differences.measures).map((change) => [change.value, holds(change, 0)]);
  expect(new Set(changes.map(String))).toEqual(new Set(["0,true"]));
});

describe("until", () => {
  const reach = ({ value, low, high }) => Math.max(high - value, value - low);

  test.each([
    ["rent", "10%", ({ value }) => value / 10],
    ["rent", 4, () => 4],
    ["wins.player1", "6%", () => 6],
  ])("stops at the first hundred at which %s is within %s in every arm", (measure, within, most) => {
    const swept = { ...study, sweep: { diceCount: [1, 2] } };
    const isNarrow = ({ arms }) =>
      arms.every(({ results: { measures } }) => reach(measures[measure]) <= most(measures[measure]));
    const found = simulate({ ...swept, until: { measure, within } });
    expect(found).toMatchObject({ partial: false, study: { games: found.games, until: { reached: true } } });
    expect([isNarrow(found), isNarrow(simulate({ ...swept, games: found.games - 100 }))]).toEqual([true, false]);
    expect(mergeSimulations([found])).toEqual(found);
  });

  test.each([
    ["is not narrow by then", { measure: "rent", within: "0.1%" }],
    ["has only been 0", { measure: "rare", within: 1 }],
    ["has given nothing", { measure: "absent", within: 1 }],
  ])("plays `games` at the most, if the measure %s", (_, until) => {
    const found = simulate({ ...study, games: 150, until, measures: { rare: () => 0, absent: () => undefined } });
    expect(found).toMatchObject({ games: 150, partial: false, study: { until: { reached: false } } });
  });

  test.each([
    [{ until: { measure: "ronds", within: 1 } }, 'there is no measure "ronds"; did you mean "rounds"?'],
    [{ until: { measure: "mien", within: 1 }, measures: { mine: () => 1 } }, 'did you mean "mine"?'],
    [{ until: { measure: "rounds", within: "0%" } }, "until.within: must be a number above 0"],
    [{ until: { measure: "rounds", within: 1 }, shard: { index: 1, count: 2 } }, "a shard cannot tell"],
  ])("is refused where it cannot work (%#)", (bad, message) => {
    expect(() => simulate({ ...study, ...bad })).toThrow(message);
  });
});
