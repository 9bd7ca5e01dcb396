import { expect, test } from "vitest";
import { presets, rentOf } from "../../src/index.js";
import { all, ELECTRIC, HOTEL, INDIGO, RAILROADS, stage, WATER } from "./cases.js";

const boardWith = (place, change) => ({
  board: presets.course.board.with(place, { ...presets.course.board[place], ...change }),
});
const indigo = (built, rules) => ({ rules, owns: [INDIGO], built: all(INDIGO, built) });

test.each([
  ["a place with no deed", {}, 4, 0],
  ["the bank's street", {}, 39, 50],
  ["the bank's railroad", {}, 5, 25],
  ["a street of a split group", { owns: [[39], [37]] }, 39, 50],
  ["a bare street of a full group", indigo(0), 39, 100],
  ["the same where rent is never doubled", indigo(0, { doubleRent: "never" }), 39, 50],
  ["a bare street beside a mortgaged one", { owns: [INDIGO], mortgaged: [37] }, 39, 100],
  ["a mortgaged street", { owns: [INDIGO], mortgaged: [39] }, 39, 0],
  ["one house", indigo(1), 39, 200],
  ["four houses", indigo(4), 39, 1700],
  ["a hotel", indigo(HOTEL), 39, 2000],
  [
    "a fifth house, at the mean rounded down",
    { rules: { housesPerHotel: 5 }, owns: [[11, 13, 14]], built: all([11, 13, 14], 5) },
    11,
    687,
  ],
  ["two Italian houses and a hotel, on a doubled rent", indigo({ houses: 2, hotel: true }, "italian"), 39, 150],
  ["three railroads in the course", { owns: [[5, 15, 25], [35]] }, 5, 75],
  ["four official railroads, one mortgaged", { rules: "official", owns: [RAILROADS], mortgaged: [35] }, 5, 200],
  ["more railroads than rents", { rules: boardWith(5, { rents: [10, 20] }), owns: [RAILROADS] }, 5, 20],
  ["one utility", { owns: [[ELECTRIC]] }, ELECTRIC, 28],
  ["both utilities", { owns: [[ELECTRIC, WATER]] }, ELECTRIC, 70],
  ["an Italian company", { rules: "italian", owns: [[ELECTRIC]] }, ELECTRIC, 20],
  ["a utility that is out of play", { rules: { utilities: false } }, ELECTRIC, 0],
  ["a railroad where utilities are out of play", { rules: { utilities: false } }, 5, 25],
])("the rent on a throw of 7 for %s", (_, staging, place, rent) => {
  expect(rentOf(stage(staging).state, place, 7)).toBe(rent);
});

test("with no throw, a utility gives its rent for each pip", () => {
  expect(rentOf(stage().state, WATER)).toBe(4);
});
