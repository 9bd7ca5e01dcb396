import { expect, test } from "vitest";
import { legalActions } from "../../src/index.js";
import {
  ana,
  bia,
  jailCardMoved,
  jailed,
  moved,
  notEnoughCash,
  notYourTurn,
  paid,
  released,
  ruledOut,
  stage,
  testEvents,
  testRefusals,
  threw,
  turnStarted,
  wrongPhase,
} from "./cases.js";

const useCard = (deck) => ana("useJailCard", { deck });
const toJail = { at: [27], dice: [[1, 2]] };
const sent = [...threw(0, [1, 2], 27), moved(0, 30, 10, null, "jail"), jailed(0, "place")];

testEvents([
  [
    "paying the fine frees a prisoner, who then throws",
    { jailed: [0], cash: [50] },
    ana("payFine"),
    [paid(0, "bank", 50, "jailFine"), released(0, "fine")],
    { type: "roll", player: 0 },
  ],
  [
    "the fine feeds the pot",
    { rules: { freeParkingPot: true, jailFine: 70 }, jailed: [0] },
    ana("payFine"),
    [paid(0, "pot", 70, "jailFine"), released(0, "fine")],
  ],
  [
    "the card that is named is the one used",
    { jailed: [0], jailCards: [["chance", "chest"]] },
    useCard("chest"),
    [jailCardMoved("chest", 6, 0, null, "used"), released(0, "card")],
  ],
  [
    "a card is kept for later where its holder may choose",
    { ...toJail, jailCards: [["chest"]] },
    ana("roll"),
    [...sent, turnStarted(1)],
  ],
  [
    "where prisoners wait, a card is used at once",
    { rules: "italian", ...toJail, jailCards: [["chest"]] },
    ana("roll"),
    [...sent, jailCardMoved("chest", 1, 0, null, "used"), released(0, "card")],
  ],
  [
    "going to jail on doubles ends the turn",
    { at: [28], dice: [[1, 1]] },
    ana("roll"),
    [...threw(0, [1, 1], 28), ...sent.slice(2), turnStarted(1)],
  ],
]);

test("a used card goes under its deck, and the other stays in hand", () => {
  const { state } = stage({ jailed: [0], jailCards: [["chance", "chest"]], after: [useCard("chance")] });
  expect([state.secrets.chance.at(-1), state.players[0].jailCards]).toEqual([11, [{ deck: "chest", card: 6 }]]);
});

testRefusals([
  ["a fine from a free player", {}, ana("payFine"), { code: "notInJail" }],
  ["a card from a free player", { jailCards: [["chest"]] }, useCard("chest"), { code: "notInJail" }],
  ["a fine a dollar short", { jailed: [0], cash: [49] }, ana("payFine"), notEnoughCash(0, 50, 49)],
  ["a fine out of turn", { jailed: { 1: 0 } }, bia("payFine"), notYourTurn(0)],
  [
    "a fine after the throw",
    { rules: "official", ...toJail, after: [ana("roll")] },
    ana("payFine"),
    wrongPhase("endTurn"),
  ],
  ["a fine where prisoners wait", { rules: "italian", jailed: [0] }, ana("payFine"), ruledOut("leavingJail")],
  [
    "a card of the other deck",
    { jailed: [0], jailCards: [["chest"]] },
    useCard("chance"),
    { code: "noJailCard", seat: 0, deck: "chance" },
  ],
]);

test("a prisoner's choices are listed with the throw first", () => {
  const { state } = stage({ jailed: [0], jailCards: [["chest", "chance"]] });
  expect(legalActions(state)).toEqual([
    ana("roll"),
    useCard("chance"),
    useCard("chest"),
    ana("payFine"),
    ana("resign"),
  ]);
});
