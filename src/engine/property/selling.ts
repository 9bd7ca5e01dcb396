import type { ActionRule } from "../core/action-rule.js";
import { checkMoment, checkOption, checkOwner, checkStreet } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { pay, setBuildings, setExtra, stockOf } from "../core/holdings.js";
import { deedAt, groupOf, ownedWith, playerAt, streetAt } from "../core/lookup.js";
import type { Check } from "../refusals.js";
import type { Building, Deed, Seat, Situation } from "../state.js";
import { checkKeepsSite, checkStock, SITE_FIELDS, siteActions } from "./building.js";
import { buildingRefund, buildingsRefund, extraRefund, housesUnderHotel, isBuilt, levelOf } from "./values.js";

/** Whether the rules allow selling and the player has a building, even if none can be sold at this moment. */
export function hasBuildingToSell(game: Situation, seat: Seat): boolean {
  return game.rules.selling && playerAt(game, seat).deeds.some((place) => isBuilt(deedAt(game, place)));
}

/** What comes down when the player does not say. */
export function lastBuilding(deed: Deed): Building {
  return deed.hotel ? "hotel" : "house";
}

function checkSale(game: Situation, place: number, asked: Building | undefined): Check {
  const { rules } = game;
  const deed = deedAt(game, place);
  if (!isBuilt(deed)) return { code: "nothingToSell", place };
  if (deed.extra && !asked) return undefined;
  const level = levelOf(rules, deed);
  let higher: number | undefined;
  for (const member of groupOf(game, place)) {
    const other = deedAt(game, member);
    if (other.owner !== deed.owner) continue;
    if (other.extra) return { code: "unevenBuilding", place: member };
    if (levelOf(rules, other) > level) higher ??= member;
  }
  const building = asked ?? lastBuilding(deed);
  if (building === "hotel" ? !deed.hotel : deed.houses === 0) {
    return { code: "wrongBuilding", place, expected: lastBuilding(deed) };
  }
  if (rules.evenBuilding && higher !== undefined) return { code: "unevenBuilding", place: higher };
  return building === "house" || rules.hotelBreakdown ? undefined : checkStock(game, "house", housesUnderHotel(rules));
}

/**
 * Takes down every hotel of a group. It keeps the houses that it had and those in the bank, spread evenly, with the
 * odd ones on the last streets. Gives the refund for all the steps down.
 */
function breakDown(draft: Draft, place: number): number {
  const { state } = draft;
  const streets = ownedWith(state, place).filter((member) => !deedAt(state, member).mortgaged);
  const value = () => streets.reduce((sum, street) => sum + buildingsRefund(state, street), 0);
  const before = value();
  const kept = streets.reduce((sum, street) => sum + deedAt(state, street).houses, stockOf(state, "house"));
  const shares = streets.map((street, index) => ({ street, houses: Math.floor((kept + index) / streets.length) }));
  // Streets that give houses back go first, so that the bank's stock is never below zero between two events.
  const gain = ({ street, houses }: (typeof shares)[number]) => houses - deedAt(state, street).houses;
  for (const { street, houses } of shares.toSorted((a, b) => gain(a) - gain(b))) {
    setBuildings(draft, street, houses, false, "sold");
  }
  return Math.max(before - value(), 0);
}

/** Gives the refund. */
function takeDown(draft: Draft, place: number, asked: Building | undefined): number {
  const { state } = draft;
  const deed = deedAt(state, place);
  if (deed.extra) {
    setExtra(draft, place, undefined, "sold");
    return extraRefund(deed);
  }
  const { houses, hotel } = deed;
  const building = asked ?? lastBuilding(deed);
  const housesBack = housesUnderHotel(state.rules);
  if (building === "house") setBuildings(draft, place, houses - 1, hotel, "sold");
  else if (stockOf(state, "house") >= housesBack) setBuildings(draft, place, houses + housesBack, false, "sold");
  else return breakDown(draft, place);
  return buildingRefund(streetAt(state, place), building);
}

export const sell: ActionRule<"sell"> = {
  fields: SITE_FIELDS,
  check: (game, { player, place, building }) =>
    checkOption(game.rules.selling, "selling") ??
    checkMoment(game, player, "raise") ??
    (game.deeds[place]?.extra ? undefined : checkStreet(game, place)) ??
    checkOwner(game, player, place) ??
    checkSale(game, place, building) ??
    checkKeepsSite(game, player, place),
  apply(draft, { player, place, building }) {
    const amount = takeDown(draft, place, building);
    pay(draft, { from: "bank", to: player, amount, reason: "sale", place });
  },
  candidates: (game, player) => siteActions("sell", game, player),
};
