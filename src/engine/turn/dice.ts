import { compile } from "../../rules/compile.js";
import type { Rules } from "../../rules/rules.js";
import type { ActionRule } from "../core/action-rule.js";
import { checkTurn } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { playerAt } from "../core/lookup.js";
import { charge } from "../debt/debt.js";
import type { Seat, Throw } from "../state.js";
import { fineOf, isFineDue, leaveBeforeThrow, release, sendToJail, stayInJail, termIsUp } from "./jail.js";
import { chargeRent, land, lastThrow } from "./landing.js";
import { walk } from "./movement.js";

/**
 * Throws the dice, or stops for the referee to tell them.
 *
 * @param timesThrow The rent for each pip if the throw is for rent, and `null` if it is the turn's.
 */
export function throwDice(draft: Draft, player: Seat, timesThrow: number | null): void {
  const dice = nextThrow(draft);
  if (dice) playThrow(draft, player, timesThrow, dice);
  else draft.open({ type: "dice", player, timesThrow });
}

function nextThrow(draft: Draft): Throw | undefined {
  const { dice, manualDice } = draft.state.secrets;
  if (dice.length > 0) {
    draft.secrets().dice = dice.slice(1);
    return dice[0];
  }
  return manualDice ? undefined : nthThrow((draft.fraction() * 36) | 0);
}

/** One of the 36 ways that two dice fall, counted from 0. */
export function nthThrow(index: number): Throw {
  const first = (index / 6) | 0;
  return [1 + first, 1 + index - 6 * first];
}

/** Chance always supplies two dice, so that whatever queues or tells them need not know the rules. */
export function diceUsed({ diceCount }: Rules, dice: Throw): Throw {
  return diceCount === 1 ? [dice[0], 0] : dice;
}

export function playThrow(draft: Draft, player: Seat, timesThrow: number | null, thrown: Throw): void {
  const dice = diceUsed(draft.state.rules, thrown);
  const { inJail } = playerAt(draft.state, player);
  const turn = draft.turn();
  turn.dice = dice;
  draft.emit({ type: "rolled", player, dice, reason: timesThrow !== null ? "rent" : inJail ? "jail" : "move" });
  if (timesThrow !== null) {
    chargeRent(draft, player, timesThrow * lastThrow(draft.state));
    return;
  }
  turn.hasThrown = true;
  turn.throwDue = false;
  if (inJail) throwInJail(draft, player, dice[0] === dice[1]);
  else if (draft.hooks?.takesThrow(draft, player, dice)) return;
  else if (countThrow(draft, player, dice[0] === dice[1])) moveByThrow(draft, player);
}

/** Applies the rules on doubles to a throw out of jail. False if they send the player there, and the token is not to move. */
export function countThrow(draft: Draft, player: Seat, doubles: boolean): boolean {
  if (!doubles) return true;
  const { rules } = draft.state;
  const turn = draft.turn();
  if (rules.doublesThrowAgain && (rules.doublesAfterJail || !turn.beganInJail)) {
    turn.doubles++;
    turn.throwDue = true;
    if (rules.doublesToJail > 0 && turn.doubles >= rules.doublesToJail && compile(rules).jail !== undefined) {
      sendToJail(draft, player, "doubles");
      return false;
    }
  }
  return true;
}

function throwInJail(draft: Draft, player: Seat, doubles: boolean): void {
  if (doubles && !isFineDue(draft.state, player)) {
    leaveJail(draft, player, "doubles");
    return;
  }
  stayInJail(draft, player);
  if (!termIsUp(draft.state, player)) return;
  draft.schedule([{ type: "leaveJail", player }]);
  charge(draft, fineOf(draft.state, player));
}

/** Frees a prisoner, who moves by the throw just made. */
export function leaveJail(draft: Draft, player: Seat, reason: "doubles" | "fine"): void {
  release(draft, player, reason);
  moveByThrow(draft, player);
}

function moveByThrow(draft: Draft, player: Seat): void {
  walk(draft, player, lastThrow(draft.state), "throw", true);
  land(draft, player);
}

export const roll: ActionRule<"roll"> = {
  fields: {},
  check: (game, { player }) => checkTurn(game, player, "roll"),
  apply(draft, { player }) {
    if (isFineDue(draft.state, player)) leaveBeforeThrow(draft, player);
    draft.close();
    throwDice(draft, player, null);
  },
};
