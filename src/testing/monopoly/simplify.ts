import type { Action } from "../../engine/actions.js";
import { groupOf } from "../../engine/core/lookup.js";
import type { GameEvent } from "../../engine/events.js";
import type { Setup } from "../../engine/setup.js";
import type { GameState, Seat } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import { eventsBeforeFault } from "../../facade/writing/moves.js";
import { firstDifference } from "../../kit/json.js";
import { defineRules } from "../../rules/define.js";
import { InputError } from "../../rules/input-error.js";
import type { Options } from "../../rules/options.js";
import type { Rules } from "../../rules/rules.js";
import type { Failure, Judge, Playthrough } from "../generic/judge.js";
import { shrink } from "../generic/shrink.js";
import { isBetweenMoves, pinned, restaged } from "./restage.js";

type Played = Playthrough<Setup, Action>;
type MonopolyJudge = Judge<Setup, GameState, Action, GameEvent>;

/** How many moments before the fault are tried as a new start. */
const RESTAGINGS = 6;
const HISTORIES = 60;

/**
 * The shortest game that can be found to break the same invariant. A fault deep in a game mostly needs only the position
 * before it, so that position is staged directly; where it needs history, the whole game is whittled down.
 *
 * @param mayStage Whether the invariants allow for a position with no history.
 */
export function shortestGame(
  judge: MonopolyJudge,
  found: Failure<Setup, Action>,
  played: MonopolyGame,
  mayStage: boolean,
  onSmaller: (failure: Failure<Setup, Action>) => void,
) {
  const usualRules = played.rules;
  const rulesOf = ({ setup }: Played) => defineRules(setup.rules ?? usualRules);
  return shrink(judge, found, {
    sizeOf: (game) => partsOf(game) + plainerRules(rulesOf(game), usualRules).length,
    *simplify(game) {
      yield* withFewerPlayers(game);
      yield* withFewerDeeds(game, rulesOf(game));
      yield* withPlainerRules(game, rulesOf(game), usualRules);
    },
    retell: (game) => shortcuts(judge, played, game, mayStage),
    onSmaller,
  });
}

/** Its players, its actions and its staged deeds. */
function partsOf({ setup, actions }: Played): number {
  const deeds = actions.flatMap((action) => (action.type === "setDeeds" ? action.deeds : []));
  return setup.players.length + actions.length + deeds.length;
}

/** The game with its chance pinned: from ever earlier staged starts, and last from its real one. */
function* shortcuts(
  judge: MonopolyJudge,
  game: MonopolyGame,
  { setup, actions }: Played,
  mayStage: boolean,
): Generator<Played> {
  const steps = [...judge.steps({ setup, actions })];
  const start = judge.start(setup);
  const states = [start, ...steps.map(({ after }) => after)].slice(0, actions.length);
  const pinnedActions = [
    ...steps.map(({ action, events }) => pinned(action, events)),
    // An action that made `reduce` throw has no step.
    ...actions
      .slice(steps.length)
      .map((action) =>
        start.rules.plugins ? pinned(action, eventsBeforeFault(game, states.at(-1) ?? start, action)) : [action],
      ),
  ];
  const from = (index: number) => pinnedActions.slice(index).flat();
  const moments = [...states.entries()].filter(
    ([index, state]) => mayStage && isBetweenMoves(state) && "player" in (actions[index] ?? {}),
  );
  for (const [index, state] of moments.slice(-RESTAGINGS).reverse()) {
    yield { setup, actions: [...restaged(start, state), ...from(index)] };
  }
  // Staging cannot give a plug-in its state. So one earlier move that changed that is played too, from a position of its own.
  const [last, goal] = moments.at(-1) ?? [];
  const changes = moments.flatMap(([index, state], at) => {
    const [end, next] = moments[at + 1] ?? [];
    return next && firstDifference(state.plugins, next.plugins)
      ? [[...restaged(start, state), ...pinnedActions.slice(index, end).flat()]]
      : [];
  });
  for (const history of changes.slice(-HISTORIES).reverse()) {
    const reached = [...judge.steps({ setup, actions: history })].at(-1)?.after;
    if (reached && goal) yield { setup, actions: [...history, ...restaged(reached, goal), ...from(last ?? 0)] };
  }
  yield { setup, actions: from(0) };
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

/** Where the rules were random too, the changes that undo it: the usual board and decks, and each option's usual value. */
function plainerRules(rules: Rules, { board, decks, ...options }: Rules): Partial<Rules>[] {
  const changed = Object.entries(options).filter(
    ([option, value]) => option !== "plugins" && option !== "colours" && rules[option as keyof Options] !== value,
  );
  return [
    ...(firstDifference([rules.board, rules.decks], [board, decks]) ? [{ board, decks }] : []),
    ...changed.map(([option, value]) => ({ [option]: value })),
  ];
}

function* withPlainerRules({ setup, actions }: Played, rules: Rules, usual: Rules): Generator<Played> {
  for (const changes of plainerRules(rules, usual)) {
    try {
      yield { setup: { ...setup, rules: defineRules({ ...rules, ...changes }) }, actions };
    } catch (error) {
      // The usual value of one option may not suit this board.
      if (!(error instanceof InputError)) throw error;
    }
  }
}
