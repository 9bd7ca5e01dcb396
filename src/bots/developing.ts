import type { ActionOf, PlayerAction } from "../engine/actions.js";
import { deedAt, playerAt, streetAt } from "../engine/core/lookup.js";
import { nextBuilding } from "../engine/property/building.js";
import { unmortgageCost } from "../engine/property/mortgage.js";
import { buildingCost, levelOf } from "../engine/property/values.js";
import { opponentsOf } from "../engine/seats.js";
import type { GameView, Seat } from "../engine/state.js";
import { type Engine, ifLegal } from "./bot.js";
import { censusOf, type Holding, isAmong, isInFullGroup } from "./census.js";
import { chanceOfSum, reserveOf } from "./danger.js";
import { has, NONE } from "./outlook.js";
import { prospectsOf } from "./prospects.js";
import { looseCredit, mortgageLoose } from "./raising.js";
import type { Style } from "./style.js";

/** A step in developing a full group: a building, or the lifting of a mortgage that stands in the way. */
export interface Work {
  readonly action: ActionOf<"build" | "unmortgage">;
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
  if (!isAmong(player, builders | mortgagors)) return undefined;
  const { cash } = playerAt(view, player);
  const funds = cash + (style.ruthless ? looseCredit(view, player) : 0);
  if (funds < style.reserve * prospectsOf(view.rules).unit) return undefined;
  if (!isAmong(player, landlords)) return liftLoose(view, style, player, engine);
  const spare = funds - reserveOf(view, style, player, engine);
  if (spare < prospectsOf(view.rules).cheapest) return undefined;
  const work = bestWork(view, style, player, engine);
  if (!work) return liftLoose(view, style, player, engine);
  if (work.cost > spare) return undefined;
  return work.cost > cash ? mortgageLoose(view, player, engine) : work.action;
}

/** The best work that the game allows, or would if the player had the cash. */
export function bestWork(view: GameView, style: Style, player: Seat, engine: Engine): Work | undefined {
  for (let refused = NONE; ;) {
    const work = bestWorkBut(refused, view, style, player);
    const refusal = work && engine.checkAction(view, work.action);
    if (!refusal || refusal.code === "notEnoughCash") return work;
    refused = [...refused, work.action.place];
  }
}

function bestWorkBut(refused: readonly number[], view: GameView, style: Style, player: Seat): Work | undefined {
  const { rules } = view;
  const { odds, rises } = prospectsOf(rules);
  let best = -1;
  let most = -Infinity;
  for (const holding of censusOf(view).complete) {
    if (!holding.isFullFor(player)) continue;
    const { sites, built } = holding;
    const groupYield = holding.stage.yield;
    if (groupYield <= 0 && holding.mortgagors === 0) continue;
    // The dearest streets come last, and mostly earn the most.
    for (let index = sites.length - 1; index >= 0; index--) {
      const place = sites[index] ?? 0;
      const deed = deedAt(view, place);
      const level = levelOf(rules, deed);
      if (level * sites.length > built && rules.evenBuilding) continue;
      let gain = groupYield;
      if (!deed.mortgaged) {
        if (gain <= 0 || (nextBuilding(rules, deed) === "hotel" && (deed.hotel || keepsHouses(view, style, player))))
          continue;
        const visits = style.ruthless ? chanceOfVisit(view, player, place) : (odds[place] ?? 0);
        gain = 0.8 * gain + 0.2 * visits * ((rises[place] ?? NONE)[level] ?? 0);
      }
      if (gain <= most || has(refused, place)) continue;
      best = place;
      most = gain;
    }
  }
  if (best < 0) return undefined;
  const deed = deedAt(view, best);
  const cost = deed.mortgaged
    ? unmortgageCost(view, best)
    : buildingCost(streetAt(view, best), nextBuilding(rules, deed));
  return { action: { type: deed.mortgaged ? "unmortgage" : "build", player, place: best }, cost, yield: most };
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
  const roomIn = ({ sites: places }: Holding) =>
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
    spare ??= cash - Math.max(dearest, unit + reserveOf(view, style, player, engine));
    const lift = unmortgageCost(view, place) <= spare && ifLegal(view, engine, { type: "unmortgage", player, place });
    if (lift) return lift;
  }
  return undefined;
}
