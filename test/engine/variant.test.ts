import { describe, expect, test } from "vitest";
import { plainGame } from "../../src/engine/variant.js";
import { defineVariant, InputError, loadGame, presets, reduce, saveGame } from "../../src/index.js";
import { problemsOf } from "../support/problems.js";
import { firstViolation } from "../../src/kit/violation.js";
import { randomSteps } from "../support/random-play.js";
import { table, twoPlayers } from "../support/table.js";

const play = (definition, setup = {}) => table(setup, defineVariant(definition));

test.each([1, 2, 3, 4, 5, 6])("with no hooks, a variant is the plain engine (seed %i)", (seed) => {
  const variant = defineVariant({ rules: "official" });
  for (const { before, action } of randomSteps({ rules: "official", players: 3, seed }, 200)) {
    expect(variant.reduce(before, action)).toEqual(reduce(before, action));
  }
});

test("its rules are checked at once, and hold unless a set-up names others", () => {
  expect(() => defineVariant({ rules: { salary: -1 } })).toThrow(InputError);
  expect(play({ rules: "short" }).state.rules).toBe(presets.short);
  expect(play({ rules: "short" }, { rules: "italian" }).state.rules).toBe(presets.italian);
});

test("its invariants are checked beside the engine's", () => {
  const game = defineVariant({ invariants: [{ name: "poor", state: ({ players }) => players[0].cash < 1000 }] });
  expect(firstViolation(game.invariants, twoPlayers())).toMatchObject({ invariant: "poor" });
  expect(game.invariants.slice(0, -1)).toEqual(defineVariant().invariants);
});

test("where a game is asked for, its rules will do", () => {
  const game = defineVariant();
  expect(plainGame(game)).toBe(game);
  expect([undefined, "short", { salary: 7 }].map((source) => plainGame(source).rules)).toEqual([
    presets.course,
    presets.short,
    { ...presets.course, salary: 7 },
  ]);
});

describe("amount", () => {
  test("may waive a payment", () => {
    const game = play({ amount: () => 0 });
    expect(game.roll(1, 3).map(({ type }) => type)).toEqual(["rolled", "moved", "turnStarted"]);
  });

  test("is not asked of the fine after a third miss either", () => {
    const game = play({ amount: ({ amount }) => amount * 2 });
    game.act({ type: "putInJail", seat: 0, turns: 2 });
    game.roll(4, 6);
    expect(game.cash()[0]).toBe(1450);
  });

  test("changes what falls due, rounded, but not a price or the jail fine", () => {
    const game = play({ amount: ({ amount }) => amount / 3 });
    game.put(0, 39);
    game.roll(2, 3);
    game.act({ type: "putInJail", seat: 1 });
    game.play("payFine");
    game.roll(2, 3);
    game.play("buy");
    expect(game.cash()).toEqual([1500 + 67 - 67, 1500 - 50 - 200]);
  });

  test("is asked once of a payment that becomes a debt", () => {
    const game = play({ amount: ({ amount }) => amount * 2 });
    game.give(0, [39]);
    game.setCash(0, 300);
    game.roll(1, 3);
    expect(game.state.phase.payment.amount).toBe(400);
    game.play("mortgage", { place: 39 });
    game.play("payDebt");
    expect(game.cash()[0]).toBe(100);
  });

  test.each([-1, NaN, Infinity, undefined, "5"])("giving %o is the variant's bug, and is named", (sum) => {
    const game = play({ amount: () => sum });
    expect(() => game.roll(1, 3)).toThrow(`amount hook gave ${sum} for a tax payment`);
  });
});

describe("allow", () => {
  test.each([
    [false, null],
    ["Not today", "Not today"],
  ])("giving %o forbids an action, and takes it off the list", (verdict, reason) => {
    const variant = defineVariant({ allow: ({ type }) => type !== "buy" || verdict });
    const game = table({}, variant);
    game.roll(2, 3);
    expect(game.refusal("buy")).toEqual({ code: "forbidden", reason });
    expect(variant.legalActions(game.state).map(({ type }) => type)).toEqual(["decline", "resign"]);
  });

  test("is not asked of what the rules refuse, nor of a referee", () => {
    const game = play({ allow: () => false });
    expect(game.refusal("buy").code).toBe("wrongPhase");
    game.setCash(0, 7);
    expect(game.cash()[0]).toBe(7);
  });

  test("holds back automatic buying, which leaves the player to decline", () => {
    const game = play({
      rules: { automaticBuying: true },
      allow: ({ type, player }) => type !== "buy" || player === 1,
    });
    game.roll(2, 3);
    game.play("decline");
    game.roll(2, 3);
    expect(game.state.players.map(({ deeds }) => deeds)).toEqual([[], [5]]);
  });
});

describe("remember", () => {
  const risingTax = {
    remember: (memo = { taxes: 0 }, { type, reason }) =>
      type === "paid" && reason === "tax" ? { taxes: memo.taxes + 1 } : memo,
    amount: ({ amount }, _view, memo) => amount * (memo.taxes + 1),
  };

  test("keeps a memo that goes through a save, for the other hooks to read", () => {
    const first = play(risingTax);
    first.roll(1, 3);
    const second = table({}, { ...defineVariant(risingTax), createGame: () => loadGame(saveGame(first.state)) });
    second.roll(1, 3);
    expect(second.cash()).toEqual([1300, 1100]);
    expect(second.state.memo).toEqual({ taxes: 2 });
  });

  test("sees every event in order, starting from undefined", () => {
    const game = play({ remember: (memo = ["start"], { type }) => [...memo, type] }, { dice: [[1, 3]] });
    const types = game.play("roll").map(({ type }) => type);
    expect(game.state.memo).toEqual(["start", ...types]);
  });

  test("giving nothing leaves the state plain JSON", () => {
    const game = play({ remember: () => undefined });
    game.roll(1, 3);
    expect(game.state.memo).toBeNull();
  });
});

test("no hook sees the secrets", () => {
  const views = [];
  play({ amount: (_, view) => views.push(view), allow: (_, view) => views.push(view) > 0 }).roll(1, 3);
  expect(views.map((view) => "secrets" in view)).toEqual([false, false]);
});

test.each([
  [{ extends: "official", salary: 400 }, ["extends: belongs inside rules", "salary: belongs inside rules"]],
  [{ alow: () => true }, ['alow: is not known; did you mean "allow"?']],
  [{ amount: 400 }, ["amount: must be a function"]],
  [{ invariants: [{ name: "empty" }] }, ["invariants[0]: needs a state or a step function"]],
  [
    { invariants: [{ name: "typo", check: () => false }] },
    expect.arrayContaining(["invariants[0].check: is not known"]),
  ],
  [null, ["must be an object"]],
  ["official", ["must be an object"]],
])("a variant that would quietly do nothing is refused: %j", (definition, problems) => {
  expect(problemsOf(() => defineVariant(definition))).toEqual(problems);
});
