import { describe, expect, test } from "vitest";
import { playing } from "./support.js";

const BROWN = [1, 3, 4];
const RAILROADS = [6, 20];

function owning(settings = {}, options = {}) {
  const at = playing("megaBuildings", { rules: { extends: "mega", ...options }, settings });
  at.give(0, [...RAILROADS, 10]);
  at.give(0, BROWN, { hotel: true });
  return at;
}

const withExtra = ({ state }, place, name, plugin = "megaBuildings") => ({
  ...state,
  deeds: state.deeds.with(place, { ...state.deeds[place], extra: { plugin, name, cost: 100 } }),
});
const rentOn = (at, place) => at.read((game) => game.rentFor(place), 1);

test("a site is a hotel or a railroad that has no such building and no mortgage", () => {
  const at = owning();
  expect([at.choices("skyscraper"), at.choices("depot")]).toEqual([BROWN, RAILROADS]);
  at.move("skyscraper", 1);
  at.play("mortgage", { place: 6 });
  expect([at.choices("skyscraper"), at.choices("depot")]).toEqual([[3, 4], [20]]);
});

test("the bank's stock of depots is its own", () => {
  const at = owning({ skyscrapers: 1, depots: 1 });
  at.move("skyscraper", 1);
  at.move("depot", 6);
  expect([at.whyNot("skyscraper", 3), at.whyNot("depot", 20)]).toEqual(["noneLeft", "noneLeft"]);
});

test("nothing is built where the rules have no building", () => {
  const at = playing("megaBuildings", { rules: { extends: "mega", building: false } });
  at.give(0, RAILROADS);
  expect(at.choices("depot")).toEqual([]);
});

test("a street with no skyscraper's rent takes none, and a group of two is not doubled for one", () => {
  const at = playing("megaBuildings");
  at.give(0, [6, 8, 9], { hotel: true });
  at.give(0, [1, 37, 39]);
  expect([at.choices("skyscraper"), rentOn(at, 1), rentOn(at, 39)]).toEqual([[], 2, 150]);
});

test.each([
  ["skyscraper", 1, 50],
  ["depot", 6, 100],
])("a %s takes all of its cost in cash", (name, place, cost) => {
  const at = owning();
  at.setCash(0, cost - 1);
  expect(at.whyNot(name, place)).toBe("tooDear");
  at.setCash(0, cost);
  at.move(name, place);
  expect(at.state.deeds[place].extra).toEqual({ plugin: "megaBuildings", name, cost });
});

test("bots build while they keep two salaries", () => {
  const at = owning();
  at.setCash(0, 480);
  expect([at.score("skyscraper", 1), at.score("depot", 6)]).toEqual([30, -20]);
});

test("houses and hotels earn their printed rent, and another plug-in's depot adds nothing", () => {
  const at = owning();
  at.give(0, [48, 49, 51], { houses: 1 });
  at.state = withExtra(at, 6, "depot", "other");
  expect([51, 1, 6].map((place) => rentOn(at, place))).toEqual([200, 250, 50]);
});

test.each([
  ["repairs", { freeParkingPot: true }, [["pot", 50]]],
  ["repairs", {}, [["bank", 50]]],
  ["collect", {}, []],
])("a card of %s under %j charges for two depots: %j", (effect, options, charges) => {
  const at = owning({}, options);
  for (const place of RAILROADS) at.move("depot", place);
  at.stack("chance", at.state.rules.decks.chance.findIndex((card) => card.effect === effect) + 1);
  at.force("3");
  const own = at.roll(2, 4).filter(({ type, reason }) => type === "paid" && reason === "plugin");
  expect(own.map(({ to, amount }) => [to, amount])).toEqual(charges);
});

describe("the invariant", () => {
  test.each([
    [true, "skyscraper", 3, 2],
    [true, "depot", 20, 2],
    [false, "skyscraper", 3, 1],
    [false, "depot", 20, 1],
    [false, "skyscraper", 7, 2],
    [false, "depot", 10, 2],
  ])("gives %s for a second %s, on %i, with a stock of %i", (verdict, name, place, stock) => {
    const at = owning({ skyscrapers: stock, depots: stock });
    at.move("skyscraper", 1);
    at.move("depot", 6);
    expect(at.holds("megaBuildingsStandRight", withExtra(at, place, name))).toBe(verdict);
  });
});
