import { charge } from "../debt/debt.js";
import { auctionDeed, resumeAuction } from "../property/auction.js";
import { isInPlay } from "../property/purchase.js";
import { isOut } from "../seats.js";
import type { Phase, Situation, Task } from "../state.js";
import { drawCard } from "../turn/cards.js";
import { leaveJail, throwDice } from "../turn/dice.js";
import { continueTurn } from "../turn/turn.js";
import type { Draft } from "./draft.js";
import { deedAt, missing } from "./lookup.js";

/** Plays on by itself until somebody has to act. */
export function playOn(draft: Draft): void {
  if (draft.hooks) return draft.hooks.playOn(draft);
  while (!draft.waiting) takeStep(draft, draft.takeTask());
}

/** Carries out one of the engine's own tasks, or with none goes on with the turn. */
export function takeStep(draft: Draft, task: Task | undefined): void {
  if (task) carryOut(draft, task);
  else continueTurn(draft);
}

function carryOut(draft: Draft, task: Task): void {
  if ("player" in task && isOut(draft.state, task.player)) return;
  switch (task.type) {
    case "charge":
      return charge(draft, task.payment);
    case "draw":
      return drawCard(draft, task.player, task.deck);
    case "throwForRent":
      return throwDice(draft, task.player, task.timesThrow);
    case "leaveJail":
      return leaveJail(draft, task.player, "fine");
    case "auction":
      return auctionDeed(draft, task.place, task.seller);
    case "open":
      return reopen(draft, task.phase);
    case "plugin":
      return missing(`plug-in ${task.plugin}`);
  }
}

function reopen(draft: Draft, phase: Phase): void {
  if (phase.type === "auction") resumeAuction(draft, phase);
  else if (stillApplies(draft.state, phase)) draft.open(phase);
  else if (phase.type === "trade") draft.emit({ type: "tradeClosed", trade: phase.trade, reason: "void" });
}

/** Whether a decision is still there to be made, whatever resignations and referees have done since it came up. */
export function stillApplies(game: Situation, phase: Exclude<Phase, { type: "auction" }>): boolean {
  if (phase.type === "over") return true;
  if (isOut(game, phase.player)) return false;
  switch (phase.type) {
    case "purchase":
      return isInPlay(game.rules, phase.place) && deedAt(game, phase.place).owner === null;
    case "debt":
      return !isOut(game, phase.payment.to);
    case "trade":
      return !isOut(game, phase.trade.from);
    case "mortgagedDeed": {
      const { owner, mortgaged } = deedAt(game, phase.place);
      return game.rules.unmortgaging && mortgaged && owner === phase.player;
    }
    case "card":
      return (
        game.rules.decks[phase.deck].length >
        game.players.flatMap(({ jailCards }) => jailCards).filter(({ deck }) => deck === phase.deck).length
      );
    default:
      return true;
  }
}
