import type { PlayerAction } from "../engine/actions.js";
import { nextBuilding } from "../engine/building.js";
import { deedAt, playerAt, propertyAt, streetAt } from "../engine/lookup.js";
import { unmortgageCost } from "../engine/mortgage.js";
import type { Bundle, GameView, Seat } from "../engine/state.js";
import { buildingCost } from "../engine/values.js";
import { bidUpTo, havingWon } from "./bidding.js";
import { type Bot, type Engine, ifLegal } from "./bot.js";
import { isInFullGroup, printedValue } from "./holdings.js";
import { botOf, playJailCard } from "./strategy.js";

const RESERVE = 200;

const spareCash = (view: GameView, seat: Seat) => playerAt(view, seat).cash - RESERVE;

function invest(view: GameView, player: Seat, engine: Engine): PlayerAction | undefined {
  const spare = spareCash(view, player);
  if (spare < 0) return undefined;
  let lift: PlayerAction | undefined;
  for (const place of playerAt(view, player).deeds) {
    const deed = deedAt(view, place);
    if (deed.mortgaged) {
      if (unmortgageCost(view, place) <= spare) lift ??= ifLegal(view, engine, { type: "unmortgage", player, place });
    } else if (!deed.hotel && isInFullGroup(view, player, place)) {
      const cost = buildingCost(streetAt(view, place), nextBuilding(view.rules, deed));
      const build = cost <= spare && ifLegal(view, engine, { type: "build", player, place });
      if (build) return build;
    }
  }
  return lift;
}

function firstSite(view: GameView, player: Seat, engine: Engine): number | undefined {
  return playerAt(view, player).deeds.find((place) => ifLegal(view, engine, { type: "build", player, place }));
}

/** A jail card counts as the fine that it saves. */
function valueOf(view: GameView, { cash, deeds, jailCards }: Bundle): number {
  return cash + printedValue(view, deeds) + jailCards.length * view.rules.jailFine;
}

export const easy: Bot = /* @__PURE__ */ botOf({
  purchase: (view, player, engine, place) =>
    propertyAt(view, place).price <= spareCash(view, player)
      ? ifLegal(view, engine, { type: "buy", player })
      : undefined,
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
});
