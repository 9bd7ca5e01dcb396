import { compile } from "../../rules/compile.js";
import { type ActionRule, isCount, isOptional, isWhole } from "../core/action-rule.js";
import { checkOption, checkPlace, checkSeat } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { missing, playerAt } from "../core/lookup.js";
import type { Check } from "../refusals.js";
import type { Seat, Situation } from "../state.js";
import { lockUp, release, stayInJail } from "../turn/jail.js";
import { jump } from "../turn/movement.js";
import { beginTurn } from "../turn/turn.js";

/** Tokens and turns are staged only when no move is under way, since its rest depends on them. */
function checkBetweenMoves(game: Situation, seat: Seat): Check {
  const { type } = game.phase;
  if (type === "over") return { code: "gameIsOver" };
  return (
    checkSeat(game, seat) ?? (type === "roll" || type === "endTurn" ? undefined : { code: "wrongPhase", phase: type })
  );
}

/** Brings the turn into line with its player having been jailed or freed. */
function reviseTurn(draft: Draft, seat: Seat): void {
  const { turn } = draft.state;
  if (turn.player !== seat) return;
  if (!turn.hasThrown) beginTurn(draft, seat, turn.round);
  else if (playerAt(draft.state, seat).inJail) draft.turn().throwDue = false;
  draft.close();
}

export const placeToken: ActionRule<"placeToken"> = {
  fields: { seat: isWhole, place: isWhole },
  check: (game, { seat, place }) => checkBetweenMoves(game, seat) ?? checkPlace(game, place),
  apply(draft, { seat, place }) {
    const { inJail } = playerAt(draft.state, seat);
    if (inJail) release(draft, seat, "referee");
    jump(draft, seat, place, "referee");
    if (inJail) reviseTurn(draft, seat);
  },
};

export const putInJail: ActionRule<"putInJail"> = {
  fields: { seat: isWhole, turns: isOptional(isCount) },
  check: (game, { seat, turns = 0 }) =>
    checkBetweenMoves(game, seat) ??
    checkOption(game.rules.jail, "jail") ??
    checkOption(turns < game.rules.maxJailTurns, "maxJailTurns") ??
    (compile(game.rules).jail === undefined ? { code: "boardHasNoJail" } : undefined),
  apply(draft, { seat, turns = 0 }) {
    jump(draft, seat, compile(draft.state.rules).jail ?? missing("jail"), "referee");
    lockUp(draft, seat, "referee");
    if (turns > 0) stayInJail(draft, seat, turns);
    reviseTurn(draft, seat);
  },
};

export const setTurn: ActionRule<"setTurn"> = {
  fields: { seat: isWhole },
  check: (game, { seat }) => checkBetweenMoves(game, seat),
  apply(draft, { seat }) {
    draft.close();
    beginTurn(draft, seat, draft.state.turn.round);
  },
};
