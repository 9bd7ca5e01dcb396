import type { Draft } from "../core/draft.js";
import { worthOf } from "../property/values.js";
import { playersIn } from "../seats.js";
import type { Ending, PhaseOf, Situation } from "../state.js";

/** Why the game must end, given how many players are out. */
export function endingByLosses(game: Situation): Ending | undefined {
  const left = playersIn(game).length;
  if (left <= 1) return "lastPlayer";
  const { bankruptcyLimit } = game.rules;
  return bankruptcyLimit > 0 && game.players.length - left >= bankruptcyLimit ? "bankruptcyLimit" : undefined;
}

/** The highest worth wins. Pending fees and auctions are dropped. */
export function endGame(draft: Draft, reason: Ending): void {
  const { state } = draft;
  const seats = playersIn(state);
  const highest = Math.max(...seats.map((seat) => worthOf(state, seat)));
  const winners = seats.filter((seat) => worthOf(state, seat) === highest);
  finish(draft, { winners, reason });
}

export function finish(draft: Draft, result: Omit<PhaseOf<"over">, "type">): void {
  draft.state.agenda = [];
  draft.emit({ type: "gameOver", ...result });
  draft.open({ type: "over", ...result });
}
