import type { Board } from "./board.js";
import type { MoveCard } from "./cards.js";
import { compile } from "./compile.js";
import type { Rules } from "./rules.js";

/** The place that lies some steps on from another, or back from it. */
export function placeAfter(board: Board, from: number, steps: number): number {
  const { length } = board;
  const ahead = from + steps;
  return ahead >= 0 && ahead < length ? ahead : ((ahead % length) + length) % length;
}

/** How far a card takes a token from where it was drawn. Nothing, if the board has no such place. */
export function stepsOf(rules: Rules, card: MoveCard, from: number): number | undefined {
  const { places: board, named } = compile(rules);
  if (card.effect === "move") return card.steps;
  if ("to" in card) {
    const to = typeof card.to === "number" ? card.to : named.get(card.to);
    if (to === undefined || to >= board.length) return undefined;
    if (card.effect === "backTo") return to < from ? to - from : to - from - board.length;
    return to > from ? to - from : to - from + board.length;
  }
  for (let steps = 1; steps <= board.length; steps++) {
    if (board[placeAfter(board, from, steps)]?.kind === card.kind) return steps;
  }
  return undefined;
}
