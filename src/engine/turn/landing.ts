import type { MoveCard } from "../../rules/cards.js";
import type { Draft } from "../core/draft.js";
import { withPluginAmount, pay } from "../core/holdings.js";
import { deedAt, placeAt, playerAt } from "../core/lookup.js";
import { charge } from "../debt/debt.js";
import { isInPlay, offerDeed } from "../property/purchase.js";
import { rentOf } from "../property/rent.js";
import type { Deed, Seat, Situation } from "../state.js";
import { sendToJail } from "./jail.js";
import { levyTax } from "./tax.js";

/** Resolves the place where a token has stopped. The card that brought it there may change the rent. */
export function land(draft: Draft, player: Seat, card?: MoveCard): void {
  if (draft.hooks?.takesLanding(draft, player, card)) return;
  const { state } = draft;
  const { rules } = state;
  const place = playerAt(state, player).position;
  const spot = placeAt(state, place);
  switch (spot.kind) {
    case "street":
    case "railroad":
    case "utility":
      if (spot.kind === "street" || isInPlay(rules, place)) visit(draft, player, place, card);
      break;
    case "tax":
      levyTax(draft, player, place, spot);
      break;
    case "chance":
      if (rules.chancePlaces) draft.schedule([{ type: "draw", player, deck: "chance" }]);
      break;
    case "chest":
      if (rules.chestPlaces) draft.schedule([{ type: "draw", player, deck: "chest" }]);
      break;
    case "goToJail":
      if (rules.jail) sendToJail(draft, player, "place");
      break;
    case "freeParking":
      winJackpot(draft, player, place);
      break;
    case "bonus":
      charge(draft, { from: "bank", to: player, amount: spot.amount, reason: "jackpot", place });
      break;
    case "plugin":
      draft.hooks?.runStep(draft, player, spot);
      break;
    case "go":
    case "jail":
    case "blank":
      break;
  }
}

function visit(draft: Draft, player: Seat, place: number, card: MoveCard | undefined): void {
  const { state } = draft;
  const deed = deedAt(state, place);
  const landlord = landlordOf(deed, player);
  const nearest = card?.effect === "nearest" ? card : undefined;
  if (deed.owner === null) offerDeed(draft, player, place);
  else if (landlord === null) return;
  else if (nearest?.timesThrow) draft.schedule([{ type: "throwForRent", player, timesThrow: nearest.timesThrow }]);
  else {
    const rent = rentOf(state, place, lastThrow(state));
    const amount = (draft.hooks?.rent(state, player, place, rent) ?? rent) * (nearest?.timesRent ?? 1);
    charge(draft, { from: player, to: landlord, amount, reason: "rent", place });
  }
}

/** Whoever a visitor owes rent to. */
export function landlordOf({ owner, mortgaged }: Deed, visitor: Seat): Seat | null {
  return owner === visitor || mortgaged ? null : owner;
}

export function chargeRent(draft: Draft, player: Seat, amount: number): void {
  const place = playerAt(draft.state, player).position;
  const landlord = landlordOf(deedAt(draft.state, place), player);
  if (landlord !== null) charge(draft, { from: player, to: landlord, amount, reason: "rent", place });
}

/** The sum of the last two dice. */
export function lastThrow({ turn: { dice } }: Situation): number {
  return dice ? dice[0] + dice[1] : 0;
}

function winJackpot(draft: Draft, to: Seat, place: number): void {
  const { rules, bank } = draft.state;
  pay(draft, withPluginAmount(draft, { from: "bank", to, amount: rules.freeParkingJackpot, reason: "jackpot", place }));
  pay(draft, { from: "pot", to, amount: bank.pot, reason: "jackpot", place });
}
