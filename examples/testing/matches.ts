import fc from "fast-check";
import type { Game } from "monopoly-accept/kit";
import { checkGame } from "monopoly-accept/testing";

/** Players take one to three matches from a heap. The state is the heap, and an action is how many to take. */
const legalActions = (heap: number) => [1, 2, 3].filter((take) => take <= heap);
const matches: Game<number, number, number, never, string> = {
  createGame: (heap) => heap,
  legalActions,
  reduce: (heap, take) =>
    legalActions(heap).includes(take) ? { ok: true, state: heap - take, events: [] } : { ok: false, error: "illegal" },
  invariants: [{ name: "heapIsNotNegative", state: (heap) => heap >= 0 }],
};

const { runs } = checkGame(matches, {
  setups: fc.integer({ min: 1, max: 21 }),
  actions: fc.integer({ min: -1, max: 5 }),
  isOver: (heap) => heap === 0,
});
console.log(`${runs} games of matches`);
