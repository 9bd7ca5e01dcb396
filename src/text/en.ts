import type { EventOf } from "../engine/events.js";
import type { Bundle, Lot, Party, Phase } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";
import type { ShippedCatalogue, ShippedPrompts } from "./catalogue.js";
import { at } from "./label.js";
import { extraName, listBundle, listDice, listOptions, listProblems, type Names } from "./names.js";

const DECKS = { chance: "Chance", chest: "Community Chest" };

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function party(who: Party, names: Names): string {
  if (typeof who === "number") return names.player(who);
  return who === "bank" ? "the bank" : "the Free Parking pot";
}

function lot(what: Lot, names: Names): string {
  return typeof what === "number" ? names.place(what) : `a ${what}`;
}

export function jailCard(deck: DeckName): string {
  return `the ${DECKS[deck]} jail card`;
}

function bundle(side: Bundle, names: Names): string {
  return listBundle(side, names, jailCard);
}

const actions: ShippedCatalogue["actions"] = {
  roll: () => "Throw the dice",
  endTurn: () => "End the turn",
  buy: (label, names) => `Buy${at(label, names)}`,
  decline: () => "Do not buy",
  payTax: ({ choice }) => (choice === "flat" ? "Pay the flat tax" : "Pay the tax on assets"),
  choose: ({ chosen }, names) => (chosen ? names.cardOption(chosen.deck, chosen.card, chosen.option) : "Choose"),
  payFine: () => "Pay the fine",
  useJailCard: ({ deck = "chance" }) => `Use ${jailCard(deck)}`,
  build: (label, names) => `Build a ${label.building ?? "house"}${at(label, names, " on")}`,
  sell: (label, names) =>
    `Sell ${label.extra ? extraName(label.extra, names) : `a ${label.building ?? "house"}`}${at(label, names, " from")}`,
  mortgage: (label, names) => `Mortgage${at(label, names)}`,
  unmortgage: (label, names) => `Lift the mortgage${at(label, names, " on")}`,
  keepMortgage: () => "Keep the mortgage",
  payDebt: () => "Pay the debt",
  giveUp: () => "Go bankrupt",
  bid: () => "Bid",
  pass: () => "Pass",
  proposeTrade: ({ partner }, names) => `Make an offer${partner === undefined ? "" : ` to ${names.player(partner)}`}`,
  counterTrade: () => "Make a counter-offer",
  acceptTrade: ({ fees }, names) => `Accept the offer${fees ? `, and pay ${names.sum(fees)} in interest` : ""}`,
  refuseTrade: () => "Refuse the offer",
  withdrawTrade: () => "Withdraw the offer",
  resign: () => "Resign",
  plugin: ({ move }, names) => (move ? names.plugin("move", move, move.player) : ""),
};

function paid({ from, to, amount, reason, place }: EventOf<"paid">, names: Names): string {
  const sum = names.sum(amount);
  const where = place === null ? "" : names.place(place);
  const purpose = {
    salary: " in salary",
    rent: ` in rent for ${where}`,
    tax: ` in ${where}`,
    card: "",
    jackpot: ` for landing on ${where}`,
    mortgageFee: ` in interest on the mortgage of ${where}`,
    jailFine: " to leave jail",
    purchase: ` for ${where}`,
    auction: " for the winning bid",
    building: ` to build on ${where}`,
    sale: ` for buildings sold from ${where}`,
    mortgage: ` for mortgaging ${where}`,
    unmortgage: ` to lift the mortgage on ${where}`,
    trade: " in the trade",
    bankruptcy: ", all that is left",
    referee: " by the referee's decision",
    plugin: "",
  }[reason];
  if (typeof from === "number") return `${names.player(from)} pays ${party(to, names)} ${sum}${purpose}.`;
  if (typeof to !== "number") return `${sum} goes to ${party(to, names)}${purpose}.`;
  return `${names.player(to)} collects ${sum}${from === "pot" ? " from the pot" : ""}${purpose}.`;
}

