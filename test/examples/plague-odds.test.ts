import { expect, test } from "vitest";
import { createGame, reduce } from "../../examples/plague/game.js";
import { cellsOf } from "../../examples/plague/grid.js";

const TURNS = 20_000;
const GRID = { width: 5, height: 3 };

/** The events of one turn's end, played over and over from the same board as the generator runs on. */
function sample(edition, colonies = {}) {
  const world = { ...createGame({ ...GRID, seed: 1, edition }), hasMoved: true, turns: 4, colonies };
  let { chance } = world;
  return Array.from({ length: TURNS }, () => {
    const { state, events } = reduce({ ...world, chance }, { type: "endTurn" });
    chance = state.chance;
    return events;
  });
}

/** Each outcome must come within four standard deviations of its percent, and no other may come at all. */
function expectOdds(outcomes, percents) {
  expect(new Set(outcomes)).toEqual(new Set(Object.keys(percents)));
  for (const [name, percent] of Object.entries(percents)) {
    const mean = (outcomes.length * percent) / 100;
    const count = outcomes.filter((outcome) => outcome === name).length;
    expect(Math.abs(count - mean), name).toBeLessThan(4 * Math.sqrt(mean * (1 - percent / 100)));
  }
}

const read = (turns, type, key) => turns.map((events) => events.find((event) => event.type === type)?.[key] ?? "none");
const places = (turns, type, key) => read(turns, type, key).filter((cell) => cell !== "none");
const evenly = (cells) => Object.fromEntries(cells.map((cell) => [cell, 100 / cells.length]));

test.each([
  ["classic", { none: 60 }, { none: 30 }],
  ["extended", { locust: 10, none: 50 }, { spray: 10, horse: 10, none: 10 }],
])("colonies and items appear by the %s odds, anywhere alike", (edition, colonies, items) => {
  const turns = sample(edition);
  expectOdds(read(turns, "colonyAppeared", "species"), { ant: 30, dragon: 10, ...colonies });
  expectOdds(read(turns, "itemAppeared", "item"), { bicycle: 25, helicopter: 10, broom: 25, sword: 10, ...items });
  expectOdds(places(turns, "colonyAppeared", "at"), evenly(cellsOf(GRID)));
  expectOdds(places(turns, "itemAppeared", "at"), evenly(cellsOf(GRID)));
});

test("ant colonies breed in 30% of turns, whatever their size and whatever the others do", () => {
  const turns = sample("classic", {
    a1: { species: "ant", size: 1, founded: 0 },
    e3: { species: "ant", size: 2, founded: 0 },
  });
  const bred = turns.map((events) => events.flatMap(({ type, at }) => (type === "bred" ? [at] : [])).join() || "none");
  expectOdds(bred, { "a1,e3": 9, a1: 21, e3: 21, none: 49 });
});

test("ants expand to each side alike", () => {
  const turns = sample("classic", { b2: { species: "ant", size: 3, founded: 0 } });
  expectOdds(read(turns, "expanded", "to"), { b1: 7.5, a2: 7.5, c2: 7.5, b3: 7.5, none: 70 });
});

test("dragons expand to every other territory alike", () => {
  const turns = sample("classic", { a1: { species: "dragon", size: 3, founded: 0 } });
  expectOdds(read(turns, "expanded", "to"), evenly(cellsOf(GRID).slice(1)));
});
