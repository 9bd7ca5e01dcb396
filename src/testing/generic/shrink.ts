import type { Failure, Playthrough } from "./judge.js";

/** Simpler games that might break the same invariant, the most promising first. Each must be simpler in some finite way. */
type Simplifier<Setup, Action> = (failure: Failure<Setup, Action>) => Iterable<Playthrough<Setup, Action>>;

/**
 * Delta debugging: drops ever shorter runs of actions, and tries the simplifier's games, until neither helps.
 * fast-check shrinks the choices that made a game, and one changed choice gives another game altogether; this works
 * on the actions themselves.
 */
export function shrink<Setup, Action>(
  found: Failure<Setup, Action>,
  reproduce: (candidate: Playthrough<Setup, Action>) => Failure<Setup, Action> | undefined,
  simplify: Simplifier<Setup, Action> = () => [],
): Failure<Setup, Action> {
  let best = found;
  const adopt = (candidate: Playthrough<Setup, Action>) => {
    const failure = reproduce(candidate);
    if (failure) best = failure;
    return failure !== undefined;
  };
  const adoptFirst = (candidates: Iterable<Playthrough<Setup, Action>>) => {
    for (const candidate of candidates) if (adopt(candidate)) return true;
    return false;
  };

  for (let before; before !== best;) {
    before = best;
    for (let run = Math.ceil(best.actions.length / 2); run >= 1; run = run > 4 ? run >> 1 : run - 1) {
      for (let start = 0; start < best.actions.length;) {
        if (!adopt({ setup: best.setup, actions: best.actions.toSpliced(start, run) })) start += run > 4 ? run : 1;
      }
    }
    while (adoptFirst(simplify(best)));
  }
  return best;
}
