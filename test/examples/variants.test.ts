import { describe, expect, test } from "vitest";
import noBuyingBeforeALap from "../../examples/variants/no-buying-before-a-lap.js";
import noRentInJail from "../../examples/variants/no-rent-in-jail.js";
import { table } from "../support/table.js";

describe("no rent in jail", () => {
  test.each([
    ["a free owner collects", [], [1475, 1525]],
    ["an owner who is just visiting collects", [{ type: "placeToken", seat: 1, place: 10 }], [1475, 1525]],
    ["a jailed owner does not", [{ type: "putInJail", seat: 1 }], [1500, 1500]],
  ])("%s", (_, staging, cash) => {
    const game = table({}, noRentInJail);
    game.give(1, [5]);
    staging.forEach(game.act);
    game.roll(2, 3);
    expect(game.cash()).toEqual(cash);
  });

  test("a prisoner is still paid what a card gives", () => {
    const game = table({}, noRentInJail);
    game.act({ type: "putInJail", seat: 1 });
    game.stack("chance", 14);
    game.roll(3, 4);
    expect(game.cash()).toEqual([1450, 1550]);
  });
});

describe("no buying before a lap", () => {
  const forbidden = { code: "forbidden", reason: "Go once round the board before you buy" };

  test("on the first lap nobody buys or bids, and the bank keeps the deed", () => {
    const game = table({}, noBuyingBeforeALap);
    game.roll(2, 3);
    expect(game.refusal("buy")).toEqual(forbidden);
    game.play("decline");
    expect(game.refusal("bid", { player: 1, amount: 1 })).toEqual(forbidden);
    game.play("pass");
    game.play("pass");
    expect(game.state.deeds[5].owner).toBeNull();
  });

  test("the move that passes Go may end in a purchase, for that player alone", () => {
    const game = table({}, noBuyingBeforeALap);
    game.put(0, 38);
    game.roll(2, 3);
    game.play("buy");
    game.play("endTurn");
    game.roll(2, 3);
    expect(game.state.players[0].deeds).toEqual([3]);
    expect(game.refusal("buy")).toEqual(forbidden);
  });

  test.each([
    ["being sent to jail", 8, []],
    ["going back", 7, []],
    ["advancing to Go", 1, [0]],
  ])("after %s, the laps are as they should be", (_, card, lapped) => {
    const game = table({}, noBuyingBeforeALap);
    game.put(0, 33);
    game.stack("chance", card);
    game.stack("chest", 2);
    game.roll(1, 2);
    expect(game.state.memo).toEqual(lapped);
  });
});
