import type { PlayerAction } from "../engine/actions.js";
import { deedAt, playerAt, propertyAt, streetAt } from "../engine/core/lookup.js";
import { nextBuilding } from "../engine/property/building.js";
import { unmortgageCost } from "../engine/property/mortgage.js";
import { askingPrice } from "../engine/property/purchase.js";
import { buildingCost } from "../engine/property/values.js";
import type { Bundle, GameView, Seat } from "../engine/state.js";
import { bidUpTo, havingWon } from "./bidding.js";
import { type Bot, type Engine, ifLegal } from "./bot.js";
import { censusOf, isAmong } from "./census.js";
import { printedValue } from "./printed-value.js";
import { moveBy, playJailCard, type Strategy } from "./strategy.js";

const RESERVE = 200;

const spareCash = (view: GameView, seat: Seat) => playerAt(view, seat).cash - RESERVE;

function invest(view: GameView, player: Seat, engine: Engine): PlayerAction | undefined {
  const { builders, mortgagors } = censusOf(view);
  if (!isAmong(player, builders | mortgagors) || spareCash(view, player) < 0) return undefined;
  return build(view, player, engine) ?? lift(view, player, engine);
}

function build(view: GameView, player: Seat, engine: Engine): PlayerAction | undefined {
  for (const holding of censusOf(view).complete) {
    const move = holding.isFullFor(player) && holding.hasRoom && buildOn(view, player, engine, holding.sites);
    if (move) return move;
  }
  return undefined;
}

function lift(view: GameView, player: Seat, engine: Engine): PlayerAction | undefined {
  const spare = spareCash(view, player);
  for (const place of playerAt(view, player).deeds) {
    if (!deedAt(view, place).mortgaged || unmortgageCost(view, place) > spare) continue;
    const lift = ifLegal(view, engine, { type: "unmortgage", player, place });
    if (lift) return lift;
  }
  return undefined;
}

function buildOn(view: GameView, player: Seat, engine: Engine, group: readonly number[]): PlayerAction | undefined {
  for (const place of group) {
    const deed = deedAt(view, place);
    const building = nextBuilding(view.rules, deed);
    if (deed.hotel && (building === "hotel" || !view.rules.hotelBesideHouses)) continue;
    const affordable = buildingCost(streetAt(view, place), building) <= spareCash(view, player);
    const build = affordable && ifLegal(view, engine, { type: "build", player, place });
    if (build) return build;
  }
  return undefined;
}

function firstSite(view: GameView, player: Seat, engine: Engine): number | undefined {
  return playerAt(view, player).deeds.find((place) => ifLegal(view, engine, { type: "build", player, place }));
}

/** A jail card counts as the fine that it saves. */
function valueOf(view: GameView, { cash, deeds, jailCards }: Bundle): number {
  return cash + printedValue(view, deeds) + jailCards.length * view.rules.jailFine;
}

const EASY: Strategy = {
  purchase: (view, player, engine) =>
    askingPrice(view) <= spareCash(view, player) ? ifLegal(view, engine, { type: "buy", player }) : undefined,
  bid(view, player, engine, auction) {
    const { lot } = auction;
    const upTo = (price: number) => bidUpTo(view, player, engine, auction, price, price);
    if (typeof lot === "number") return upTo(propertyAt(view, lot).price);
    const site = firstSite(havingWon(view, player, lot), player, engine);
    return site === undefined ? undefined : upTo(buildingCost(streetAt(view, site), lot));
  },
  invest,
  place(view, player, engine) {
    const place = firstSite(view, player, engine);
    return place === undefined ? undefined : { type: "build", player, place };
  },
  leaveJail: playJailCard,
  accepts: (view, { give, take }) => valueOf(view, give) > valueOf(view, take),
  lifts: (view, seat, place) => unmortgageCost(view, place) <= spareCash(view, seat),
};

export const easy: Bot = (view, seat, chance, engine) => moveBy(EASY, view, seat, chance, engine);
