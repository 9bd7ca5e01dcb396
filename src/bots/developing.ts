import type { PlayerAction } from "../engine/actions.js";
import { nextBuilding } from "../engine/building.js";
import { deedAt, playerAt, streetAt } from "../engine/lookup.js";
import { unmortgageCost } from "../engine/mortgage.js";
import { opponentsOf } from "../engine/seats.js";
import type { GameView, Seat } from "../engine/state.js";
import { buildingCost, levelOf } from "../engine/values.js";
import { type Engine, ifLegal } from "./bot.js";
import { censusOf, type Holding, isInFullGroup, only } from "./census.js";
import { chanceOfSum, reserveOf } from "./danger.js";
import { groupAt, prospectsOf, rentAtLevel } from "./prospects.js";
import { looseCredit, mortgageLoose } from "./raising.js";
import type { Style } from "./style.js";

/** A step in developing a full group: a building, or the lifting of a mortgage that stands in the way. */
export interface Work {
  readonly action: PlayerAction;
  readonly cost: number;
  /** The income that each dollar adds, counting the buildings that it opens the way to. */
  readonly yield: number;
}

/**
 * Develops its full groups, and with nothing to do there, lifts its other mortgages. It cannot go round in a circle: it
 * mortgages only when it lacks the cash for some work, and a loose deed is lifted only if that leaves enough for any.
 */
export function develop(view: GameView, style: Style, player: Seat, engine: Engine): PlayerAction | undefined {
  const { builders, mortgagors, landlords } = censusOf(view);
  if (((builders | mortgagors) & only(player)) === 0) return undefined;
  const { cash } = playerAt(view, player);
  const funds = cash + (style.ruthless ? looseCredit(view, player) : 0);
  if (funds < style.reserve * prospectsOf(view.rules).unit) return undefined;
  if ((landlords & only(player)) === 0) return liftLoose(view, style, player, engine);
  const spare = funds - reserveOf(view, style, player);
  if (spare < prospectsOf(view.rules).cheapest) return undefined;
  const work = bestWork(view, style, player, engine);
  if (!work) return liftLoose(view, style, player, engine);
  if (work.cost > spare) return undefined;
  return work.cost > cash ? mortgageLoose(view, player, engine) : work.action;
}

/** The best work that the game allows, or would if the player had the cash. */
export function bestWork(view: GameView, style: Style, player: Seat, engine: Engine): Work | undefined {
  let best: Work | undefined;
  for (const holding of censusOf(view).complete) {
    if (!holding.isFullFor(player)) continue;
    const { places, built } = holding;
    const groupYield = groupAt(view, places)?.stages[built]?.yield ?? 0;
    if (groupYield <= 0 && holding.mortgagors === 0) continue;
    // The dearest streets come last, and mostly earn the most.
    for (let index = places.length - 1; index >= 0; index--) {
      const place = places[index] ?? 0;
      if (view.rules.evenBuilding && levelOf(view.rules, deedAt(view, place)) * places.length > built) continue;
      const work = workOn(view, style, player, place, groupYield);
      if (!work || (best && work.yield <= best.yield)) continue;
      const refusal = engine.checkAction(view, work.action);
      if (!refusal || refusal.code === "notEnoughCash") best = work;
    }
  }
  return best;
}

function workOn(view: GameView, style: Style, player: Seat, place: number, groupYield: number): Work | undefined {
  const { rules } = view;
  const deed = deedAt(view, place);
  if (deed.mortgaged) {
    return { action: { type: "unmortgage", player, place }, cost: unmortgageCost(view, place), yield: groupYield };
  }
  const building = nextBuilding(rules, deed);
  if (groupYield <= 0 || (building === "hotel" && (deed.hotel || keepsHouses(view, style, player)))) return undefined;
  const street = streetAt(view, place);
  const cost = buildingCost(street, building);
  const level = levelOf(rules, deed);
  const odds = style.ruthless ? chanceOfVisit(view, player, place) : (prospectsOf(rules).odds[place] ?? 0);
  const ownYield = (odds * (rentAtLevel(rules, street, level + 1) - rentAtLevel(rules, street, level))) / (cost || 1);
  return { action: { type: "build", player, place }, cost, yield: 0.8 * groupYield + 0.2 * ownYield };
}

/** The chance that an opponent's next throw ends on a place, going by the dice alone. */
function chanceOfVisit(view: GameView, seat: Seat, place: number): number {
  const { length } = view.rules.board;
  const opponents = opponentsOf(view, seat);
  const chanceFor = (other: Seat) => chanceOfSum((place - playerAt(view, other).position + length) % length);
  return opponents.reduce((sum, other) => sum + chanceFor(other), 0) / opponents.length;
}

/** A hotel hands houses back to the bank, which is a gift to a rival who is short of them. */
function keepsHouses(view: GameView, style: Style, seat: Seat): boolean {
  const { rules, bank } = view;
  if (!style.ruthless || bank.houses === null || rules.hotelBesideHouses || view.phase.type === "placement")
    return false;
  const roomIn = ({ places }: Holding) =>
    places.reduce((sum, place) => sum + Math.max(rules.housesPerHotel - levelOf(rules, deedAt(view, place)), 0), 0);
  const rivals = censusOf(view).complete.filter((holding) => !holding.isFullFor(seat));
  return rivals.reduce((sum, holding) => sum + roomIn(holding), 0) > bank.houses;
}

function liftLoose(view: GameView, style: Style, player: Seat, engine: Engine): PlayerAction | undefined {
  const { cash, deeds } = playerAt(view, player);
  const { unit, dearest } = prospectsOf(view.rules);
  if (cash <= dearest) return undefined;
  let spare: number | undefined;
  for (const place of deeds) {
    if (!deedAt(view, place).mortgaged || isInFullGroup(view, player, place)) continue;
    spare ??= cash - Math.max(dearest, unit + reserveOf(view, style, player));
    const lift = unmortgageCost(view, place) <= spare && ifLegal(view, engine, { type: "unmortgage", player, place });
    if (lift) return lift;
  }
  return undefined;
}
