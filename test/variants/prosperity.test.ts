import { describe, expect, test } from "vitest";
import { official, paid } from "../engine/cases.js";
import { playing } from "./support.js";

const untaxed = (options = {}) => playing("prosperity", { rules: official(options) });

/** The works are the two utilities, the four railroads and the college, and then raises. */
function taxed({ treasury = 0, works = 0 } = {}, options = {}) {
  const at = untaxed(options);
  at.setOwn({ voters: [0, 1], treasury, works });
  return at;
}

test("each player votes once, and nobody once the tax has begun", () => {
  const at = untaxed();
  expect(at.own()).toEqual({ voters: [], treasury: 0, works: 0 });
  at.move("vote");
  expect([at.told(), at.choices("vote")]).toEqual([[["voted", 0, null]], []]);
  at.act({ type: "setTurn", seat: 1 });
  at.move("vote");
  expect(at.told().map(([name]) => name)).toEqual(["voted", "singleTax"]);
  at.act({ type: "setTurn", seat: 2 });
  expect(at.choices("vote")).toEqual([]);
});

test("bots vote once they are over a salary behind the richest", () => {
  const at = untaxed();
  at.setCash(1, 1750);
  at.setCash(2, 10);
  expect(at.score("vote")).toBe(50);
});

describe("the tax", () => {
  test.each([
    ["all the rent of a bare street", {}, 8, 8],
    ["the bare rent of a street with houses", { houses: 1 }, 20, 8],
    ["the bare rent of a street with a hotel", { hotel: true }, 450, 8],
  ])("takes %s", (_, buildings, rent, tax) => {
    const at = taxed({ treasury: 1 });
    at.give(1, [1, 3], buildings);
    at.roll(1, 2);
    expect(at.told()).toEqual([["landRent", 1, 3]]);
    expect([at.own().treasury, at.cash()]).toEqual([1 + tax, [1500 - rent, 1500 + rent - tax, 1500]]);
  });

  test("takes all of a rent that the throw set", () => {
    const at = taxed();
    at.give(1, [12]);
    at.put(0, 9);
    at.roll(1, 2);
    expect(at.own().treasury).toBe(12);
  });

  test("takes no other payment between players", () => {
    const at = taxed();
    at.give(1, [3]);
    at.play("proposeTrade", { to: 1, give: { cash: 100 }, take: { deeds: [3] } });
    at.play("acceptTrade");
    expect([at.own().treasury, at.cash()]).toEqual([0, [1400, 1600, 1500]]);
  });
});

describe("the treasury", () => {
  function collecting(state) {
    const at = taxed(state);
    at.give(1, [3]);
    at.give(2, [28]);
    at.roll(1, 2);
    return Object.assign(at, { works: at.told().slice(1) });
  }

  test("buys out a place for each $50, and pays its owner that", () => {
    const at = collecting({ treasury: 103 });
    expect(at.works).toEqual([
      ["boughtOut", 1, 12],
      ["boughtOut", 1, 28],
    ]);
    expect([at.own(), at.state.deeds[28].owner]).toEqual([{ voters: [0, 1], treasury: 7, works: 2 }, null]);
    expect(at.cash()).toEqual([1496, 1500, 1550]);
  });

  test.each([
    [{ treasury: 46, works: 2 }, [["boughtOut", 1, 5]]],
    [{ treasury: 46, works: 6 }, [["college", 1, 30]]],
    [{ treasury: 96, works: 7 }, [["wages", 1, 220]]],
    [{ treasury: 45, works: 9 }, []],
  ])("goes on from %j with %j", (state, works) => {
    expect(collecting(state).works).toEqual(works);
  });
});

test("a place that is bought out is free, and not for sale", () => {
  const at = taxed({ works: 3 });
  at.roll(2, 3);
  expect([at.state.phase.type, at.cash()[0]]).toEqual(["endTurn", 1500]);
  at.give(1, [5, 15]);
  expect(at.read((game) => [game.rentFor(5), game.rentFor(15)])).toEqual([0, 50]);
  expect(at.read((game) => [game.priceFor(12), game.priceFor(25)])).toEqual([null, 200]);
});

test.each([
  [{}, 220],
  [{ doubleSalaryOnGo: true }, 440],
  [{ salary: 0 }, 20],
])("under %j, two raises bring a landing on Go to %i", (options, salary) => {
  const at = taxed({ works: 9 }, options);
  at.put(0, 37);
  at.roll(1, 2);
  expect(at.cash()[0]).toBe(1500 + salary);
});

describe("all win together", () => {
  const ENDED = { type: "over", winners: [0, 1, 2], ending: { name: "prosperity" } };

  function withCash(at, ...cash) {
    cash.forEach((sum, seat) => at.setCash(seat, sum));
    return at;
  }

  test("when the poorest reaches twice the starting cash", () => {
    const at = withCash(taxed(), 3000, 3000, 2999);
    expect(at.state.phase.type).toBe("roll");
    at.setCash(2, 3000);
    expect(at.state.phase).toMatchObject(ENDED);
  });

  test("when the tax begins among the rich, and not before", () => {
    const at = withCash(untaxed(), 3000, 3000, 3000);
    at.move("vote");
    at.act({ type: "setTurn", seat: 1 });
    at.move("vote");
    expect(at.state.phase).toMatchObject(ENDED);
  });

  test("when the last poor player goes out", () => {
    const at = withCash(taxed(), 0, 3000, 3000);
    at.play("resign");
    expect(at.state.phase).toMatchObject({ ...ENDED, winners: [1, 2] });
  });

  test("but not on a rent that the tax takes back", () => {
    const at = withCash(taxed(), 4000, 2999, 3000);
    at.give(1, [3]);
    at.roll(1, 2);
    expect([at.state.phase.type, at.cash()[1]]).toEqual(["endTurn", 2999]);
  });
});

describe("the invariants", () => {
  test.each([
    { treasury: -1 },
    { treasury: 0.5 },
    { works: -1 },
    { voters: [0, 0] },
    { voters: [0, 7] },
    { voters: [0, "1"] },
    { voters: [0] },
    { voters: [0], treasury: 0 },
  ])("find a treasury with %j", (change) => {
    const at = taxed({ treasury: 1, works: 1 });
    const holds = (own) => at.holds("treasuryIsSound", at.withOwn(own));
    expect([holds(at.own()), holds({ ...at.own(), ...change })]).toEqual([true, false]);
  });

  test.each([
    [false, { type: "deedOffered", place: 12 }],
    [false, paid(0, 1, 5, "rent", 12)],
    [true, paid(0, 1, 5, "rent", 28)],
    [true, paid(0, 1, 5, "trade", 12)],
    [true, { type: "deedMoved", place: 12 }],
  ])("give %s for %j, when only the first utility is public", (verdict, event) => {
    expect(taxed({ works: 1 }).holdsOver("publicPlacesAreFree", { events: [{ type: "moved" }, event] })).toBe(verdict);
  });
});
