import { expect, test } from "vitest";
import { defineVariant, legalActions } from "../../src/index.js";
import {
  all,
  ana,
  auctionStarted,
  bia,
  bidPlaced,
  buildingsChanged,
  HOTEL,
  INDIGO,
  notEnoughCash,
  notYourTurn,
  official,
  ORANGE,
  paid,
  PURPLE,
  READING,
  ruledOut,
  stage,
  testEvents,
  testRefusals,
} from "./cases.js";

const build = (place, building, builder = ana) => builder("build", { place, ...(building && { building }) });
const purple = (staging) => ({ owns: [PURPLE], ...staging });
const bought = (place, what, cost) => [
  paid(0, "bank", cost, "building", place),
  buildingsChanged(place, what, "built"),
];

/** Ana has just landed on the second purple street. */
const landed = (staging) => purple({ rules: "italian", dice: [[1, 2]], after: [ana("roll")], ...staging });

const shortage = (options, staging) => ({ rules: official(options), players: 3, owns: [PURPLE, ORANGE], ...staging });
const houseWon = shortage({ houses: 1 }, { cash: [50], after: [build(1), bia("pass")] });

testEvents([
  ["a house costs its printed price, to the last dollar", purple({ cash: [50] }), build(1), bought(1, 1, 50)],
  ["a hotel replaces four houses", purple({ built: all(PURPLE, 4) }), build(3), bought(3, HOTEL, 50)],
  [
    "a hotel replaces three, where three are enough",
    purple({ rules: { housesPerHotel: 3 }, built: all(PURPLE, 3) }),
    build(3, "hotel"),
    bought(3, HOTEL, 50),
  ],
  [
    "building need not be even",
    purple({ rules: { evenBuilding: false }, built: { 1: 3 } }),
    build(1),
    bought(1, 4, 50),
  ],
  ["a hotel goes up on a bare street", landed(), build(3, "hotel"), bought(3, HOTEL, 100)],
  ["a hotel joins houses", landed({ built: { 3: 4 } }), build(3), bought(3, { houses: 4, hotel: true }, 100)],
  ["a house joins a hotel", landed({ built: { 3: HOTEL } }), build(3), bought(3, { houses: 1, hotel: true }, 50)],
  [
    "where turns pass by themselves, one builds on the street landed on before the next throw",
    purple({ rules: { buildOnLanding: true }, at: [3] }),
    build(3),
    bought(3, 1, 50),
  ],
  [
    "too few houses to go round are auctioned, from the request",
    shortage({ houses: 1 }),
    build(16, "house", bia),
    [auctionStarted("house", [1, 0]), bidPlaced(1, 100)],
  ],
  [
    "too few hotels are auctioned too",
    shortage({ hotels: 1 }, { built: all([...PURPLE, ...ORANGE], 4) }),
    build(1),
    [auctionStarted("hotel", [0, 1]), bidPlaced(0, 50)],
  ],
  [
    "one usable street makes a rival",
    shortage({ houses: 1 }, { owns: [PURPLE, [READING, ...ORANGE]] }),
    build(1),
    [auctionStarted("house", [0, 1]), bidPlaced(0, 50)],
  ],
  ["a house for each builder is no shortage", shortage({ houses: 2 }), build(1), bought(1, 1, 50)],
  ["a rival without the cash is no rival", shortage({ houses: 1 }, { cash: { 1: 99 } }), build(1), bought(1, 1, 50)],
  ["a rival with a mortgage is no rival", shortage({ houses: 1 }, { mortgaged: [16] }), build(1), bought(1, 1, 50)],
  [
    "without shortage auctions the first to ask is served",
    shortage({ houses: 1, shortageAuctions: false }),
    build(1),
    bought(1, 1, 50),
  ],
  [
    "a house won at auction is placed at no further cost",
    houseWon,
    build(3),
    [buildingsChanged(3, 1, "built")],
    { type: "roll", player: 0 },
  ],
]);

test("a decision that a building's auction interrupts comes back", () => {
  const game = stage(
    shortage({ houses: 1 }, { dice: [[2, 3]], after: [ana("roll"), build(1), bia("pass"), build(1)] }),
  );
  expect(game.state.phase).toEqual({ type: "purchase", player: 0, place: READING });
});

