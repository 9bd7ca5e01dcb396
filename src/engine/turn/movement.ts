import { placeAfter } from "../../rules/steps.js";
import type { Draft } from "../core/draft.js";
import { withPluginAmount, pay } from "../core/holdings.js";
import type { Seat } from "../state.js";

/** Moves a token along the board. The caller then resolves the place. */
export function walk(
  draft: Draft,
  seat: Seat,
  steps: number,
  reason: "throw" | "card" | "plugin",
  salaried: boolean,
): void {
  const { board } = draft.state.rules;
  const player = draft.player(seat);
  const from = player.position;
  const to = placeAfter(board, from, steps);
  player.position = to;
  draft.emit({ type: "moved", player: seat, from, to, steps, reason });

  if (salaried && from + steps >= board.length) paySalary(draft, seat, from + steps);
}

/** @param distance From Go to where the token has stopped. A short board can be lapped more than once in a move. */
function paySalary(draft: Draft, seat: Seat, distance: number): void {
  const { board, salary, doubleSalaryOnGo } = draft.state.rules;
  const laps = Math.floor(distance / board.length);
  const amount = salary * (distance % board.length === 0 && doubleSalaryOnGo ? laps + 1 : laps);
  pay(draft, withPluginAmount(draft, { from: "bank", to: seat, amount, reason: "salary", place: 0 }));
}

/** Lifts a token to another place, passing none. */
export function jump(draft: Draft, seat: Seat, to: number, reason: "jail" | "referee"): void {
  const player = draft.player(seat);
  const from = player.position;
  player.position = to;
  draft.emit({ type: "moved", player: seat, from, to, steps: null, reason });
}
