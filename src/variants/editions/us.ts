import type { Card } from "../../rules/cards.js";
import {
  advance,
  ARREST,
  BACK_THREE,
  birthday,
  collect,
  edition,
  modernBoard,
  PARDON,
  pay,
  repairs,
  TO_GO,
} from "./parts.js";

/** Where `official` departs from its rulebook. */
const TO_THE_LETTER = {
  throwForStart: true,
  blindIncomeTax: true,
  payingFine: "beforeLastTurn",
  raiseCashToBid: true,
} as const;

/** `official` to the letter of Hasbro's 2007 rulebook. */
export const us2007 = /* @__PURE__ */ edition(() => TO_THE_LETTER);

const NEXT_TRAIN: Card = {
  text: "Catch the next train: advance to the nearest railroad, whose owner charges double",
  effect: "nearest",
  kind: "railroad",
  timesRent: 2,
};

/** `us2007` with the US board and cards of 2008 and later. */
export const us2008 = /* @__PURE__ */ edition(() => ({
  ...TO_THE_LETTER,
  incomeTaxPercent: 0,
  luxuryTax: 100,
  board: modernBoard(),
  decks: {
    chance: [
      TO_GO,
      ...["Illinois Avenue", "St. Charles Place", "Reading Railroad", "Boardwalk"].map(advance),
      NEXT_TRAIN,
      NEXT_TRAIN,
      {
        text: "Read the meter: advance to the nearest utility, whose owner charges ten times a new throw",
        effect: "nearest",
        kind: "utility",
        timesThrow: 10,
      },
      BACK_THREE,
      ARREST,
      PARDON,
      collect(50, "Your shares pay out"),
      collect(150, "Your savings plan comes to an end"),
      pay(15, "You were driving too fast"),
      { text: "You now head the company: give each player {amount}", effect: "payEach", amount: 50 },
      repairs(25, 100, "Your roofs leak"),
    ],
    chest: [
      TO_GO,
      ARREST,
      PARDON,
      collect(200, "The bank has slipped up"),
      collect(100, "Your vacation savings are ready"),
      collect(100, "A policy pays out"),
      collect(100, "An aunt remembers you in her will"),
      collect(50, "You sell some shares"),
      collect(25, "Somebody pays for your advice"),
      collect(20, "You paid too much tax"),
      collect(10, "You are runner-up in a pageant"),
      birthday(10),
      pay(100, "A night on the ward"),
      pay(50, "A visit to the doctor"),
      pay(50, "A new term begins"),
      repairs(40, 115, "Your streets are dug up"),
    ],
  },
}));
