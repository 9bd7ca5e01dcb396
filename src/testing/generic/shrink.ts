import { attempt } from "../../kit/attempt.js";
import type { Failure, Judge, Playthrough } from "./judge.js";

/** What is known of one kind of game, beyond that its actions can be dropped. */
interface Simplifier<Setup, Action> {
  /** A whole number, 0 or more. It is the count of the actions if left out. */
  readonly sizeOf?: (game: Playthrough<Setup, Action>) => number;
  /** Smaller games that might break the same invariant, the most promising first. */
  readonly simplify?: (game: Playthrough<Setup, Action>) => Iterable<Playthrough<Setup, Action>>;
  /** The same game told in other ways, which may be larger but shrink further. */
  readonly retell?: (game: Playthrough<Setup, Action>) => Iterable<Playthrough<Setup, Action>>;
  /** Told of each game that is the smallest so far. */
  readonly onSmaller?: (failure: Failure<Setup, Action>) => void;
}

/** The most actions that are played again. A count, unlike a time, gives one result for a seed on every machine. */
const BUDGET = 1_000_000;

class BudgetSpent extends Error {}

/**
 * Delta debugging: drops ever shorter runs of actions, and tries the simplifier's games, until neither helps.
 * fast-check shrinks the choices that made a game, and one changed choice gives another game altogether; this works
 * on the actions themselves. It takes only steps that lower the size, so it ends. It never throws: if it cannot go on,
 * it gives the smallest game so far, with a warning.
 */
export function shrink<Setup, State, Action, Event>(
  judge: Judge<Setup, State, Action, Event>,
  found: Failure<Setup, Action>,
  simplifier: Simplifier<Setup, Action> = {},
): Failure<Setup, Action> & { readonly warnings: readonly string[] } {
  type Failed = Failure<Setup, Action>;
  type Played = Playthrough<Setup, Action>;
  const {
    sizeOf = ({ actions }: Played) => actions.length,
    simplify = () => [],
    retell = () => [],
    onSmaller,
  } = simplifier;
  let smallest = found;
  let spent = 0;

  function reproduce(candidate: Played): Failed | undefined {
    spent += candidate.actions.length + 1;
    if (spent > BUDGET) throw new BudgetSpent();
    // A game need not take a set-up that its author's arbitrary would never give.
    return attempt(() => judge.reproduce(candidate, found.violation.invariant));
  }

  function firstFailure(candidates: Iterable<Played>, below = Infinity): Failed | undefined {
    for (const candidate of candidates) {
      const failure = reproduce(candidate);
      if (!failure || sizeOf(failure) >= below) continue;
      if (sizeOf(failure) < sizeOf(smallest)) {
        smallest = failure;
        onSmaller?.(failure);
      }
      return failure;
    }
    return undefined;
  }

  function whittle(game: Failed): Failed {
    const adopt = (candidates: Iterable<Played>) => {
      const smaller = firstFailure(candidates, sizeOf(game));
      game = smaller ?? game;
      return smaller !== undefined;
    };
    for (let before; before !== game;) {
      before = game;
      for (let run = Math.ceil(game.actions.length / 2); run >= 1; run = run > 4 ? run >> 1 : run - 1) {
        for (let start = 0; start < game.actions.length;) {
          if (!adopt([{ setup: game.setup, actions: game.actions.toSpliced(start, run) }])) start += run > 4 ? run : 1;
        }
      }
      while (adopt(simplify(game)));
    }
    return game;
  }

  try {
    const first = whittle(firstFailure(retell(found)) ?? found);
    const retold = firstFailure(retell(first));
    const second = retold ? whittle(retold) : first;
    return { ...(second.actions.length < first.actions.length ? second : first), warnings: [] };
  } catch (error) {
    const cause = error instanceof BudgetSpent ? `its limit of ${BUDGET.toLocaleString("en")} actions` : String(error);
    return { ...smallest, warnings: [cutShort(`stopped at ${cause}`)] };
  }
}

/** The warning for a game that was not shrunk to the end. */
export function cutShort(how: string): string {
  return `Shrinking ${how}, so a shorter game may break the invariant too.`;
}
