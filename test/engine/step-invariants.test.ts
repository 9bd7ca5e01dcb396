import { expect, test } from "vitest";
import { invariants } from "../../src/engine/invariants/index.js";
import { ana, bia, paid, stage, turnStarted } from "./cases.js";

const { eventsTellTheStory, paymentsGoTheRightWay, tradesKeepTheirTerms } = invariants;

function stepOf(staging, action) {
  const game = stage(staging);
  const before = game.state;
  const events = game.act(action);
  return { before, action, events, after: game.state };
}

test("a change with no event is caught", () => {
  const step = stepOf({}, { type: "giveCash", seat: 1, amount: 5 });
  expect(eventsTellTheStory.step({ ...step, events: [] })).toBe(
    "the events and the state differ at players.1.cash: 1500 against 1505",
  );
});

const WAYS = { between: [0, 1], toTheBank: [0, "bank"], fromTheBank: ["bank", 0] };

test.each([
  [["rent", "trade"], ["between"]],
  [["tax", "jailFine", "mortgageFee", "purchase", "auction", "building", "unmortgage"], ["toTheBank"]],
  [["salary", "jackpot", "sale", "mortgage"], ["fromTheBank"]],
  [["card", "bankruptcy", "referee"], Object.keys(WAYS)],
])("payments for %j go only %j", (reasons, ways) => {
  const passes = (reason, way) => paymentsGoTheRightWay.step({ events: [paid(...WAYS[way], 5, reason)] }) === true;
  expect(reasons.map((reason) => Object.keys(WAYS).filter((way) => passes(reason, way)))).toEqual(
    reasons.map(() => ways),
  );
});

test.each([
  [paid("bank", 1, 5, "rent"), 'a rent payment of 5 goes from "bank" to 1'],
  [paid(0, 1, 0, "rent"), "a rent payment of 0 goes from 0 to 1"],
  [paid(1, 1, 5, "card"), "a card payment of 5 goes from 1 to 1"],
])("a wrong payment is named (%#)", (event, verdict) => {
  expect(paymentsGoTheRightWay.step({ events: [turnStarted(0), paid(0, 1, 5, "rent"), event] })).toBe(verdict);
});

const proposal = ana("proposeTrade", { to: 1, give: { cash: 10, jailCards: ["chest"] }, take: { deeds: [5] } });
const open = { rules: "official", players: 3, owns: [[], [5]], jailCards: [["chest"]], after: [proposal] };
const without = (type) => (events) => events.filter((event) => event.type !== type);
const adding = (event) => (events) => [...events, event];
const differs = (where) => `Ana's offer and the trade differ at ${where}`;

test.each([
  ["more cash", adding(paid(0, 1, 1, "trade")), differs("give.cash: 10 against 11")],
  ["no deed", without("deedMoved"), differs("take.deeds.0: 5 against undefined")],
  ["no jail card", without("jailCardMoved"), differs('give.jailCards.0: "chest" against undefined')],
  ["a payment for another reason", adding(paid(0, 1, 1, "card")), true],
  ["a payment to a third player", adding(paid(0, 2, 1, "trade")), true],
  ["a payment from a third player", adding(paid(2, 1, 1, "trade")), true],
])("the verdict on a trade with %s", (_, alter, verdict) => {
  const step = stepOf(open, bia("acceptTrade"));
  expect(tradesKeepTheirTerms.step({ ...step, events: alter(step.events) })).toBe(verdict);
});
