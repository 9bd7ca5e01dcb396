import type { PlayerAction } from "../../engine/actions.js";
import { playerAt } from "../../engine/core/lookup.js";
import { PLAYER_RULES } from "../../engine/core/rulebook.js";
import { currentPlayer } from "../../engine/seats.js";
import type { Bundle, Seat, Situation } from "../../engine/state.js";
import type { Chance } from "../../kit/chance.js";
import { DECK_NAMES } from "../../rules/cards.js";

/** Every type that any game has once, and again those with the most ways of going wrong. */
const TYPES = [
  ...(Object.keys(PLAYER_RULES) as PlayerAction["type"][]).filter((type) => type !== "plugin" && type !== "choose"),
  ...(["build", "build", "build", "build", "build", "sell", "sell", "sell", "mortgage", "unmortgage"] as const),
];

/** A well-formed action that is legal or nearly so: mostly by the awaited player, and about their own deeds and cash. */
export function strayAction(game: Situation, chance: Chance): PlayerAction {
  const anySeat = () => chance.below(game.players.length);
  const player = chance.fraction() < 0.8 ? currentPlayer(game) : anySeat();
  const { deeds, cash } = playerAt(game, player);
  const place = deeds.length > 0 && chance.fraction() < 0.9 ? chance.pick(deeds) : chance.below(game.deeds.length);
  const terms = (other: Seat) => ({ give: someOf(game, player, chance), take: someOf(game, other, chance) });
  const type = game.phase.type === "cardChoice" && chance.fraction() < 0.5 ? "choose" : chance.pick(TYPES);
  switch (type) {
    case "build":
    case "sell":
      return chance.fraction() < 0.7
        ? { type, player, place }
        : { type, player, place, building: chance.pick(["house", "hotel"]) };
    case "mortgage":
    case "unmortgage":
      return { type, player, place };
    case "payTax":
      return { type, player, choice: chance.pick(["flat", "percent"]) };
    case "choose":
      return { type, player, option: chance.below(4) };
    case "useJailCard":
      return { type, player, deck: chance.pick(DECK_NAMES) };
    case "bid": {
      const highest = game.phase.type === "auction" ? (game.phase.bids[0]?.amount ?? 0) : 0;
      return { type, player, amount: chance.pick([highest, highest + 1, cash, cash + 1]) };
    }
    case "proposeTrade": {
      const to = anySeat();
      return { type, player, to, ...terms(to) };
    }
    case "counterTrade":
      return { type, player, ...terms(game.phase.type === "trade" ? game.phase.trade.from : anySeat()) };
    default:
      return { type, player };
  }
}

/** Some of what a player holds, tradable or not. */
export function someOf(game: Situation, seat: Seat, chance: Chance): Bundle {
  const { cash, deeds, jailCards } = playerAt(game, seat);
  return {
    cash: chance.pick([0, 0, chance.below(cash + 1), chance.below(cash + 1), cash, cash + 1]),
    deeds: chance.shuffle(deeds).slice(0, chance.below(3)),
    jailCards: jailCards.filter(() => chance.fraction() < 0.5).map(({ deck }) => deck),
  };
}
