import { expect, test } from "vitest";
import { legalActions } from "../../src/index.js";
import { table } from "../support/table.js";
import {
  ana,
  bia,
  caio,
  deedMoved,
  jailCardMoved,
  notYourTurn,
  offer,
  official,
  paid,
  ruledOut,
  stage,
  testEvents,
  testRefusals,
  tradeClosed,
  wrongPhase,
} from "./cases.js";

const give = { cash: 10, deeds: [1], jailCards: ["chest"] };
const take = { cash: 20, deeds: [5] };
const trade = offer(0, 1, give, take);
const propose = ana("proposeTrade", { to: 1, give, take });
const counter = (player) => player("counterTrade", { take: { cash: 5 } });
const proposed = (trade) => ({ type: "tradeProposed", trade });

const holding = (after = [], options = {}) => ({
  rules: official(options),
  players: 3,
  owns: [[1], [5]],
  jailCards: [["chance", "chest"]],
  after,
});
const open = holding([propose]);
const toThrow = { type: "roll", player: 0 };

testEvents([
  ["an offer waits for its answer", holding(), propose, [proposed(trade)], { type: "trade", player: 1, trade }],
  [
    "accepting moves all that was offered",
    open,
    bia("acceptTrade"),
    [
      tradeClosed(trade, "accepted"),
      paid(0, 1, 10, "trade"),
      deedMoved(1, 0, 1, "trade"),
      jailCardMoved("chest", 6, 0, 1, "trade"),
      paid(1, 0, 20, "trade"),
      deedMoved(5, 1, 0, "trade"),
    ],
    toThrow,
  ],
  ["refusing moves nothing", open, bia("refuseTrade"), [tradeClosed(trade, "refused")], toThrow],
  ["withdrawing moves nothing", open, ana("withdrawTrade"), [tradeClosed(trade, "withdrawn")], toThrow],
  [
    "a counter-offer goes back to the maker",
    open,
    counter(bia),
    [tradeClosed(trade, "countered"), proposed(offer(1, 0, {}, { cash: 5 }))],
    { type: "trade", player: 0, trade: offer(1, 0, {}, { cash: 5 }) },
  ],
  [
    "the decision that an offer interrupted comes back",
    { ...holding([ana("roll"), propose]), dice: [[1, 2]] },
    bia("refuseTrade"),
    [tradeClosed(trade, "refused")],
    { type: "purchase", player: 0, place: 3 },
  ],
]);

test.each([
  ["maker", ana],
  ["receiver", bia],
])("an offer is void when its %s resigns", (_, player) => {
  expect(stage(open).act(player("resign"))).toContainEqual(tradeClosed(trade, "void"));
});

test("an offer stands when a third player resigns", () => {
  expect(stage(holding([propose, caio("resign")])).state.phase).toEqual({ type: "trade", player: 1, trade });
});

test("each turn brings a fresh count of offers", () => {
  const game = stage({
    ...holding([propose, bia("refuseTrade"), ana("roll"), ana("endTurn")], { offersPerTurn: 1 }),
    dice: [[4, 6]],
  });
  expect(game.act(propose)).toEqual([proposed(trade)]);
});

const tooMany = { code: "tooManyOffers", limit: 1 };

testRefusals([
  ["an offer where nobody trades", holding([], { trades: false }), propose, ruledOut("trades")],
  ["an offer over the limit", holding([propose, bia("refuseTrade")], { offersPerTurn: 1 }), propose, tooMany],
  ["a counter-offer over the limit", holding([propose, counter(bia)], { offersPerTurn: 1 }), counter(ana), tooMany],
  ["an empty counter-offer", open, bia("counterTrade"), { code: "emptyTrade" }],
  ["a counter-offer from a third player", open, counter(caio), notYourTurn(1)],
  ["accepting one's own offer", open, ana("acceptTrade"), notYourTurn(1)],
  ["refusing one's own offer", open, ana("refuseTrade"), notYourTurn(1)],
  ["withdrawing another's offer", open, bia("withdrawTrade"), { code: "notYourOffer" }],
  ["withdrawing with no offer", holding(), ana("withdrawTrade"), wrongPhase("roll")],
]);

test("a counter-offer to a debtor is listed wherever one could cover the debt", () => {
  const game = table({ rules: "official" });
  game.give(0, [39]);
  game.setCash(0, 180);
  game.setCash(1, 40);
  game.roll(1, 3);
  game.play("payTax", { choice: "flat" });
  game.play("proposeTrade", { to: 1, take: { cash: 20 } });
  expect(legalActions(game.state)).toContainEqual({ type: "counterTrade", player: 1, give: { cash: 20 } });
});

test("a refusal is told as timed out only if it says so", () => {
  const closingBy = (details) => {
    const at = table({ rules: "official" });
    at.give(0, [1]);
    at.play("proposeTrade", { to: 1, give: { deeds: [1] } });
    return at.refusal("refuseTrade", details) ?? at.play("refuseTrade", details)[0];
  };
  expect(closingBy({ timedOut: true })).toMatchObject({ reason: "refused", timedOut: true });
  expect(closingBy({})).not.toHaveProperty("timedOut");
  expect(closingBy({ timedOut: false })).toEqual({ code: "malformedAction", field: "timedOut" });
});

test("a game with no plug-in has no goods to trade", () => {
  const take = { goods: [{ plugin: "loans", name: "loan", data: {} }] };
  expect(table({ rules: "official" }).refusal("proposeTrade", { to: 1, take })).toEqual({
    code: "malformedAction",
    field: "take",
  });
});
