import { describe, expect, test } from "vitest";
import { playing } from "./support.js";

const withDie = (setup = {}) => playing("speedDie", { settings: { fromStart: true }, setup });

function thrown(at, face, ...dice) {
  at.force(face);
  at.roll(...dice);
  return at;
}

test("the die comes with $1,000, and with the first lap", () => {
  const at = playing("speedDie");
  expect([at.cash()[0], at.own(), withDie().cash()[0]]).toEqual([2500, { lapped: [], face: null }, 1500]);
  at.put(0, 38);
  thrown(at, "3", 1, 1);
  expect([at.position(), at.own()]).toEqual([0, { lapped: [0], face: null }]);
  // The forced face has waited for a throw with the die.
  at.roll(3, 4);
  expect([at.position(), at.own()]).toEqual([10, { lapped: [0], face: "3" }]);
  at.play("endTurn");
  at.roll(4, 6);
  expect([at.position(1), at.own()]).toEqual([10, { lapped: [0], face: null }]);
});

test("Mr. Monopoly comes up twice as often as each other face", () => {
  const at = withDie({ dice: "manual" });
  at.play("roll");
  at.act({ type: "supplyDice", dice: [1, 2] });
  expect(at.state.phase.data).toEqual(["1", "2", "3", "bus", "mrMonopoly", "mrMonopoly"]);
});

test.each([
  [
    [2, 3],
    [2, 3, 5],
  ],
  [
    [3, 3],
    [3, 6],
  ],
])("the bus after %j offers %j", (dice, steps) => {
  expect(thrown(withDie(), "bus", ...dice).choices("bus")).toEqual(steps);
});

test("triples offer every other place, the nearest first", () => {
  const at = withDie();
  at.put(0, 37);
  const choices = thrown(at, "2", 2, 2).choices("triples");
  expect([choices.length, ...choices.slice(0, 3), choices.at(-1)]).toEqual([39, 38, 39, 0, 36]);
});

describe("Mr. Monopoly, with nothing left to buy,", () => {
  function owningAllBut(theirs) {
    const at = withDie();
    const deeds = at.state.rules.board.flatMap((place, index) => ("price" in place ? index : []));
    at.give(0, deeds);
    at.give(1, [theirs]);
    return at;
  }

  test("goes on to the next rent, though it be just behind", () => {
    const at = owningAllBut(9);
    expect(thrown(at, "mrMonopoly", 4, 6).position()).toBe(9);
  });

  test("stays, if there is no other rent to pay", () => {
    const at = owningAllBut(5);
    thrown(at, "mrMonopoly", 2, 3);
    expect([at.position(), at.cash()[0], at.own().face]).toEqual([5, 1475, null]);
  });
});

test("a utility counts the third die of the move, but not after a card's own throw", () => {
  const direct = withDie();
  direct.give(1, [12]);
  expect(thrown(direct, "2", 4, 6).cash()[0]).toBe(1500 - 4 * 12);

  const byCard = withDie();
  byCard.give(1, [12]);
  const card = byCard.state.rules.decks.chance.findIndex(({ kind }) => kind === "utility") + 1;
  byCard.stack("chance", card);
  byCard.act({
    type: "queueDice",
    throws: [
      [1, 4],
      [1, 2],
    ],
  });
  byCard.force("2");
  byCard.play("roll");
  expect([byCard.cash()[0], byCard.own().face]).toEqual([1500 - 10 * 3, null]);
});

describe("between Mr. Monopoly's two moves", () => {
  test("nobody builds or trades", () => {
    const offer = { to: 1, give: { cash: 1 }, take: { deeds: [39] } };
    const at = withDie();
    at.give(0, [1, 3]);
    at.give(1, [39]);
    thrown(at, "mrMonopoly", 2, 3);
    const refusals = [at.refusal("build", { place: 1 }), at.refusal("proposeTrade", offer)];
    expect(refusals).toMatchObject([{ name: "betweenMoves" }, { name: "betweenMoves" }]);
    at.play("buy");
    expect([at.position(), at.refusal("build", { place: 1 })]).toEqual([6, undefined]);
  });

  test("but a debtor may trade", () => {
    const at = withDie();
    at.give(0, [1]);
    at.give(1, [5]);
    at.setCash(0, 0);
    thrown(at, "mrMonopoly", 2, 3);
    expect(at.refusal("proposeTrade", { to: 1, give: { deeds: [1] }, take: { cash: 25 } })).toBeUndefined();
  });
});

describe("bots value a move", () => {
  function scoreOf(steps, { from = 0, cash = 1500, rented = [] } = {}) {
    const at = withDie();
    at.put(0, from);
    at.setCash(0, cash);
    if (rented.length > 0) at.give(1, rented);
    return [at.score("bus", steps), at.score("triples", (from + steps) % 40)];
  }

  test.each([
    ["at the price of a deed for sale", 5, { cash: 200 }, 200],
    ["at nothing if they cannot pay that", 5, { cash: 199 }, 0],
    ["at nothing for a card", 7, {}, 0],
    ["as the loss of a rent", 5, { rented: [5] }, -25],
    ["as the loss of half a salary, for a tax", 4, {}, -100],
    ["likewise for jail", 10, { from: 20 }, -100],
    ["with the salary, past Go", 4, { from: 37 }, 260],
    ["with the salary, once round", 40, { from: 10 }, 200],
  ])("%s", (_, steps, scene, score) => {
    expect(scoreOf(steps, scene)).toEqual([score, score]);
  });
});

describe("the invariants", () => {
  test("find a face that the die lacks, and a lap by nobody", () => {
    const at = withDie();
    expect(at.holds("speedDieShowsAFace", at.withOwn({ lapped: [], face: "4" }))).toBe(false);
    expect(at.holds("lappersArePlayers", at.withOwn({ lapped: [3], face: null }))).toBe(false);
  });

  test("find triples that earn another throw", () => {
    const action = { type: "plugin", plugin: "speedDie", name: "triples" };
    expect(withDie().holdsOver("triplesAreNotDoubles", { action })).toBe(false);
  });
});
