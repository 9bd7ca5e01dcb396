import type { PlayerAction } from "../engine/actions.js";
import { playerAt } from "../engine/core/lookup.js";
import { siteActions } from "../engine/property/building.js";
import type { Refusal } from "../engine/refusals.js";
import type { GameView, Seat } from "../engine/state.js";

/** One button of the question that a seat is asked. */
export interface Answer {
  readonly action: PlayerAction;
  /** Why it is disabled. */
  readonly refusal: Refusal | undefined;
}

/** The ready-made moves that belong to a phase's question. Which of them are legal is for the engine to say. */
export function answersTo(view: GameView, player: Seat): PlayerAction[] {
  const { phase } = view;
  switch (phase.type) {
    case "roll": {
      const { inJail, jailCards } = playerAt(view, player);
      const decks = [...new Set(jailCards.map(({ deck }) => deck))];
      const cards = decks.map((deck) => ({ type: "useJailCard", player, deck }) as const);
      return [{ type: "roll", player }, ...(inJail ? [{ type: "payFine", player } as const, ...cards] : [])];
    }
    case "endTurn":
      return [{ type: "endTurn", player }];
    case "purchase":
      return (["buy", "decline"] as const).map((type) => ({ type, player }));
    case "tax":
      return (["flat", "percent"] as const).map((choice) => ({ type: "payTax", player, choice }));
    case "debt":
      return (["payDebt", "giveUp"] as const).map((type) => ({ type, player }));
    case "mortgagedDeed":
      return [
        { type: "unmortgage", player, place: phase.place },
        { type: "keepMortgage", player },
      ];
    case "auction":
      return [{ type: "pass", player }];
    case "trade":
      return (["acceptTrade", "refuseTrade"] as const).map((type) => ({ type, player }));
    case "placement":
      return siteActions("build", view, player);
    case "dice":
    case "card":
    case "over":
      return [];
  }
}