const events: ShippedCatalogue["events"] = {
  turnStarted: ({ player }, names) => `It is ${names.player(player)}'s turn.`,
  rolled: ({ player, dice, reason }, names) =>
    `${names.player(player)} throws ${listDice(dice, "and")}${{ move: "", jail: " in jail", rent: " for the rent" }[reason]}.`,
  moved({ player, to, steps, reason }, names) {
    if (reason === "jail") return `${names.player(player)} goes straight to jail.`;
    const verb = steps === null ? "goes straight" : steps < 0 ? "goes back" : "moves";
    return `${names.player(player)} ${verb} to ${names.place(to)}.`;
  },
  paid,
  cardDrawn: ({ player, deck, card }, names) =>
    `${names.player(player)} draws from ${DECKS[deck]}: "${names.card(deck, card)}"`,
  jailCardMoved({ deck, from, to, reason }, names) {
    if (to !== null) return `${names.player(to)} ${reason === "drawn" ? "keeps" : "receives"} ${jailCard(deck)}.`;
    return from !== null && reason === "used"
      ? `${names.player(from)} uses ${jailCard(deck)}.`
      : `The ${DECKS[deck]} jail card goes back under its deck.`;
  },
  jailed: ({ player, reason }, names) =>
    `${names.player(player)} is locked up${reason === "doubles" ? " for throwing too many doubles" : ""}.`,
  stayedInJail: ({ player, turns }, names) => `${names.player(player)} has spent ${counted(turns, "turn")} in jail.`,
  released: ({ player, reason }, names) =>
    `${names.player(player)} leaves jail${reason === "doubles" ? " on doubles" : ""}.`,
  deedOffered: ({ player, place, price }, names) =>
    `${names.player(player)} may buy ${names.place(place)} for ${names.sum(price)}.`,
  deedDeclined: ({ player, place }, names) => `${names.player(player)} does not buy ${names.place(place)}.`,
  deedMoved: ({ place, to }, names) =>
    to === null
      ? `${names.place(place)} goes back to the bank.`
      : `${names.player(to)} now owns ${names.place(place)}.`,
  buildingsChanged({ place, houses, hotel, extra }, names) {
    const standing = [
      ...(houses > 0 ? [counted(houses, "house")] : []),
      ...(hotel ? ["a hotel"] : []),
      ...(extra ? [extraName(extra, names)] : []),
    ];
    return `${names.place(place)} now has ${standing.length > 0 ? names.list(standing) : "no buildings"}.`;
  },
  mortgageChanged: ({ place, mortgaged }, names) =>
    `${names.place(place)} is ${mortgaged ? "now" : "no longer"} mortgaged.`,
  debtOpened: ({ player, payment }, names) =>
    `${names.player(player)} owes ${party(payment.to, names)} ${names.sum(payment.amount)}, and must raise cash.`,
  auctionStarted: (event, names) => `The bank auctions ${lot(event.lot, names)}.`,
  bidPlaced: ({ player, amount }, names) => `${names.player(player)} bids ${names.sum(amount)}.`,
  passed: ({ player }, names) => `${names.player(player)} passes.`,
  auctionEnded: (event, names) =>
    event.winner === null
      ? `Nobody bids, and the bank keeps ${lot(event.lot, names)}.`
      : `${names.player(event.winner)} wins ${lot(event.lot, names)} for ${names.sum(event.amount)}.`,
  tradeProposed({ trade: { from, to, give, take } }, names) {
    const [given, taken] = [bundle(give, names), bundle(take, names)];
    // A plug-in's good, such as a loan, may have a price of its own.
    const gift = (give.goods ?? take.goods) ? "" : ", as a gift";
    if (!given) return `${names.player(from)} asks ${names.player(to)} for ${taken}${gift}.`;
    return `${names.player(from)} offers ${names.player(to)} ${given}${taken ? ` for ${taken}` : gift}.`;
  },
  tradeClosed: ({ trade: { from, to }, reason, timedOut }, names) =>
    ({
      accepted: `${names.player(to)} accepts the offer.`,
      refused: `${names.player(to)} ${timedOut ? "does not answer in time, and the offer lapses" : "refuses the offer"}.`,
      countered: `${names.player(to)} answers with another offer.`,
      withdrawn: `${names.player(from)} withdraws the offer.`,
      void: `${names.player(from)}'s offer to ${names.player(to)} is void.`,
    })[reason],
  playerOut: ({ player, reason }, names) =>
    `${names.player(player)} ${reason === "resigned" ? "resigns" : "is bankrupt"}.`,
  rulesChanged: ({ options }) => `The rules change: ${listOptions(options) || "no option differs"}.`,
  plugin: (event, names) => names.plugin("event", event, event.player),
  gameOver({ winners, reason, ending }, names) {
    const who = `${names.list(winners.map(names.player))} ${winners.length === 1 ? "wins" : "share the win"}`;
    return {
      lastPlayer: `${who}.`,
      plugin: `${ending ? names.plugin("ending", ending, winners) : ""} ${who}.`.trimStart(),
      bankruptcyLimit: `The bankruptcy limit is reached: ${who}, with the highest worth.`,
      roundLimit: `The last round is over: ${who}, with the highest worth.`,
    }[reason];
  },
};

