import type { Options } from "../../rules/options.js";
import type { Check } from "../refusals.js";
import type { Phase, Seat, Situation } from "../state.js";
import { deedAt, groupOf, placeAt, playerAt } from "./lookup.js";

export function checkSeat(game: Situation, seat: number): Check {
  const player = game.players[seat];
  if (!player) return { code: "noSuchPlayer", seat };
  return player.out ? { code: "playerIsOut", seat } : undefined;
}

export function checkPlace(game: Situation, place: number): Check {
  return place >= 0 && place < game.deeds.length ? undefined : { code: "noSuchPlace", place };
}

export function checkDeed(game: Situation, place: number): Check {
  return checkPlace(game, place) ?? (groupOf(game, place).length > 0 ? undefined : { code: "notADeed", place });
}

export function checkStreet(game: Situation, place: number): Check {
  return (
    checkPlace(game, place) ?? (placeAt(game, place).kind === "street" ? undefined : { code: "notAStreet", place })
  );
}

export function checkOwner(game: Situation, seat: Seat, place: number): Check {
  return deedAt(game, place).owner === seat ? undefined : { code: "notOwner", seat, place };
}

export function checkCash(game: Situation, seat: Seat, needed: number): Check {
  const { cash } = playerAt(game, seat);
  return cash >= needed ? undefined : { code: "notEnoughCash", seat, needed, cash };
}

export function checkOption(allowed: boolean, option: keyof Options): Check {
  return allowed ? undefined : { code: "ruledOut", option };
}

export function checkPhase({ phase }: Situation, type: Phase["type"]): Check {
  return phase.type === type ? undefined : { code: "wrongPhase", phase: phase.type };
}

/** The game must be in this phase, and the decision this player's. */
export function checkAwaited(
  { phase }: Situation,
  seat: Seat,
  type: Exclude<Phase["type"], "auction" | "over">,
): Check {
  if (phase.type !== type) return { code: "wrongPhase", phase: phase.type };
  return phase.player === seat ? undefined : { code: "notYourTurn", awaited: phase.player };
}

/** `checkAwaited` for the two commonest phases. V8 is quicker where it has not seen the many shapes of the others. */
export function checkTurn(game: Situation, seat: Seat, type: "roll" | "endTurn"): Check {
  const { phase } = game;
  return phase.type === type && phase.player === seat ? undefined : checkAwaited(game, seat, type);
}

/**
 * Whether this is a moment for a player's own business: to `raise` cash by selling or mortgaging, to `spend` it on
 * building or lifting a mortgage, or to `trade`.
 */
export function checkMoment({ phase, rules }: Situation, seat: Seat, business: "raise" | "spend" | "trade"): Check {
  let allowed: boolean;
  switch (phase.type) {
    case "roll":
    case "endTurn":
      allowed = seat === phase.player || rules.offTurnActions;
      break;
    case "purchase":
      allowed = seat === phase.player && business !== "spend" ? rules.raiseCashToBuy : rules.offTurnActions;
      break;
    case "tax":
      // Assets that are still to be added up must stay as they are.
      allowed = rules.offTurnActions && !phase.blind;
      break;
    case "cardChoice":
      allowed = rules.offTurnActions;
      break;
    case "debt":
      allowed = seat === phase.player && business !== "spend";
      break;
    case "mortgagedDeed":
      allowed = seat === phase.player && business === "raise" && rules.raiseCashToBuy;
      break;
    case "auction":
      if (business === "raise" && rules.raiseCashToBid && phase.bidders.includes(seat)) return undefined;
      return { code: "wrongPhase", phase: phase.type };
    default:
      return { code: "wrongPhase", phase: phase.type };
  }
  if (allowed) return undefined;
  return seat === phase.player
    ? { code: "wrongPhase", phase: phase.type }
    : { code: "notYourTurn", awaited: phase.player };
}
