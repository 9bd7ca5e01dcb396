import { expect, test } from "vitest";
import { legalActions, tradable } from "../../src/index.js";
import { ana, bia, caio, notEnoughCash, offer, official, PURPLE, stage, testRefusals } from "./cases.js";

const rules = official({ incomeTaxPercent: 0 });
const propose = (give, take, to = 1) => ana("proposeTrade", { to, give, take });
const holding = { rules, players: 3, owns: [[...PURPLE, 5], [39]], built: { 1: 1 }, jailCards: [["chest"]] };

/** Ana owes $200 in tax, and has $50. */
const inDebt = (staging) => ({
  rules,
  owns: [[1], [39]],
  cash: [50],
  dice: [[1, 3]],
  after: [ana("roll")],
  ...staging,
});
const short = (sum) => ({ code: "debtNotCovered", seat: 0, short: sum });

testRefusals([
  ["a trade with oneself", holding, propose({ cash: 1 }, {}, 0), { code: "tradeWithSelf" }],
  ["a trade of nothing", holding, propose({ cash: 0, deeds: [] }), { code: "emptyTrade" }],
  ["a trade with an empty seat", holding, propose({ cash: 1 }, {}, 3), { code: "noSuchPlayer", seat: 3 }],
  [
    "a trade with a player who is out",
    { ...holding, after: [caio("resign")] },
    propose({ cash: 1 }, {}, 2),
    { code: "playerIsOut", seat: 2 },
  ],
  ["giving more cash than one has", holding, propose({ cash: 1501 }), notEnoughCash(0, 1501, 1500)],
  ["asking for more than the other has", holding, propose({}, { cash: 1501 }), notEnoughCash(1, 1501, 1500)],
  [
    "asking for more cash than there is beside a deed",
    holding,
    propose({}, { deeds: [39], cash: 1501 }),
    notEnoughCash(1, 1501, 1500),
  ],
  [
    "giving a deed of one's own and one of another's",
    holding,
    propose({ deeds: [5, 39] }),
    { code: "notOwner", seat: 0, place: 39 },
  ],
  ["giving what is no deed", holding, propose({ deeds: [2] }), { code: "notADeed", place: 2 }],
  ["asking for the bank's deed", holding, propose({}, { deeds: [37] }), { code: "notOwner", seat: 1, place: 37 }],
  ["giving a bare street beside a house", holding, propose({ deeds: [3] }), { code: "groupHasBuildings", place: 1 }],
  [
    "giving a card of the other deck",
    holding,
    propose({ jailCards: ["chance"] }),
    { code: "noJailCard", seat: 0, deck: "chance" },
  ],
  [
    "giving one card twice",
    holding,
    propose({ jailCards: ["chest", "chest"] }),
    { code: "noJailCard", seat: 0, deck: "chest" },
  ],
  ["a debtor's sale that falls short", inDebt(), propose({ deeds: [1] }, { cash: 149 }), short(1)],
  ["a debtor's gift of cash", inDebt(), propose({ cash: 10 }, { cash: 150 }), short(10)],
  [
    "a debtor's trade that the fee leaves short",
    inDebt({ mortgaged: [39] }),
    propose({}, { cash: 150, deeds: [39] }),
    short(20),
  ],
  [
    "a counter-offer that leaves a debtor short",
    inDebt({ after: [ana("roll"), propose({}, { cash: 150 })] }),
    bia("counterTrade", { give: { cash: 100 } }),
    short(50),
  ],
]);

test.each([
  ["a clear deed", inDebt()],
  [
    "a mortgaged deed that carries no fee",
    inDebt({ rules: { ...rules, mortgageTransferFee: false }, mortgaged: [39] }),
  ],
])("a debtor may take just enough cash, with %s", (_, staging) => {
  expect(stage(staging).act(propose({}, { cash: 150, deeds: [39] }))).toEqual([
    { type: "tradeProposed", trade: offer(0, 1, {}, { cash: 150, deeds: [39] }) },
  ]);
});

test("an offer shares no list with the action that made it", () => {
  const give = { deeds: [5], jailCards: ["chest"] };
  const { trade } = stage({ ...holding, after: [propose(give)] }).state.phase;
  expect(trade.give.deeds).not.toBe(give.deeds);
  expect(trade.give.jailCards).not.toBe(give.jailCards);
});

test("tradable leaves out a group with buildings", () => {
  expect(tradable(stage(holding).state, 0)).toEqual({ cash: 1500, deeds: [5], jailCards: ["chest"] });
});

test.each([
  ["buying their first deed", { owns: [[1], [39, 5]] }, [{ give: { cash: 400 }, take: { deeds: [39] } }]],
  ["selling one's own", { owns: [[1, 5], [39]], cash: [399] }, [{ give: { deeds: [1] }, take: { cash: 60 } }]],
  ["selling for as much as a debt needs", inDebt(), [{ give: { deeds: [1] }, take: { cash: 150 } }]],
  ["giving a dollar", {}, [{ give: { cash: 1 } }]],
  ["asking for one", { cash: [0] }, [{ take: { cash: 1 } }]],
  ["asking for what a debt needs", inDebt({ owns: [], jailCards: [["chest"]] }), [{ take: { cash: 150 } }]],
  [
    "swapping deeds",
    {
      owns: [
        [1, 3],
        [39, 5],
      ],
      cash: [0, 0],
    },
    [{ give: { deeds: [1] }, take: { deeds: [39] } }],
  ],
  ["none, between two who have nothing", { cash: [0, 0] }, []],
])("the example offer is %s", (_, staging, terms) => {
  const offers = legalActions(stage({ rules, ...staging }).state).filter(({ type }) => type === "proposeTrade");
  expect(offers).toEqual(terms.map((example) => ana("proposeTrade", { to: 1, ...example })));
});
