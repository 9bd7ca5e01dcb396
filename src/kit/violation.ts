import { attempt } from "./attempt.js";
import type { Game, Invariant, Step, Verdict } from "./contract.js";
import { firstDifference } from "./json.js";

/** An invariant that does not hold, and what is wrong. */
export interface Violation {
  readonly invariant: string;
  readonly message: string;
}

/** The first invariant that a state, or the step that led to it, breaks. One that throws counts as broken. */
export function firstViolation<State, Action, Event>(
  invariants: readonly Invariant<State, Action, Event>[],
  state: State,
  step?: Step<State, Action, Event>,
): Violation | undefined {
  for (const invariant of invariants) {
    let verdict: Verdict;
    try {
      verdict = invariant.state?.(state) ?? true;
      if (verdict === true && step) verdict = invariant.step?.(step);
    } catch (error) {
      verdict = `checking it threw ${String(error)}`;
    }
    if (verdict === false || typeof verdict === "string") {
      return { invariant: invariant.name, message: verdict || (invariant.description ?? "it does not hold") };
    }
  }
  return undefined;
}

/** A `reduce` that throws has another fault, which gets its own name when the action is really played. */
export function isRefused<State, Action>(
  game: Pick<Game<never, State, Action, unknown, unknown>, "reduce">,
  state: State,
  action: Action,
): boolean {
  return attempt(() => !game.reduce(state, action).ok) ?? false;
}

/** What the contract promises of any game. These play further actions, so they cost far more than most invariants. */
export function contractInvariants<Setup, State, Action, Event, Refusal>(
  game: Game<Setup, State, Action, Event, Refusal>,
): Invariant<State, Action, Event>[] {
  return [
    {
      name: "listedActionsAreAccepted",
      state(state) {
        const refused = game.legalActions(state).find((action) => isRefused(game, state, action));
        return refused === undefined || `${JSON.stringify(refused)} is listed as legal, but refused`;
      },
    },
    {
      name: "jsonPlaysOnAlike",
      step({ before, action, events, after }) {
        const again = game.reduce(JSON.parse(JSON.stringify(before)) as State, action);
        const difference = firstDifference({ ok: true, state: after, events }, again);
        return (
          difference === undefined || `played again after a trip through JSON, the action differs at ${difference}`
        );
      },
    },
  ];
}