testRefusals([
  ["where nobody builds", purple({ rules: { building: false } }), build(1), ruledOut("building")],
  ["on a railroad", { owns: [[READING]] }, build(READING), { code: "notAStreet", place: READING }],
  ["on another's street", { owns: [[], PURPLE] }, build(1), { code: "notOwner", seat: 0, place: 1 }],
  ["on part of a group", { owns: [[1], [3]] }, build(1), { code: "groupIncomplete", place: 3 }],
  ["on a mortgaged street", purple({ mortgaged: [1] }), build(1), { code: "isMortgaged", place: 1 }],
  ["beside a mortgaged street", purple({ mortgaged: [3] }), build(1), { code: "groupMortgaged", place: 3 }],
  ["ahead of the group", purple({ built: { 1: 1 } }), build(1), { code: "unevenBuilding", place: 3 }],
  ["a hotel too soon", purple(), build(1, "hotel"), { code: "wrongBuilding", place: 1, expected: "house" }],
  [
    "a fifth house",
    purple({ built: all(PURPLE, 4) }),
    build(1, "house"),
    { code: "wrongBuilding", place: 1, expected: "hotel" },
  ],
  ["on top of a hotel", purple({ built: all(PURPLE, HOTEL) }), build(1), { code: "fullyBuilt", place: 1 }],
  [
    "a fifth house where a hotel would stand beside them",
    landed({ built: { 3: 4 } }),
    build(3, "house"),
    { code: "fullyBuilt", place: 3 },
  ],
  ["a second hotel", landed({ built: { 3: HOTEL } }), build(3, "hotel"), { code: "fullyBuilt", place: 3 }],
  [
    "with no house in the bank",
    purple({ rules: { houses: 0 } }),
    build(1),
    { code: "outOfStock", building: "house", needed: 1, stock: 0 },
  ],
  [
    "with no hotel in the bank",
    purple({ rules: { hotels: 0 }, built: all(PURPLE, 4) }),
    build(1),
    { code: "outOfStock", building: "hotel", needed: 1, stock: 0 },
  ],
  ["a dollar short", purple({ cash: [49] }), build(1), notEnoughCash(0, 50, 49)],
  ["away from the token", landed(), build(1), { code: "notLandedOn", place: 1 }],
  [
    "where the token stood before the throw",
    purple({ rules: "italian", at: [3] }),
    build(3),
    { code: "notLandedOn", place: 3 },
  ],
  [
    "where the token stands in another's turn",
    { rules: { buildOnLanding: true, offTurnActions: true }, owns: [[], PURPLE], at: { 1: 3 } },
    build(3, "house", bia),
    { code: "notLandedOn", place: 3 },
  ],
  ["a hotel for a house won", houseWon, build(1, "hotel"), { code: "wrongBuilding", place: 1, expected: "house" }],
  ["placing another's house", houseWon, build(16, "house", bia), notYourTurn(0)],
]);

test("a house won is not placed as a hotel even where either could stand", () => {
  const game = stage({ ...houseWon, rules: official({ houses: 1, hotelBesideHouses: true }) });
  expect(game.refused(build(1, "hotel"))).toEqual({ code: "wrongBuilding", place: 1, expected: "house" });
});

test.each([
  ["each street once", purple(), [build(1), build(3)]],
  ["both kinds where they stand side by side", landed(), [build(3, "house"), build(3, "hotel")]],
])("legalActions lists %s", (_, staging, builds) => {
  expect(legalActions(stage(staging).state).filter(({ type }) => type === "build")).toEqual(builds);
});

test("a player whom a variant forbids to build is no rival, since they could not place what they won", () => {
  const rules = official({ houses: 1 });
  const variant = defineVariant({ rules, allow: ({ type, place }) => type !== "build" || !ORANGE.includes(place) });
  expect(stage({ owns: [PURPLE, ORANGE] }, variant).act(build(1))).toEqual(bought(1, 1, 50));
  const game = stage({ players: 3, owns: [PURPLE, ORANGE, INDIGO] }, variant);
  expect(game.act(build(1))[0]).toEqual(auctionStarted("house", [0, 2]));
});

test("whoever asked for the building always bids, however a variant reads their request", () => {
  const allow = ({ player, building }) => player !== 0 || building === undefined;
  const game = stage({ owns: [PURPLE, ORANGE] }, defineVariant({ rules: official({ houses: 1 }), allow }));
  expect(game.act(build(1))).toEqual([auctionStarted("house", [0, 1]), bidPlaced(0, 50)]);
});
