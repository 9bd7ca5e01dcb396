import { DECK_NAMES } from "../../rules/cards.js";
import { compile } from "../../rules/compile.js";
import { type ActionRule, isDeck } from "../core/action-rule.js";
import { checkAwaited, checkCash, checkOption } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { collector, jailCardOf, moveJailCard, pay } from "../core/holdings.js";
import { missing, playerAt } from "../core/lookup.js";
import type { EventOf } from "../events.js";
import type { Check } from "../refusals.js";
import type { JailCard, Payment, Seat, Situation } from "../state.js";
import { jump } from "./movement.js";

/** Ends the player's throwing for this turn. With jail switched off, the token goes there as a visitor. */
export function sendToJail(draft: Draft, seat: Seat, reason: "place" | "card" | "doubles" | "plugin"): void {
  if (seat === draft.state.turn.player) draft.turn().throwDue = false;
  jump(draft, seat, compile(draft.state.rules).jail ?? missing("jail"), "jail");
  if (!draft.state.rules.jail) return;
  lockUp(draft, seat, reason);
  useCardAtOnce(draft, seat);
}

export function lockUp(draft: Draft, seat: Seat, reason: EventOf<"jailed">["reason"]): void {
  const player = draft.player(seat);
  player.inJail = true;
  player.jailTurns = 0;
  draft.emit({ type: "jailed", player: seat, reason });
}

/** Where prisoners only wait, a jail card is not theirs to save for later. */
export function useCardAtOnce(draft: Draft, seat: Seat): void {
  const card = playerAt(draft.state, seat).jailCards[0];
  if (card && draft.state.rules.leavingJail === "wait") useCard(draft, seat, card);
}

export function stayInJail(draft: Draft, seat: Seat, turns = playerAt(draft.state, seat).jailTurns + 1): void {
  draft.player(seat).jailTurns = turns;
  draft.emit({ type: "stayedInJail", player: seat, turns });
}

export function termIsUp(game: Situation, seat: Seat): boolean {
  return playerAt(game, seat).jailTurns >= game.rules.maxJailTurns;
}

export function isLastTurn(game: Situation, seat: Seat): boolean {
  return playerAt(game, seat).jailTurns + 1 >= game.rules.maxJailTurns;
}

/** Whether a prisoner's tries at doubles are over, so that any throw costs the fine. */
export function isFineDue(game: Situation, seat: Seat): boolean {
  return game.rules.payingFine === "onLastTurn" && playerAt(game, seat).inJail && isLastTurn(game, seat);
}

export function release(draft: Draft, seat: Seat, reason: EventOf<"released">["reason"]): void {
  const player = draft.player(seat);
  player.inJail = false;
  player.jailTurns = 0;
  draft.emit({ type: "released", player: seat, reason });
}

export function fineOf(game: Situation, seat: Seat): Payment {
  return { from: seat, to: collector(game), amount: game.rules.jailFine, reason: "jailFine", place: null };
}

function useCard(draft: Draft, seat: Seat, card: JailCard): void {
  moveJailCard(draft, card, seat, null, "used");
  release(draft, seat, "card");
}

function checkMayLeave(game: Situation, seat: Seat): Check {
  if (!playerAt(game, seat).inJail) return { code: "notInJail" };
  return checkOption(game.rules.leavingJail === "throwOrPay", "leavingJail") ?? checkAwaited(game, seat, "roll");
}

function checkFineTime(game: Situation, seat: Seat): Check {
  const { payingFine } = compile(game.rules).rules;
  return checkOption(
    payingFine === "anyTurn" || (payingFine === "onLastTurn") === isLastTurn(game, seat),
    "payingFine",
  );
}

export const payFine: ActionRule<"payFine"> = {
  fields: {},
  check: (game, { player }) =>
    checkMayLeave(game, player) ?? checkFineTime(game, player) ?? checkCash(game, player, game.rules.jailFine),
  apply(draft, { player }) {
    pay(draft, fineOf(draft.state, player));
    release(draft, player, "fine");
  },
};

export const useJailCard: ActionRule<"useJailCard"> = {
  fields: { deck: isDeck },
  check(game, { player, deck }) {
    const holdsIt = playerAt(game, player).jailCards.some((held) => held.deck === deck);
    return checkMayLeave(game, player) ?? (holdsIt ? undefined : { code: "noJailCard", seat: player, deck });
  },
  apply: (draft, { player, deck }) => useCard(draft, player, jailCardOf(draft.state, player, deck)),
  candidates: (_, player) => DECK_NAMES.map((deck) => ({ type: "useJailCard", player, deck })),
};

/** Pays a fine that is due, or for want of cash uses a card. One who has neither stays, and owes it after the throw. */
export function leaveBeforeThrow(draft: Draft, player: Seat): void {
  const {
    cash,
    jailCards: [card],
  } = playerAt(draft.state, player);
  if (cash >= draft.state.rules.jailFine) payFine.apply(draft, { type: "payFine", player });
  else if (card) useCard(draft, player, card);
}
