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
  withNumberedDecks,
} from "./parts.js";

// prettier-ignore
const NAMES = [
  "Go", "Old Kent Road", "Community Chest", "Whitechapel Road", "Income Tax",
  "King's Cross Station", "The Angel, Islington", "Chance", "Euston Road", "Pentonville Road",
  "Jail", "Pall Mall", "Electric Company", "Whitehall", "Northumberland Avenue",
  "Marylebone Station", "Bow Street", "Community Chest", "Marlborough Street", "Vine Street",
  "Free Parking", "Strand", "Chance", "Fleet Street", "Trafalgar Square",
  "Fenchurch Street Station", "Leicester Square", "Coventry Street", "Water Works", "Piccadilly",
  "Go To Jail", "Regent Street", "Oxford Street", "Community Chest", "Bond Street",
  "Liverpool Street Station", "Chance", "Park Lane", "Super Tax", "Mayfair",
];

/** The classic London set, in pounds. */
export const uk = /* @__PURE__ */ edition(() => ({
  currency: "£",
  incomeTaxPercent: 0,
  luxuryTax: 100,
  doubleRentWithMortgage: false,
  board: withNumberedDecks(modernBoard().map((place, index) => ({ ...place, name: NAMES[index] ?? place.name }))),
  decks: {
    chance: [
      TO_GO,
      ...["Pall Mall", "Marylebone Station", "Trafalgar Square", "Mayfair"].map(advance),
      BACK_THREE,
      ARREST,
      PARDON,
      collect(150, "Your savings plan comes to an end"),
      collect(100, "You solve the prize puzzle"),
      collect(50, "Your shares pay out"),
      pay(150, "A new term begins"),
      pay(20, "You drove home from the pub"),
      pay(15, "You were driving too fast"),
      repairs(25, 100, "Your roofs leak"),
      repairs(40, 115, "Your streets are dug up"),
    ],
    chest: [
      TO_GO,
      { text: "You left your umbrella behind: return to Old Kent Road", effect: "backTo", to: "Old Kent Road" },
      ARREST,
      PARDON,
      collect(200, "The bank has slipped up"),
      collect(100, "Your pension pays out"),
      collect(100, "An aunt remembers you in her will"),
      collect(50, "You sell some shares"),
      collect(25, "An investment does well"),
      collect(20, "You paid too much tax"),
      collect(10, "You are runner-up in a pageant"),
      birthday(10),
      pay(100, "A night on the ward"),
      pay(50, "A visit to the doctor"),
      pay(50, "Your policy is up for renewal"),
      {
        text: "A small fine is due, unless you would rather try your luck",
        effect: "choice",
        options: [
          { text: "Pay the {amount} fine", effect: "pay", amount: 10 },
          { text: "Draw a Chance card", effect: "draw", deck: "chance" },
        ],
      },
    ],
  },
}));
