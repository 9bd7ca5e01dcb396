import type { DeckName } from "../../rules/cards.js";
import type { EventOf } from "../events.js";
import type { Bank, Building, Deed, ExtraBuilding, JailCard, Party, Payment, Seat, Situation } from "../state.js";
import type { Draft } from "./draft.js";
import { deedAt, missing, playerAt } from "./lookup.js";

// Every change of cash, deeds, buildings and jail cards goes through this file, so that none lacks its event.

/** The payer must have the cash. */
export function pay(draft: Draft, { from, to, amount, reason, place }: Payment): void {
  if (amount === 0) return;
  addCash(draft, from, -amount);
  addCash(draft, to, amount);
  draft.emit({ type: "paid", from, to, amount, reason, place });
}

function addCash(draft: Draft, party: Party, amount: number): void {
  if (typeof party === "number") draft.player(party).cash += amount;
  else if (party === "pot") draft.bank().pot += amount;
}

/** A payment that falls due, as the plug-ins would have it. */
export function withPluginAmount(draft: Draft, payment: Payment): Payment {
  const amount = draft.hooks?.amount(draft.state, payment) ?? payment.amount;
  if (amount === payment.amount) return payment;
  const { from, to, reason, place } = payment;
  return { from, to, amount, reason, place };
}

/** Who receives taxes and fines. */
export function collector({ rules }: Situation): Party {
  return rules.freeParkingPot ? "pot" : "bank";
}

export function moveDeed(draft: Draft, place: number, to: Seat | null, reason: EventOf<"deedMoved">["reason"]): void {
  const { owner: from, houses, hotel, mortgaged } = deedAt(draft.state, place);
  draft.setDeed(place, { owner: to, houses, hotel, mortgaged });
  if (from !== null) draft.player(from).deeds = playerAt(draft.state, from).deeds.filter((held) => held !== place);
  if (to !== null) draft.player(to).deeds = [...playerAt(draft.state, to).deeds, place];
  draft.emit({ type: "deedMoved", place, from, to, reason });
}

export function setMortgaged(
  draft: Draft,
  place: number,
  mortgaged: boolean,
  reason: EventOf<"mortgageChanged">["reason"],
): void {
  const deed = deedAt(draft.state, place);
  if (deed.mortgaged === mortgaged) return;
  draft.setDeed(place, { owner: deed.owner, houses: deed.houses, hotel: deed.hotel, mortgaged });
  draft.emit({ type: "mortgageChanged", place, mortgaged, reason });
}

type BuildingReason = EventOf<"buildingsChanged">["reason"];

/** The bank must have the stock. A plug-in's building stays as it is. */
export function setBuildings(
  draft: Draft,
  place: number,
  houses: number,
  hotel: boolean,
  reason: BuildingReason,
): void {
  const before = deedAt(draft.state, place);
  if (before.houses === houses && before.hotel === hotel) return;
  const after = { owner: before.owner, houses, hotel, mortgaged: before.mortgaged };
  draft.state.bank = restocked(draft.state.bank, before, after);
  setBuilt(draft, place, after, before.extra, reason);
}

/** Puts up a plug-in's building, or with none takes it down. It must be down before its deed is moved or mortgaged. */
export function setExtra(draft: Draft, place: number, extra: ExtraBuilding | undefined, reason: BuildingReason): void {
  const { owner, houses, hotel, mortgaged, extra: before } = deedAt(draft.state, place);
  if (extra ?? before) setBuilt(draft, place, { owner, houses, hotel, mortgaged }, extra, reason);
}

function setBuilt(
  draft: Draft,
  place: number,
  deed: Deed,
  extra: ExtraBuilding | undefined,
  reason: BuildingReason,
): void {
  const event = { type: "buildingsChanged", place, houses: deed.houses, hotel: deed.hotel, reason } as const;
  draft.setDeed(place, extra ? { ...deed, extra } : deed);
  draft.emit(extra ? { ...event, extra } : event);
}

/** The bank, once a street has gone from one lot of buildings to another. */
export function restocked({ houses, hotels, pot }: Bank, before: Deed, after: Deed): Bank {
  return {
    houses: houses === null ? null : houses + before.houses - after.houses,
    hotels: hotels === null ? null : hotels + Number(before.hotel) - Number(after.hotel),
    pot,
  };
}

export function stockOf({ bank }: Situation, building: Building): number {
  return (building === "house" ? bank.houses : bank.hotels) ?? Infinity;
}

export function jailCardOf(game: Situation, seat: Seat, deck: DeckName): JailCard {
  return playerAt(game, seat).jailCards.find((held) => held.deck === deck) ?? missing(`${deck} jail card in hand`);
}

/** `null` is the deck. A card that goes back to it goes under. */
export function moveJailCard(
  draft: Draft,
  { deck, card }: JailCard,
  from: Seat | null,
  to: Seat | null,
  reason: EventOf<"jailCardMoved">["reason"],
): void {
  const { state } = draft;
  if (from === null)
    draft.setPile(
      deck,
      state.secrets[deck].filter((other) => other !== card),
    );
  else draft.player(from).jailCards = withoutCard(playerAt(state, from).jailCards, { deck, card });
  if (to === null) draft.setPile(deck, [...state.secrets[deck], card]);
  else draft.player(to).jailCards = [...playerAt(state, to).jailCards, { deck, card }];
  draft.emit({ type: "jailCardMoved", deck, card, from, to, reason });
}

export function withoutCard(hand: readonly JailCard[], { deck, card }: JailCard): JailCard[] {
  return hand.filter((held) => held.deck !== deck || held.card !== card);
}
