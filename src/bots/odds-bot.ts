import { playerAt } from "../engine/core/lookup.js";
import { unmortgageCost } from "../engine/property/mortgage.js";
import { type Bot, ifLegal } from "./bot.js";
import { bid, purchase } from "./buying.js";
import { isInFullGroup } from "./census.js";
import { rentPerThrow, reserveOf } from "./danger.js";
import { bestWork, develop } from "./developing.js";
import { prospectsOf } from "./prospects.js";
import { moveBy, playJailCard, type Strategy } from "./strategy.js";
import type { Style } from "./style.js";
import { acceptsTrade, makeOffer } from "./trading.js";

/** A bot that values deeds by the rent to expect from them. */
export function oddsBot(style: Style): Bot {
  const strategy: Strategy = {
    purchase: (view, seat, engine, place) => purchase(view, style, seat, engine, place),
    bid: (view, seat, engine, auction) => bid(view, style, seat, engine, auction),
    // The offer comes first, while there is still cash to put into it.
    invest: (view, seat, engine, chance) =>
      makeOffer(view, style, seat, engine, chance) ?? develop(view, style, seat, engine),
    place: (view, seat, engine) => bestWork(view, style, seat, engine)?.action,
    leaveJail(view, player, engine) {
      if (rentPerThrow(view, player, engine) > style.shelter * prospectsOf(view.rules).unit) return undefined;
      return playJailCard(view, player, engine) ?? ifLegal(view, engine, { type: "payFine", player });
    },
    accepts: (view, trade) => acceptsTrade(view, style, trade),
    lifts: (view, seat, place, engine) =>
      isInFullGroup(view, seat, place) &&
      unmortgageCost(view, place) + reserveOf(view, style, seat, engine) <= playerAt(view, seat).cash,
  };
  return (view, seat, chance, engine) => moveBy(strategy, view, seat, chance, engine);
}
