import type { PlayerAction } from "../engine/actions.js";
import { playerAt } from "../engine/core/lookup.js";
import { isWayForward } from "../engine/core/rulebook.js";
import type { GameView, PhaseOf, Seat, Trade } from "../engine/state.js";
import { isFineDue } from "../engine/turn/jail.js";
import type { Chance } from "../kit/chance.js";
import { advisedMove, hasActions, withGoodsAsCash } from "./advice.js";
import { type Engine, ifLegal } from "./bot.js";
import { bestOption, cheaperTax } from "./choosing.js";
import { settleDebt } from "./raising.js";

/** The choices in which our bots differ. A move that one gives is legal; nothing means "just go on". */
export interface Strategy {
  /** Buys the deed on offer, or raises cash for it. */
  purchase(view: GameView, seat: Seat, engine: Engine, place: number): PlayerAction | undefined;
  bid(view: GameView, seat: Seat, engine: Engine, auction: PhaseOf<"auction">): PlayerAction | undefined;
  /** Builds, lifts a mortgage or makes an offer. It is asked again after each, so it must run out of them. */
  invest(view: GameView, seat: Seat, engine: Engine, chance: Chance): PlayerAction | undefined;
  /** Puts up a building won at auction. */
  place(view: GameView, seat: Seat, engine: Engine): PlayerAction | undefined;
  leaveJail(view: GameView, seat: Seat, engine: Engine): PlayerAction | undefined;
  accepts(view: GameView, trade: Trade): boolean;
  /** Whether to lift the mortgage of a deed just received. */
  lifts(view: GameView, seat: Seat, place: number, engine: Engine): boolean;
}

/** The move of a bot with this strategy. */
export function moveBy(strategy: Strategy, view: GameView, seat: Seat, chance: Chance, engine: Engine): PlayerAction {
  const { type } = view.phase;
  const { plugins } = engine;
  const advised = plugins && (type === "plugin" || hasActions(plugins)) && advisedMove(view, seat, engine);
  if (advised) return advised;
  const move =
    type === "roll"
      ? (beforeThrow(strategy, view, seat, chance, engine) ?? ifLegal(view, engine, { type, player: seat }))
      : type === "endTurn"
        ? (strategy.invest(view, seat, engine, chance) ?? ifLegal(view, engine, { type, player: seat }))
        : decide(strategy, view, seat, engine);
  return move ?? anyMove(view, seat, engine);
}

function beforeThrow(
  strategy: Strategy,
  view: GameView,
  seat: Seat,
  chance: Chance,
  engine: Engine,
): PlayerAction | undefined {
  const { rules } = view;
  // Money spent before one's own throw earns nothing sooner, so it waits for the end of the turn if it can.
  const invests = !rules.explicitEndTurn || rules.buildOnLanding;
  return (
    (invests ? strategy.invest(view, seat, engine, chance) : undefined) ??
    (playerAt(view, seat).inJail
      ? ((isFineDue(view, seat) ? playJailCard(view, seat, engine) : undefined) ??
        strategy.leaveJail(view, seat, engine))
      : undefined)
  );
}

function decide(strategy: Strategy, view: GameView, player: Seat, engine: Engine): PlayerAction | undefined {
  const { phase } = view;
  switch (phase.type) {
    case "purchase":
      return strategy.purchase(view, player, engine, phase.place) ?? ifLegal(view, engine, { type: "decline", player });
    case "tax":
      return ifLegal(view, engine, { type: "payTax", player, choice: cheaperTax(view, phase) });
    case "cardChoice":
      return ifLegal(view, engine, { type: "choose", player, option: bestOption(view, player) });
    case "debt":
      return settleDebt(view, player, engine, phase.payment.amount);
    case "auction":
      return strategy.bid(view, player, engine, phase) ?? ifLegal(view, engine, { type: "pass", player });
    case "placement":
      return strategy.place(view, player, engine);
    case "trade": {
      const trade = withGoodsAsCash(view, phase.trade, engine);
      return ifLegal(view, engine, {
        type: trade && strategy.accepts(view, trade) ? "acceptTrade" : "refuseTrade",
        player,
      });
    }
    case "mortgagedDeed":
      return strategy.lifts(view, player, phase.place, engine)
        ? ifLegal(view, engine, { type: "unmortgage", player, place: phase.place })
        : ifLegal(view, engine, { type: "keepMortgage", player });
    default:
      return undefined;
  }
}

/** For when a variant forbids what the bot wants. With no way forward at all, it resigns. */
function anyMove(view: GameView, player: Seat, engine: Engine): PlayerAction {
  return engine.legalActions(view, player).find(isWayForward) ?? { type: "resign", player };
}

export function playJailCard(view: GameView, player: Seat, engine: Engine): PlayerAction | undefined {
  const card = playerAt(view, player).jailCards[0];
  return card && ifLegal(view, engine, { type: "useJailCard", player, deck: card.deck });
}
