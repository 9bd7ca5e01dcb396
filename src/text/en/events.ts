import type { EventOf } from "../../engine/events.js";
import type { Catalogue } from "../catalogue.js";
import { listOptions, type Names } from "../names.js";
import { bundle, counted, DECKS, jailCard, lot, party } from "./words.js";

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
  }[reason];
  if (typeof from === "number") return `${names.player(from)} pays ${party(to, names)} ${sum}${purpose}.`;
  if (typeof to !== "number") return `${sum} goes to ${party(to, names)}${purpose}.`;
  return `${names.player(to)} collects ${sum}${from === "pot" ? " from the pot" : ""}${purpose}.`;
}

export const events: Catalogue["events"] = {
  turnStarted: ({ player }, names) => `It is ${names.player(player)}'s turn.`,
  rolled: ({ player, dice, reason }, names) =>
    `${names.player(player)} throws ${dice[0]} and ${dice[1]}${{ move: "", jail: " in jail", rent: " for the rent" }[reason]}.`,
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
  buildingsChanged({ place, houses, hotel }, names) {
    const standing = [...(houses > 0 ? [counted(houses, "house")] : []), ...(hotel ? ["a hotel"] : [])];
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
    if (!given) return `${names.player(from)} asks ${names.player(to)} for ${taken}, as a gift.`;
    return `${names.player(from)} offers ${names.player(to)} ${given}${taken ? ` for ${taken}` : ", as a gift"}.`;
  },
  tradeClosed: ({ trade: { from, to }, reason }, names) =>
    ({
      accepted: `${names.player(to)} accepts the offer.`,
      refused: `${names.player(to)} refuses the offer.`,
      countered: `${names.player(to)} answers with another offer.`,
      withdrawn: `${names.player(from)} withdraws the offer.`,
      void: `${names.player(from)}'s offer to ${names.player(to)} is void.`,
    })[reason],
  playerOut: ({ player, reason }, names) =>
    `${names.player(player)} ${reason === "resigned" ? "resigns" : "is bankrupt"}.`,
  rulesChanged: ({ options }) => `The rules change: ${listOptions(options) || "no option differs"}.`,
  gameOver({ winners, reason }, names) {
    const who = `${names.list(winners.map(names.player))} ${winners.length === 1 ? "wins" : "share the win"}`;
    return {
      lastPlayer: `${who}.`,
      bankruptcyLimit: `The bankruptcy limit is reached: ${who}, with the highest worth.`,
      roundLimit: `The last round is over: ${who}, with the highest worth.`,
    }[reason];
  },
};
