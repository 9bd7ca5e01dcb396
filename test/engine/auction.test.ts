import { expect, test } from "vitest";
import { bidRange, legalActions } from "../../src/index.js";
import {
  ana,
  auctionEnded,
  auctionStarted,
  bia,
  bidPlaced,
  caio,
  davi,
  deedMoved,
  INDIGO,
  notEnoughCash,
  official,
  ORANGE,
  paid,
  playerOut,
  PURPLE,
  stage,
  testEvents,
  testRefusals,
  wrongPhase,
} from "./cases.js";

const bid = (bidder, amount) => bidder("bid", { amount });
const passed = (player) => ({ type: "passed", player });
const auction = (lot, bidders, bids, waiting) => ({
  type: "auction",
  lot,
  bidders,
  bids: bids.map(([player, amount]) => ({ player, amount })),
  waiting,
});

/** Ana has declined Baltic Avenue. */
const baltic = (...moves) => ({
  rules: "official",
  players: 3,
  dice: [[1, 2]],
  after: [ana("roll"), ana("decline"), ...moves],
});

/** Ana has asked for the last house, which Bia and Caio could use too, but not Davi. */
const lastHouse = (...moves) => ({
  rules: official({ houses: 1 }),
  players: 4,
  owns: [PURPLE, ORANGE, INDIGO],
  after: [ana("build", { place: 1 }), ...moves],
});

testEvents([
  [
    "bidding starts from the player whose turn it is",
    { ...baltic(), after: [{ type: "setTurn", seat: 1 }, bia("roll")] },
    bia("decline"),
    [{ type: "deedDeclined", player: 1, place: 3 }, auctionStarted(3, [1, 2, 0])],
    auction(3, [1, 2, 0], [], [1, 2, 0]),
  ],
  [
    "a bid is answered from the next seat round",
    baltic(),
    bid(bia, 1),
    [bidPlaced(1, 1)],
    auction(3, [0, 1, 2], [[1, 1]], [2, 0]),
  ],
  [
    "only a bidder's last bid is kept",
    baltic(bid(ana, 1), bid(bia, 2)),
    bid(ana, 3),
    [bidPlaced(0, 3)],
    auction(
      3,
      [0, 1, 2],
      [
        [0, 3],
        [1, 2],
      ],
      [1, 2],
    ),
  ],
  [
    "a pass holds only until the next bid",
    baltic(ana("pass")),
    bid(caio, 5),
    [bidPlaced(2, 5)],
    auction(3, [0, 1, 2], [[2, 5]], [0, 1]),
  ],
  [
    "the decliner may win, with all their cash",
    baltic(bid(ana, 1500), bia("pass")),
    caio("pass"),
    [passed(2), auctionEnded(3, 0, 1500), paid(0, "bank", 1500, "auction", 3), deedMoved(3, null, 0, "auction")],
    { type: "endTurn", player: 0 },
  ],
  [
    "with no bid the bank keeps the deed",
    baltic(ana("pass"), bia("pass")),
    caio("pass"),
    [passed(2), auctionEnded(3, null, 0)],
  ],
  [
    "the winner of a building is to place it",
    lastHouse(bid(bia, 51), ana("pass")),
    caio("pass"),
    [passed(2), auctionEnded("house", 1, 51), paid(1, "bank", 51, "auction")],
    { type: "placement", player: 1, building: "house" },
  ],
  [
    "when the leader resigns, the next bid stands and all answer it anew",
    baltic(bid(ana, 1), bid(bia, 2), caio("pass")),
    bia("resign"),
    [playerOut(1, null, "resigned"), paid(1, "bank", 1500, "bankruptcy")],
    auction(3, [0, 2], [[0, 1]], [2]),
  ],
  [
    "when the only bid is void, the deed is offered to all again",
    baltic(bid(bia, 2), caio("pass")),
    bia("resign"),
    [playerOut(1, null, "resigned"), paid(1, "bank", 1500, "bankruptcy")],
    auction(3, [0, 2], [], [0, 2]),
  ],
  [
    "passes hold when another bidder resigns",
    baltic(bid(ana, 7), caio("pass")),
    bia("resign"),
    [
      playerOut(1, null, "resigned"),
      paid(1, "bank", 1500, "bankruptcy"),
      auctionEnded(3, 0, 7),
      paid(0, "bank", 7, "auction", 3),
      deedMoved(3, null, 0, "auction"),
    ],
  ],
]);

test("a building's auction lapses with the only bid for it", () => {
  expect(stage(lastHouse()).act(ana("resign"))).toContainEqual(auctionEnded("house", null, 0));
});

test("a building's auction goes on when a rival resigns", () => {
  expect(stage(lastHouse(bia("resign"))).state.phase).toEqual(auction("house", [0, 2], [[0, 50]], [2]));
});

testRefusals([
  ["a bid with no auction", {}, bid(ana, 5), wrongPhase("roll")],
  ["a pass with no auction", {}, ana("pass"), wrongPhase("roll")],
  ["a bid of nothing", baltic(), bid(ana, 0), { code: "bidTooLow", least: 1 }],
  ["a bid that only matches", baltic(bid(ana, 9)), bid(bia, 9), { code: "bidTooLow", least: 10 }],
  ["a bid above one's cash", baltic(), bid(bia, 1501), notEnoughCash(1, 1501, 1500)],
  ["raising one's own bid", baltic(bid(ana, 9)), bid(ana, 10), { code: "alreadyLeading" }],
  ["a bid after passing", baltic(bia("pass")), bid(bia, 10), { code: "alreadyPassed" }],
  ["a second pass", baltic(bid(ana, 9), bia("pass")), bia("pass"), { code: "alreadyPassed" }],
  ["a bid for a house with nowhere to put it", lastHouse(), bid(davi, 60), { code: "notABidder" }],
]);

test.each([
  ["with no auction", {}, undefined],
  ["at the start", baltic(), { least: 1, most: 1500 }],
  ["with just enough to raise", baltic(bid(ana, 1499)), { least: 1500, most: 1500 }],
  ["with too little to raise", baltic(bid(ana, 1500)), undefined],
  ["for the leader", baltic(bid(bia, 5)), undefined],
])("bidRange %s", (_, staging, range) => {
  expect(bidRange(stage(staging).state, 1)).toEqual(range);
});

test.each([
  ["the least bid and the printed price", baltic(), [1, 60]],
  ["the price once, when it is the least bid", baltic(bid(ana, 59)), [60]],
  ["only the least bid above the price", baltic(bid(ana, 80)), [81]],
  ["only the least bid for a building", lastHouse(), [51]],
])("legalActions lists %s", (_, staging, amounts) => {
  expect(legalActions(stage(staging).state, 1)).toEqual([
    bia("pass"),
    ...amounts.map((amount) => bid(bia, amount)),
    bia("resign"),
  ]);
});
