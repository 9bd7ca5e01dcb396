import type { ActionRule } from "../core/action-rule.js";
import { checkTurn, checkOption } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { playerAt } from "../core/lookup.js";
import type { Seat } from "../state.js";
import { endGame } from "./ending.js";
import { release, stayInJail, termIsUp, useCardAtOnce } from "./jail.js";

const NO_OFFERS: readonly Seat[] = Object.freeze([]);

/** What comes next once the agenda is empty: another throw, the player's word to end the turn, or the next turn. */
export function continueTurn(draft: Draft): void {
  const { turn, rules } = draft.state;
  const { player } = turn;
  if (playerAt(draft.state, player).out) passTurn(draft);
  else if (turn.throwDue) draft.open({ type: "roll", player });
  else if (rules.explicitEndTurn) draft.open({ type: "endTurn", player });
  else passTurn(draft);
}

function passTurn(draft: Draft): void {
  const { state } = draft;
  const { player: last, round } = state.turn;
  const { leavingJail, roundLimit } = state.rules;
  if (leavingJail === "wait" && termIsUp(state, last)) release(draft, last, "served");

  let next = last;
  do next = next + 1 < state.players.length ? next + 1 : 0;
  while (playerAt(state, next).out);

  const first = state.turn.start?.player ?? 0;
  const passesFirst = next > last ? last < first && first <= next : last < first || first <= next;
  if (!passesFirst) beginTurn(draft, next, round);
  else if (roundLimit > 0 && round >= roundLimit) endGame(draft, "roundLimit");
  else beginTurn(draft, next, round + 1);
}

export function beginTurn(draft: Draft, player: Seat, round: number): void {
  const { state } = draft;
  draft.emit({ type: "turnStarted", player, round });
  if (playerAt(state, player).inJail) useCardAtOnce(draft, player);
  const { inJail } = playerAt(state, player);
  const sitsOut = inJail && state.rules.leavingJail === "wait";
  if (sitsOut) stayInJail(draft, player);

  const turn = draft.turn();
  turn.player = player;
  turn.round = round;
  turn.hasThrown = false;
  turn.throwDue = !sitsOut;
  turn.doubles = 0;
  turn.beganInJail = inJail;
  turn.offers = NO_OFFERS;
}

export const endTurn: ActionRule<"endTurn"> = {
  fields: {},
  check: (game, { player }) =>
    checkOption(game.rules.explicitEndTurn, "explicitEndTurn") ?? checkTurn(game, player, "endTurn"),
  apply(draft) {
    draft.close();
    passTurn(draft);
  },
};