const AWAITED: Readonly<Record<Phase["type"], string>> = {
  roll: "a throw",
  endTurn: "the end of the turn",
  purchase: "a deed to be bought or declined",
  tax: "a choice of tax",
  debt: "a debt to be settled",
  auction: "bids",
  placement: "an auctioned building to be placed",
  trade: "an answer to an offer",
  cardChoice: "a choice on a card",
  mortgagedDeed: "a mortgage to be lifted or kept",
  dice: "the referee to tell the dice",
  card: "the referee to tell the card",
  plugin: "a choice",
  over: "nothing more",
};

const refusals: ShippedCatalogue["refusals"] = {
  malformedAction({ field }) {
    if (field === "amount") return "The sum must be a whole number.";
    if (field === "goods")
      return "An offer names something that no plug-in trades, or gives it terms that it does not take.";
    if (field === "give" || field === "take")
      return "An offer takes whole sums from 0 up, jail cards, and deeds, each named once.";
    return `The action's "${field}" is missing, wrong or out of place.`;
  },
  noSuchPlayer: ({ seat }) => `Nobody sits in seat ${seat}.`,
  noSuchPlace: ({ place }) => `The board has no place ${place}.`,
  noSuchCard: ({ deck, card }) => `${DECKS[deck]} has no card ${card}.`,
  noSuchOption: () => "That card has no such option.",
  playerIsOut: ({ seat }, names) => `${names.player(seat)} is out of the game.`,
  gameIsOver: () => "The game is over.",
  wrongPhase: ({ phase }) => `Not now: the game is waiting for ${AWAITED[phase]}.`,
  notYourTurn: ({ awaited }, names) => `The game is waiting for ${names.player(awaited)}.`,
  ruledOut: ({ option }) => `These rules do not allow that (see the option "${option}").`,
  forbidden: ({ reason }) => reason ?? "This variant forbids that.",
  notEnoughCash: ({ seat, needed, cash }, names) =>
    `That takes ${names.sum(needed)}, and ${names.player(seat)} has ${names.sum(cash)}.`,
  notInJail: () => "Only a player in jail can do that.",
  boardHasNoJail: () => "This board has no jail.",
  noJailCard: ({ seat, deck }, names) =>
    seat === null
      ? `${DECKS[deck]} has no jail card left.`
      : `${names.player(seat)} does not hold that ${DECKS[deck]} jail card.`,
  cardIsHeld: ({ seat, deck, card }, names) => `${names.player(seat)} holds ${DECKS[deck]} card ${card}.`,
  notADeed: ({ place }, names) => `${names.place(place)} has no deed.`,
  notAStreet: ({ place }, names) => `${names.place(place)} is not a street, so it takes no buildings.`,
  notOwner: ({ seat, place }, names) => `${names.player(seat)} does not own ${names.place(place)}.`,
  unowned: ({ place }, names) => `${names.place(place)} has no owner, so it can have no building or mortgage.`,
  notLandedOn: ({ place }, names) => `${names.place(place)} can be built on only just after landing there.`,
  groupIncomplete: ({ place }, names) => `Buildings need the whole group, and ${names.place(place)} is missing.`,
  groupMortgaged: ({ place }, names) => `${names.place(place)}, in the same group, is mortgaged.`,
  groupHasBuildings: ({ place }, names) => `The group must be bare, and ${names.place(place)} has buildings.`,
  unevenBuilding: ({ place }, names) =>
    `Buildings must stay even across the group: see to ${names.place(place)} first.`,
  hasBuildings: ({ place }, names) => `${names.place(place)} has buildings.`,
  isMortgaged: ({ place }, names) => `${names.place(place)} is mortgaged.`,
  notMortgaged: ({ place }, names) => `${names.place(place)} is not mortgaged.`,
  fullyBuilt: ({ place }, names) => `${names.place(place)} has no room for that building.`,
  nothingToSell: ({ place }, names) => `${names.place(place)} has no building to sell.`,
  wrongBuilding: ({ place, expected }, names) =>
    `${names.place(place)} calls for a ${expected} now, not a ${expected === "house" ? "hotel" : "house"}.`,
  outOfStock: ({ building, needed, stock }) => `That takes ${counted(needed, building)}, and the bank has ${stock}.`,
  canPayDebt: ({ debt, raisable }, names) =>
    `The debt of ${names.sum(debt)} can be paid: ${names.sum(raisable)} is within reach.`,
  notABidder: () => "Only players who could put up this building may bid for it.",
  alreadyLeading: () => "The highest bidder waits for the others.",
  alreadyPassed: () => "A pass holds until the next bid.",
  bidTooLow: ({ least }, names) => `The bid must be at least ${names.sum(least)}.`,
  tradeWithSelf: () => "A trade needs another player.",
  emptyTrade: () => "A trade must give or take something.",
  notYourOffer: () => "Only the player who made the offer can withdraw it.",
  tooManyOffers: ({ limit }) => `Each player may make only ${counted(limit, "offer")} in a turn.`,
  debtNotCovered: ({ seat, short }, names) =>
    `The trade would leave ${names.player(seat)} ${names.sum(short)} short of a debt.`,
  invalidRules: ({ problems }) => `Invalid rules: ${listProblems(problems)}`,
  plugin: (refusal, names) =>
    refusal.name === "notAChoice" ? "That is not one of the choices." : names.plugin("refusal", refusal),
};

