import type { PlayerAction } from "../engine/actions.js";
import { deedAt, playerAt, streetAt } from "../engine/core/lookup.js";
import { checkMortgageable } from "../engine/property/mortgage.js";
import { rentOf, rentWith } from "../engine/property/rent.js";
import { lastBuilding } from "../engine/property/selling.js";
import {
  buildingRefund,
  housesUnderHotel,
  isBuilt,
  levelOf,
  mortgageValue,
  raisableOn,
} from "../engine/property/values.js";
import type { GameView, Seat } from "../engine/state.js";
import { askForCash } from "./advice.js";
import { type Engine, ifLegal } from "./bot.js";
import { censusOf } from "./census.js";
import { MEAN_THROW } from "./prospects.js";

/** Pays if it can, gives up if it never could, and otherwise parts with whatever earns least. */
export function settleDebt(view: GameView, player: Seat, engine: Engine, debt: number): PlayerAction | undefined {
  const { cash } = playerAt(view, player);
  if (cash >= debt) return ifLegal(view, engine, { type: "payDebt", player });
  const giveUp = () => ifLegal(view, engine, { type: "giveUp", player });
  return (
    (canRaise(view, player, debt) ? undefined : giveUp()) ??
    mortgageLoose(view, player, engine) ??
    askForCash(view, player, engine, debt - cash) ??
    mortgageBest(view, player, engine, true) ??
    sellBuilding(view, player, engine) ??
    giveUp()
  );
}

function canRaise(view: GameView, seat: Seat, sum: number): boolean {
  const { cash, deeds } = playerAt(view, seat);
  let raised = cash;
  for (const place of deeds) if ((raised += raisableOn(view, place)) >= sum) return true;
  return false;
}

/** Mortgages a deed that is no part of a full group of streets. */
export function mortgageLoose(view: GameView, player: Seat, engine: Engine): PlayerAction | undefined {
  return mortgageBest(view, player, engine, false);
}

/** What mortgaging every loose deed would bring. */
export function looseCredit(view: GameView, seat: Seat): number {
  if (!view.rules.mortgaging) return 0;
  const census = censusOf(view);
  let credit = 0;
  for (const place of playerAt(view, seat).deeds) {
    if (!deedAt(view, place).mortgaged && !census.at(place).isFullFor(seat)) credit += mortgageValue(view, place);
  }
  return credit;
}

function mortgageBest(view: GameView, player: Seat, engine: Engine, inFullGroup: boolean): PlayerAction | undefined {
  const census = censusOf(view);
  let best: PlayerAction | undefined;
  let least = Infinity;
  for (const place of playerAt(view, player).deeds) {
    if (deedAt(view, place).mortgaged || census.at(place).isFullFor(player) !== inFullGroup) continue;
    if (inFullGroup && checkMortgageable(view, place)) continue;
    const loss = rentOf(view, place, MEAN_THROW) / mortgageValue(view, place);
    const action = loss < least && ifLegal(view, engine, { type: "mortgage", player, place });
    if (!action) continue;
    best = action;
    least = loss;
  }
  return best;
}

function sellBuilding(view: GameView, player: Seat, engine: Engine): PlayerAction | undefined {
  const census = censusOf(view);
  let best: PlayerAction | undefined;
  let least = Infinity;
  for (const place of playerAt(view, player).deeds) {
    const deed = deedAt(view, place);
    if (!isBuilt(deed)) continue;
    const { sites, built } = census.at(place);
    if (view.rules.evenBuilding && !deed.extra && levelOf(view.rules, deed) * sites.length < built) continue;
    const loss = deed.extra ? 0 : lossOnSale(view, place);
    const action = loss < least && ifLegal(view, engine, { type: "sell", player, place });
    if (!action) continue;
    best = action;
    least = loss;
  }
  return best;
}

/** The rent lost for each dollar raised. */
function lossOnSale(view: GameView, place: number): number {
  const deed = deedAt(view, place);
  const street = streetAt(view, place);
  const houses = deed.houses + (deed.hotel ? housesUnderHotel(view.rules) : -1);
  const lost = rentOf(view, place) - rentWith(view.rules, street, houses, false, true);
  return lost / buildingRefund(street, lastBuilding(deed));
}
