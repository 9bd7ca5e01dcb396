import type { Action } from "../../engine/actions.js";
import type { GameEvent } from "../../engine/events.js";
import { groupOf } from "../../engine/lookup.js";
import type { Setup } from "../../engine/setup.js";
import type { GameState, Seat } from "../../engine/state.js";
import { defineRules } from "../../rules/define.js";
import type { Options } from "../../rules/options.js";
import type { Rules } from "../../rules/rules.js";
import type { Failure, Judge, Playthrough } from "../generic/judge.js";
import { shrink } from "../generic/shrink.js";
import { isBetweenMoves, pinned, restaged } from "./restage.js";

type Played = Playthrough<Setup, Action>;
type MonopolyJudge = Judge<Setup, GameState, Action, GameEvent>;

/** How many moments before the fault are tried as a new start. */
const RESTAGINGS = 6;

/**
 * The shortest game that can be found to break the same invariant. A fault deep in a game mostly needs only the position
 * before it, so that position is staged directly; where it needs history, the whole game is whittled down.
 *
 * @param mayStage Whether the invariants allow for a position with no history.
 */
export function shortestGame(
  judge: MonopolyJudge,
  found: Failure<Setup, Action>,
  usualRules: Rules,
  mayStage: boolean,
): Failure<Setup, Action> {
  const reproduce = (candidate: Played) => judge.reproduce(candidate, found.violation.invariant);
  const whittle = (failure: Failure<Setup, Action>) =>
    shrink(failure, reproduce, (game) => simplerGames(game, usualRules));
  const shortcut = (failure: Failure<Setup, Action>) => {
    for (const candidate of shortcuts(judge, failure, mayStage)) {
      const reproduced = reproduce(candidate);
      if (reproduced) return reproduced;
    }
    return failure;
  };
  const first = whittle(shortcut(found));
  const second = whittle(shortcut(first));
  return second.actions.length < first.actions.length ? second : first;
}

/** The game with its chance pinned: from ever earlier staged starts, and last from its real one. */
function* shortcuts(judge: MonopolyJudge, { setup, actions }: Played, mayStage: boolean): Generator<Played> {
  const steps = [...judge.steps({ setup, actions })];
  const start = judge.start(setup);
  const from = (index: number) => [
    ...steps.slice(index).flatMap(({ action, events }) => pinned(action, events)),
    // An action that made `reduce` throw has no step.
    ...actions.slice(steps.length),
  ];
  const states = [start, ...steps.map(({ after }) => after)].slice(0, actions.length);
  const moments = [...states.entries()].filter(
    ([index, state]) => mayStage && isBetweenMoves(state) && "player" in (actions[index] ?? {}),
  );
  for (const [index, state] of moments.slice(-RESTAGINGS).reverse()) {
    yield { setup, actions: [...restaged(start, state), ...from(index)] };
  }
  yield { setup, actions: from(0) };
}

function* simplerGames(game: Played, usualRules: Rules): Generator<Played> {
  const rules = defineRules(game.setup.rules ?? usualRules);
  yield* withFewerPlayers(game);
  yield* withFewerDeeds(game, rules);
  yield* withPlainerRules(game, rules, usualRules);
}

function* withFewerPlayers({ setup, actions }: Played): Generator<Played> {
  if (setup.players.length <= 2) return;
  for (let gone = setup.players.length - 1; gone >= 0; gone--) {
    yield {
      setup: { ...setup, players: setup.players.slice(0, -1) },
      actions: actions.map((action) => reseated(action, gone)),
    };
  }
}

/** An action once a seat is taken out. What that player did or held goes to the next, or is refused. */
function reseated(action: Action, gone: Seat): Action {
  const shift = (key: string, value: unknown) =>
    ["player", "seat", "to", "owner"].includes(key) && typeof value === "number" && value > gone ? value - 1 : value;
  return JSON.parse(JSON.stringify(action), shift) as Action;
}

/** Each staging of deeds, without one of its groups or one of its deeds. */
function* withFewerDeeds({ setup, actions }: Played, rules: Rules): Generator<Played> {
  for (const [index, action] of actions.entries()) {
    if (action.type !== "setDeeds") continue;
    const groups = new Set(action.deeds.map(({ place }) => groupOf({ rules }, place)));
    for (const dropped of [...groups, ...action.deeds.map(({ place }) => [place])]) {
      const deeds = action.deeds.filter(({ place }) => !dropped.includes(place));
      if (deeds.length > 0) yield { setup, actions: actions.with(index, { ...action, deeds }) };
    }
  }
}

/** Where the rules were random too: the usual board and decks, and each option at its usual value. */
function* withPlainerRules({ setup, actions }: Played, rules: Rules, usual: Rules): Generator<Played> {
  const under = (changes: Partial<Rules>): Played => ({
    setup: { ...setup, rules: defineRules({ ...rules, ...changes }) },
    actions,
  });
  if (JSON.stringify([rules.board, rules.decks]) !== JSON.stringify([usual.board, usual.decks])) {
    yield under({ board: usual.board, decks: usual.decks });
  }
  for (const option of Object.keys(usual) as (keyof Options)[]) {
    if (typeof usual[option] !== "object" && rules[option] !== usual[option]) yield under({ [option]: usual[option] });
  }
}