const cards: ShippedCatalogue["cards"] = {
  classic: "asPrinted",
  italian: {
    chance: [
      "Advance to Via! and collect €200",
      "You took a wrong turn: go back three places",
      "Go to jail, without passing Via!",
      "Parking fine: pay €40",
    ],
    chest: [
      "Get out of jail free: keep this card until you need it",
      "An old insurance policy pays you €100",
      "The dentist's bill arrives: pay €50",
      "It is your birthday: each player gives you €10",
    ],
  },
};

export const english: ShippedCatalogue = {
  locale: "en-GB",
  money: (sign, amount) => `${sign}${amount}`,
  actions,
  events,
  refusals,
  cards,
};

export const englishPrompts: ShippedPrompts = {
  phases: {
    roll: {
      title: ({ player }, names) => `${names.player(player)} to play`,
      waiting: ({ player }, names) => `${names.player(player)} is about to throw the dice`,
    },
    endTurn: {
      title: ({ player }, names) => `${names.player(player)} to play`,
      waiting: ({ player }, names) => `${names.player(player)} is finishing the turn`,
    },
    purchase: {
      title: ({ player, place }, names) => `${names.player(player)}, buy ${names.place(place)}?`,
      waiting: ({ player, place }, names) => `${names.player(player)} is deciding whether to buy ${names.place(place)}`,
    },
    tax: {
      title: ({ player }, names) => `${names.player(player)}, choose your tax`,
      waiting: ({ player }, names) => `${names.player(player)} is choosing how to pay the tax`,
    },
    debt: {
      title: ({ player, payment }, names) => `${names.player(player)} owes ${names.sum(payment.amount)}`,
      detail: ({ payment: { to } }, names) =>
        `Owed to: ${typeof to === "number" ? names.player(to) : { bank: "Bank", pot: "Pot" }[to]}`,
      waiting: ({ player }, names) => `${names.player(player)} is settling a debt`,
    },
    auction: {
      title: ({ lot }, names) =>
        `Auction: ${typeof lot === "number" ? names.place(lot) : { house: "House", hotel: "Hotel" }[lot]}`,
      detail: ({ bids: [best] }, names) =>
        best ? `${names.player(best.player)} leads with ${names.sum(best.amount)}` : "No bids yet",
      waiting: ({ waiting }, names) =>
        `${names.list(waiting.map(names.player))} ${waiting.length === 1 ? "is" : "are"} deciding whether to bid`,
      form: (seat, names) => `Bid of ${names.player(seat)}`,
    },
    placement: {
      title: ({ player }, names) => `${names.player(player)}, where will you build?`,
      waiting: ({ player }, names) => `${names.player(player)} is choosing where to build`,
    },
    trade: {
      title: ({ trade }, names) => `${names.player(trade.from)} makes ${names.player(trade.to)} an offer`,
      waiting: ({ player }, names) => `${names.player(player)} is considering an offer`,
      form: () => "Counter-offer",
    },
    cardChoice: {
      title: ({ player }, names) => `${names.player(player)}, choose`,
      detail: ({ deck, card }, names) => names.card(deck, card),
      waiting: ({ player }, names) => `${names.player(player)} is choosing what a card does`,
    },
    mortgagedDeed: {
      title: ({ player }, names) => `${names.player(player)}, this deed is mortgaged`,
      waiting: ({ player }, names) => `${names.player(player)} is deciding whether to lift a mortgage`,
    },
    dice: { title: () => "The dice", waiting: () => "The referee is about to tell the dice" },
    card: { title: ({ deck }) => DECKS[deck], waiting: () => "The referee is about to tell the card" },
    plugin: {
      title: (phase, names) => names.plugin("title", phase, phase.player),
      waiting: ({ player, byChance }, names) =>
        byChance ? "The referee is about to tell the outcome" : `${names.player(player)} is choosing`,
    },
    over: {
      title: ({ winners }, names) =>
        `${new Intl.ListFormat("en").format(winners.map(names.player))} ${winners.length === 1 ? "wins" : "share the win"}`,
      waiting: () => "The game is over",
    },
  },
  jail: {
    inside: "In jail",
    visiting: "Just Visiting",
    title: (player) => `${player} is in jail`,
    attempt: (attempt, attempts, fine) =>
      `Try ${attempt} of ${attempts} for doubles${fine ? `: a miss costs the ${fine} fine` : ""}`,
    turn: (turn, turns, fine) =>
      `Turn ${turn} of ${turns} in jail${fine ? `: the ${fine} fine follows the throw` : ""}`,
    fineDue: (fine) => `The ${fine} fine is due`,
    wait: (turns) => (turns > 0 ? `${counted(turns, "more turn")} to wait` : "Free when this turn ends"),
  },
  placeDetails: {
    price: "Price",
    rent: "Rent",
    owning: (count, size) => `Owning ${count} of ${size}`,
    wholeGroup: "Whole group",
    buildings: (houses, hotel) => (houses > 0 ? counted(houses, "house") + (hotel ? " + hotel" : "") : "Hotel"),
    houseCost: "House cost",
    hotelCost: "Hotel cost",
    mortgage: "Mortgage",
    unmortgage: "To lift it",
    rentNow: "Rent now",
    timesThrow: (sum) => `${sum} × the throw`,
    tax: "Tax",
    ofAssets: "Or, of assets",
    salary: "Salary",
    landing: "Landing here",
    prize: "Prize",
    pot: "Pot",
    fine: "Fine",
    mostTurns: "Most turns",
    turns: "Turns to wait",
  },
  start: (throws, player) => `Throws for the start: ${throws}. ${player} starts.`,
  labels: {
    roll: () => "Roll the dice",
    endTurn: () => "End turn",
    payFine: (sum) => `Pay the ${sum} fine`,
    useJailCard: (_, { deck = "chance" }) => `Use jail card (${DECKS[deck]})`,
    buy: (sum) => `Buy for ${sum}`,
    payTax: (sum, { choice }, rules) =>
      choice === "flat" ? `Pay a flat ${sum}` : `Pay ${rules.incomeTaxPercent}% of assets${sum && `: ${sum}`}`,
    payDebt: (sum) => `Pay ${sum}`,
    giveUp: () => "Declare bankruptcy",
    bid: (sum) => `Bid ${sum}`,
    unmortgage: (sum) => `Lift mortgage for ${sum}`,
    acceptTrade: (_, { fees }) => (fees ? undefined : "Accept"),
    refuseTrade: () => "Refuse",
  },
};
