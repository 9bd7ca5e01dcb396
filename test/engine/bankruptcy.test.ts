import { expect, test } from "vitest";
import {
  all,
  ana,
  auctionStarted,
  bia,
  buildingsChanged,
  deedMoved,
  gameOver,
  HOTEL,
  INDIGO,
  jailCardMoved,
  mortgageChanged,
  paid,
  playerOut,
  PURPLE,
  READING,
  stage,
  testEvents,
  testRefusals,
  threw,
  turnStarted,
} from "./cases.js";

/** Ana, with $30, has landed on Bia's Boardwalk, which has a hotel. */
const ruined = (rules) => ({
  rules,
  players: 3,
  owns: [[...PURPLE, READING], INDIGO],
  built: { ...all(PURPLE, 1), ...all(INDIGO, HOTEL) },
  mortgaged: [READING],
  jailCards: [["chest"]],
  cash: [30],
  at: [36],
  dice: [[1, 2]],
  after: [ana("roll")],
});

const toTheBank = [
  deedMoved(1, 0, null, "bankruptcy"),
  deedMoved(3, 0, null, "bankruptcy"),
  mortgageChanged(READING, false, "bankruptcy"),
  deedMoved(READING, 0, null, "bankruptcy"),
  jailCardMoved("chest", 6, 0, null, "bankruptcy"),
];
const razed = PURPLE.map((place) => buildingsChanged(place, 0, "bankruptcy"));

testEvents([
  [
    "the creditor takes the cash, and the bank the rest without refund",
    ruined("course"),
    ana("giveUp"),
    [playerOut(0, 1, "bankrupt"), ...razed, paid(0, 1, 30, "bankruptcy"), ...toTheBank, turnStarted(1)],
  ],
  [
    "the creditor takes nothing",
    ruined({ creditorTakes: "nothing" }),
    ana("giveUp"),
    [playerOut(0, 1, "bankrupt"), ...razed, paid(0, "bank", 30, "bankruptcy"), ...toTheBank, turnStarted(1)],
  ],
  [
    "the creditor takes everything, and pays the fee on a mortgage",
    ruined("official"),
    ana("giveUp"),
    [
      playerOut(0, 1, "bankrupt"),
      ...PURPLE.flatMap((place) => [buildingsChanged(place, 0, "bankruptcy"), paid("bank", 0, 25, "sale", place)]),
      paid(0, 1, 80, "bankruptcy"),
      ...[...PURPLE, READING].map((place) => deedMoved(place, 0, 1, "bankruptcy")),
      jailCardMoved("chest", 6, 0, 1, "bankruptcy"),
      paid(1, "bank", 10, "mortgageFee", READING),
    ],
    { type: "mortgagedDeed", player: 1, place: READING },
  ],
  [
    "a debtor who resigns goes to their creditor",
    ruined("course"),
    ana("resign"),
    [playerOut(0, 1, "resigned"), ...razed, paid(0, 1, 30, "bankruptcy"), ...toTheBank, turnStarted(1)],
  ],
  [
    "a debt to a creditor who resigns is dropped",
    { players: 3, owns: [[READING], [3]], cash: [0, 0], dice: [[1, 2]], after: [ana("roll")] },
    bia("resign"),
    [playerOut(1, null, "resigned"), deedMoved(3, 1, null, "bankruptcy"), turnStarted(2)],
  ],
  [
    "the bank auctions what it takes, unmortgaged",
    { rules: "official", players: 3, owns: [[], [READING]], mortgaged: [READING], cash: { 1: 0 } },
    bia("resign"),
    [
      playerOut(1, null, "resigned"),
      mortgageChanged(READING, false, "bankruptcy"),
      deedMoved(READING, 1, null, "bankruptcy"),
      auctionStarted(READING, [0, 2]),
    ],
  ],
  [
    "another's decision stays open",
    { players: 3, cash: { 1: 0 }, dice: [[1, 2]], after: [ana("roll")] },
    bia("resign"),
    [playerOut(1, null, "resigned")],
    { type: "purchase", player: 0, place: 3 },
  ],
  [
    "a bankrupt's doubles earn no throw",
    { players: 3, cash: [0], dice: [[2, 2]] },
    ana("roll"),
    [...threw(0, [2, 2]), playerOut(0, null, "bankrupt"), turnStarted(1)],
  ],
  [
    "the last player wins at once, with no auction",
    { rules: "official", owns: [[READING]], cash: [0], dice: [[1, 2]], after: [ana("roll")] },
    ana("resign"),
    [playerOut(0, null, "resigned"), deedMoved(READING, 0, null, "bankruptcy"), gameOver([1], "lastPlayer")],
    { type: "over", winners: [1], reason: "lastPlayer" },
  ],
]);

test("a prisoner who goes out is no longer in jail", () => {
  const { state } = stage({ players: 3, jailed: { 1: 2 }, after: [bia("resign")] });
  expect(state.players[1]).toMatchObject({ out: true, inJail: false, jailTurns: 0 });
});

testRefusals([
  ["resigning twice", { players: 3, after: [bia("resign")] }, bia("resign"), { code: "playerIsOut", seat: 1 }],
  ["resigning after the end", { after: [bia("resign")] }, ana("resign"), { code: "gameIsOver" }],
]);
