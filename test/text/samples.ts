import { PAYMENT_REASONS } from "../../src/engine/state.js";
import type { GameEvent, Phase, Refusal } from "../../src/index.js";

// The types make the compiler ask for a sample of each new event, refusal and phase.

const each = <const Value, Sample>(values: readonly Value[], sample: (value: Value) => Sample) => values.map(sample);

const nothing = { cash: 0, deeds: [], jailCards: [] };
export const trade = {
  from: 1,
  to: 0,
  give: { cash: 100, deeds: [1], jailCards: ["chest"] },
  take: { ...nothing, deeds: [39] },
} as const;

type Events = { [Type in GameEvent["type"]]: Omit<Extract<GameEvent, { type: Type }>, "type">[] };

const events: Events = {
  turnStarted: [{ player: 0, round: 1 }],
  rolled: each(["move", "jail", "rent"], (reason) => ({ player: 0, dice: [2, 3], reason })),
  moved: [
    { player: 0, from: 0, to: 5, steps: 5, reason: "throw" },
    { player: 0, from: 7, to: 4, steps: -3, reason: "card" },
    { player: 0, from: 30, to: 10, steps: null, reason: "jail" },
    { player: 0, from: 30, to: 10, steps: null, reason: "referee" },
  ],
  paid: [
    ...each(PAYMENT_REASONS, (reason) => ({ from: 0, to: 1, amount: 50, reason, place: 39 })),
    ...each(["bank", "pot"], (from) => ({ from, to: 1, amount: 50, reason: "card" as const, place: null })),
    ...each(["bank", "pot"], (to) => ({ from: 0, to, amount: 50, reason: "card" as const, place: null })),
    { from: "bank", to: "pot", amount: 50, reason: "referee", place: null },
  ],
  cardDrawn: each(["chance", "chest"], (deck) => ({ player: 0, deck, card: 1 })),
  jailCardMoved: [
    { deck: "chest", card: 6, from: null, to: 0, reason: "drawn" },
    { deck: "chest", card: 6, from: 0, to: null, reason: "used" },
    { deck: "chest", card: 6, from: 0, to: 1, reason: "trade" },
    { deck: "chance", card: 11, from: 0, to: null, reason: "bankruptcy" },
  ],
  jailed: each(["place", "doubles"], (reason) => ({ player: 0, reason })),
  stayedInJail: each([1, 2], (turns) => ({ player: 0, turns })),
  released: each(["doubles", "served"], (reason) => ({ player: 0, reason })),
  deedOffered: [{ player: 0, place: 39, price: 400 }],
  deedDeclined: [{ player: 0, place: 39 }],
  deedMoved: each([0, null], (to) => ({ place: 39, from: 1, to, reason: "bankruptcy" })),
  buildingsChanged: [0, 1, 2].flatMap((houses) =>
    each([false, true], (hotel) => ({ place: 39, houses, hotel, reason: "built" as const })),
  ),
  mortgageChanged: each([false, true], (mortgaged) => ({ place: 39, mortgaged, reason: "owner" })),
  debtOpened: each([1, "bank", "pot"], (to) => ({
    player: 0,
    payment: { from: 0, to, amount: 50, reason: "card", place: null },
  })),
  auctionStarted: each([39, "house", "hotel"], (lot) => ({ lot, bidders: [0, 1] })),
  bidPlaced: [{ player: 0, amount: 10 }],
  passed: [{ player: 0 }],
  auctionEnded: each([0, null], (winner) => ({ lot: 39, winner, amount: 10 })),
  tradeProposed: [{ trade }, { trade: { ...trade, give: nothing } }, { trade: { ...trade, take: nothing } }],
  tradeClosed: each(["accepted", "refused", "countered", "withdrawn", "void"], (reason) => ({ trade, reason })),
  playerOut: each(["bankrupt", "resigned"], (reason) => ({ player: 0, creditor: null, reason })),
  rulesChanged: each([{}, { salary: 400, auctions: true }], (options) => ({
    options,
    bank: { houses: null, hotels: null, pot: 0 },
  })),
  gameOver: [
    { winners: [0], reason: "lastPlayer" },
    { winners: [0], reason: "bankruptcyLimit" },
    { winners: [0, 1], reason: "roundLimit" },
    { winners: [0, 1], reason: "plugin", ending: { plugin: "lottery", name: "jackpotWon", data: null } },
  ],
  plugin: [{ player: 0, plugin: "lottery", name: "ticketBought", data: 2 }],
};

const phases: Record<Phase["type"], null> = {
  roll: null,
  endTurn: null,
  purchase: null,
  tax: null,
  cardChoice: null,
  debt: null,
  auction: null,
  placement: null,
  trade: null,
  mortgagedDeed: null,
  dice: null,
  card: null,
  plugin: null,
  over: null,
};

type Refusals = { [Code in Refusal["code"]]: Omit<Extract<Refusal, { code: Code }>, "code">[] };

const bare = [{}];
const onPlace = [{ place: 39 }];

const refusals: Refusals = {
  malformedAction: [{ field: "amount" }, { field: "give" }, { field: "place" }],
  plugin: [{ plugin: "lottery", name: "notAChoice", data: null }],
  noSuchPlayer: [{ seat: 9 }],
  noSuchPlace: [{ place: 99 }],
  noSuchCard: [{ deck: "chance", card: 99 }],
  noSuchOption: [{ option: 9 }],
  playerIsOut: [{ seat: 0 }],
  gameIsOver: bare,
  wrongPhase: each(Object.keys(phases) as Phase["type"][], (phase) => ({ phase })),
  notYourTurn: [{ awaited: 0 }],
  ruledOut: [{ option: "trades" }],
  forbidden: [{ reason: null }],
  notEnoughCash: [{ seat: 0, needed: 400, cash: 30 }],
  notInJail: bare,
  boardHasNoJail: bare,
  noJailCard: each([0, null], (seat) => ({ seat, deck: "chance" })),
  cardIsHeld: [{ seat: 0, deck: "chest", card: 6 }],
  notADeed: onPlace,
  notAStreet: onPlace,
  notOwner: [{ seat: 0, place: 39 }],
  unowned: onPlace,
  notLandedOn: onPlace,
  groupIncomplete: onPlace,
  groupMortgaged: onPlace,
  groupHasBuildings: onPlace,
  unevenBuilding: onPlace,
  hasBuildings: onPlace,
  isMortgaged: onPlace,
  notMortgaged: onPlace,
  fullyBuilt: onPlace,
  nothingToSell: onPlace,
  wrongBuilding: each(["house", "hotel"], (expected) => ({ place: 39, expected })),
  outOfStock: [
    { building: "house", needed: 4, stock: 2 },
    { building: "hotel", needed: 1, stock: 0 },
  ],
  canPayDebt: [{ debt: 400, raisable: 450 }],
  notABidder: bare,
  alreadyLeading: bare,
  alreadyPassed: bare,
  bidTooLow: [{ least: 11 }],
  tradeWithSelf: bare,
  emptyTrade: bare,
  notYourOffer: bare,
  tooManyOffers: [{ limit: 1 }, { limit: 5 }],
  debtNotCovered: [{ seat: 0, short: 20 }],
  invalidRules: [{ problems: [{ path: "salary", message: "must be a number" }] }],
};

export const EVENTS = Object.entries(events).flatMap(([type, samples]) =>
  samples.map((sample) => ({ type, ...sample }) as GameEvent),
);

export const REFUSALS = Object.entries(refusals).flatMap(([code, samples]) =>
  samples.map((sample) => ({ code, ...sample }) as Refusal),
);
