import type { Rules } from "../../rules/rules.js";
import type { ActionOf } from "../actions.js";
import { type ActionRule, isOneOf, isOptional, isWhole } from "../core/action-rule.js";
import { checkAwaited, checkCash, checkMoment, checkOption, checkOwner, checkStreet } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { pay, setBuildings, stockOf } from "../core/holdings.js";
import { deedAt, groupOf, ownedWith, playerAt, streetAt } from "../core/lookup.js";
import type { Check } from "../refusals.js";
import { playersIn } from "../seats.js";
import type { Building, Deed, Seat, Situation } from "../state.js";
import { auctionBuilding } from "./auction.js";
import { lackingStreet } from "./estate.js";
import { buildingCost, levelOf } from "./values.js";

export const SITE_FIELDS = { place: isWhole, building: isOptional(isOneOf("house", "hotel")) };

/** An action for each of a player's deeds; one for each kind of building, where there is a choice. */
export function siteActions<Type extends "build" | "sell">(type: Type, game: Situation, player: Seat) {
  const { deeds } = playerAt(game, player);
  if (!game.rules.hotelBesideHouses) return deeds.map((place) => ({ type, player, place }));
  return deeds.flatMap((place): { type: Type; player: Seat; place: number; building?: Building }[] =>
    type === "sell" && deedAt(game, place).extra
      ? [{ type, player, place }]
      : (["house", "hotel"] as const).map((building) => ({ type, player, place, building })),
  );
}

/** What goes up on a street when the player does not say: houses first, and then the hotel. */
export function nextBuilding(rules: Rules, deed: Deed): Building {
  return deed.houses < rules.housesPerHotel ? "house" : "hotel";
}

/** What a `build` would put up: the building that it names, else the one won at auction, else the street's next. */
export function buildingFor(game: Situation, { place, building }: ActionOf<"build">): Building {
  const { phase } = game;
  return building ?? (phase.type === "placement" ? phase.building : nextBuilding(game.rules, deedAt(game, place)));
}

export function checkStock(game: Situation, building: Building, needed: number): Check {
  const stock = stockOf(game, building);
  return stock >= needed ? undefined : { code: "outOfStock", building, needed, stock };
}

/** Whether a player's street can take this building, leaving aside the moment and the money. */
function checkSite(game: Situation, seat: Seat, place: number, building: Building): Check {
  const { rules } = game;
  const deed = deedAt(game, place);
  const lacking = lackingStreet(game, place);
  if (lacking !== undefined) return { code: "groupIncomplete", place: lacking };
  const group = rules.majorityBuilding ? ownedWith(game, place) : groupOf(game, place);
  if (deed.mortgaged) return { code: "isMortgaged", place };
  const level = levelOf(rules, deed);
  let lower: number | undefined;
  for (const member of group) {
    const other = deedAt(game, member);
    if (other.mortgaged) return { code: "groupMortgaged", place: member };
    if (levelOf(rules, other) < level) lower ??= member;
  }
  if (rules.buildOnLanding && !hasJustLanded(game, seat, place)) return { code: "notLandedOn", place };

  const refusal = checkRoom(rules, deed, place, building);
  if (refusal) return refusal;
  if (rules.evenBuilding && lower !== undefined) return { code: "unevenBuilding", place: lower };
  return checkStock(game, building, 1);
}

/** A bidder for a building may raise cash, but not on the group where it could go, nor by taking the houses on sale. */
export function checkKeepsSite(game: Situation, seat: Seat, place: number): Check {
  const { phase } = game;
  if (phase.type !== "auction" || typeof phase.lot === "number") return undefined;
  const { lot } = phase;
  const isSite = (member: number) => !checkStreet(game, member) && !checkSite(game, seat, member, lot);
  const isNeeded = (lot === "house" && deedAt(game, place).hotel) || ownedWith(game, place).some(isSite);
  return isNeeded ? { code: "wrongPhase", phase: "auction" } : undefined;
}

/** Where the turn passes with the throw, a player's first chance to build comes at the start of their next. */
function hasJustLanded(game: Situation, seat: Seat, place: number): boolean {
  const { turn, rules } = game;
  return turn.player === seat && playerAt(game, seat).position === place && (turn.hasThrown || !rules.explicitEndTurn);
}

function checkRoom(rules: Rules, deed: Deed, place: number, building: Building): Check {
  if (rules.hotelBesideHouses) {
    const full = building === "hotel" ? deed.hotel : deed.houses >= rules.housesPerHotel;
    return full ? { code: "fullyBuilt", place } : undefined;
  }
  if (deed.hotel) return { code: "fullyBuilt", place };
  const expected = nextBuilding(rules, deed);
  return building === expected ? undefined : { code: "wrongBuilding", place, expected };
}

function checkCost(game: Situation, seat: Seat, place: number, building: Building): Check {
  return checkCash(game, seat, buildingCost(streetAt(game, place), building));
}

/** Those who would bid for a building, if the bank has too few to go round. */
function rivalBuilders({ state: game, hooks }: Draft, first: Seat, building: Building): Seat[] | undefined {
  const stock = stockOf(game, building);
  if (!game.rules.shortageAuctions || stock >= game.players.length) return undefined;
  const checkRival = (player: Seat, place: number) =>
    checkStreet(game, place) ??
    checkSite(game, player, place, building) ??
    checkCost(game, player, place, building) ??
    hooks?.forbid(game, { type: "build", player, place, building });
  const able = playersIn(game, first).filter(
    (seat) => seat === first || playerAt(game, seat).deeds.some((place) => !checkRival(seat, place)),
  );
  return able.length > stock ? able : undefined;
}

function putUp(draft: Draft, place: number, building: Building): void {
  const { houses, hotel } = deedAt(draft.state, place);
  if (building === "house") setBuildings(draft, place, houses + 1, hotel, "built");
  else setBuildings(draft, place, draft.state.rules.hotelBesideHouses ? houses : 0, true, "built");
}

export const build: ActionRule<"build"> = {
  fields: SITE_FIELDS,
  check(game, action) {
    const { player, place } = action;
    const { phase, rules } = game;
    const won = phase.type === "placement" ? phase.building : undefined;
    const refusal =
      checkOption(rules.building, "building") ??
      (won ? checkAwaited(game, player, "placement") : checkMoment(game, player, "spend")) ??
      checkStreet(game, place) ??
      checkOwner(game, player, place);
    if (refusal) return refusal;
    const building = buildingFor(game, action);
    if (won && building !== won) return { code: "wrongBuilding", place, expected: won };
    return checkSite(game, player, place, building) ?? (won ? undefined : checkCost(game, player, place, building));
  },
  apply(draft, action) {
    const { state } = draft;
    const { player, place } = action;
    const building = buildingFor(state, action);
    if (state.phase.type === "placement") {
      draft.close();
      putUp(draft, place, building);
      return;
    }
    const amount = buildingCost(streetAt(state, place), building);
    const rivals = rivalBuilders(draft, player, building);
    if (rivals) {
      draft.suspend();
      auctionBuilding(draft, building, rivals, { player, amount });
    } else {
      pay(draft, { from: player, to: "bank", amount, reason: "building", place });
      putUp(draft, place, building);
    }
  },
  candidates: (game, player) => siteActions("build", game, player),
};
