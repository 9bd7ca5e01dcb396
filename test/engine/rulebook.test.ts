import { expect, test } from "vitest";
import { isWayForward } from "../../src/engine/core/rulebook.js";
import { legalActions } from "../../src/index.js";
import { all, ana, bia, official, PURPLE, stage } from "./cases.js";

const estate = {
  rules: official({ incomeTaxPercent: 0 }),
  owns: [[...PURPLE, 15, 25]],
  built: all(PURPLE, 1),
  mortgaged: [25],
};
const BUSINESS = ["build", "unmortgage", "mortgage", "sell", "proposeTrade", "resign"];
const rolling = (dice, more) => ({ ...estate, dice: [dice], after: [ana("roll")], ...more });
const offered = { ...estate, after: [bia("proposeTrade", { to: 0, give: { cash: 1 } })] };

test.each([
  ["before the throw", estate, 0, ["roll", ...BUSINESS]],
  ["over a purchase", rolling([2, 3]), 0, ["buy", "decline", ...BUSINESS]],
  ["after the move", rolling([4, 6]), 0, ["endTurn", ...BUSINESS]],
  ["in a debt that can be met", rolling([1, 3], { cash: [0] }), 0, ["mortgage", "sell", "proposeTrade", "resign"]],
  [
    "in one that cannot",
    rolling([1, 3], { cash: [0], mortgaged: [15, 25] }),
    0,
    ["sell", "giveUp", "proposeTrade", "resign"],
  ],
  ["for the receiver of an offer", offered, 0, ["refuseTrade", "acceptTrade", "counterTrade", "resign"]],
  ["for its maker", offered, 1, ["withdrawTrade", "resign"]],
  ["for a player who is not awaited", {}, 1, ["resign"]],
  ["for an empty seat", {}, 2, []],
  ["after the end", { after: [bia("resign")] }, 0, []],
])("the order of legalActions %s", (_, staging, seat, types) => {
  expect([...new Set(legalActions(stage(staging).state, seat).map(({ type }) => type))]).toEqual(types);
});

test("with no seat named, legalActions lists for all who are awaited", () => {
  const { state } = stage({ rules: "official", cash: [0, 0], dice: [[1, 2]], after: [ana("roll"), ana("decline")] });
  expect(legalActions(state)).toEqual([ana("pass"), ana("resign"), bia("pass"), bia("resign")]);
});

test("resigning and haggling are no way forward", () => {
  const types = ["roll", "resign", "proposeTrade", "counterTrade", "refuseTrade"];
  expect(types.filter((type) => isWayForward(ana(type)))).toEqual(["roll", "refuseTrade"]);
});
