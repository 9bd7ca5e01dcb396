import type fc from "fast-check";
import type { Action } from "../../engine/actions.js";
import { invariants } from "../../engine/invariants.js";
import { legalityInvariants } from "../../engine/legality-invariants.js";
import type { Setup } from "../../engine/setup.js";
import type { GameState } from "../../engine/state.js";
import { gameOf, type GameSource, type MonopolyGame } from "../../engine/variant.js";
import { counterexampleScript } from "../../facade/writing/counterexample.js";
import type { Chance } from "../../kit/chance.js";
import { contractInvariants } from "../../kit/violation.js";
import { Counterexample } from "../generic/counterexample.js";
import { type CheckOptions, type CheckReport, explore } from "../generic/explore.js";
import { BROKEN_BY_THROWING, Judge } from "../generic/judge.js";
import { anySetup } from "./arbitraries.js";
import { countEndings, type Endings } from "./endings.js";
import { addToReach, emptyReach, type Reach } from "./reach.js";
import { shortestGame } from "./simplify.js";
import { stagedStart } from "./staging.js";
import { illegalMoves, steeredMove } from "./steering.js";

/** What `checkRules` takes. */
export interface CheckRulesOptions extends CheckOptions {
  /** What each game is created from, with dice and decks that are not manual; `anySetup()` if left out. */
  readonly setups?: fc.Arbitrary<Setup>;
  /** False plays every game from its real start, and its counterexample too: for invariants about how a game got where it is. */
  readonly staged?: boolean;
}

/** What `checkRules` found when everything held. */
export interface CheckRulesReport extends CheckReport {
  /** The names of the invariants. */
  readonly held: readonly string[];
  /** What the games met. An invariant about something that they never met has not been tested. */
  readonly reached: Reach;
  /** Whether games come to an end. */
  readonly endings: Endings;
  /** Sentences on what is doubtful, though it breaks no invariant. */
  readonly warnings: readonly string[];
}

const AS_IF = "the last move is told as it would have gone under the rules alone";

/**
 * Plays steered random games of a rule set, a variant, or a game whose `reduce` wraps ours, and tries illegal actions
 * along the way. Every state and step must keep the game's invariants.
 *
 * @throws {@link Counterexample} with a short game that breaks one, as an acceptance script.
 */
export function checkRules(source?: GameSource, options: CheckRulesOptions = {}): CheckRulesReport {
  const { setups = anySetup(), staged = true } = options;
  const game = gameOf(source);
  const legality = legalityInvariants(game);
  const own = ownInvariants(game);
  // Staging that breaks one of the variant's own invariants is a position that its games never reach, not a fault.
  const judge = new Judge(game, legality, (action, { invariant }) => !("player" in action) && own.has(invariant));

  const reached = emptyReach();
  const next = (state: GameState, chance: Chance): Action[] => {
    const move = steeredMove(game, state, chance);
    return move.length > 0 ? [...illegalMoves(game, state, chance), ...move] : [];
  };
  const { failure, ...checked } = explore(
    judge,
    { setups, opening: staged ? stagedStart : undefined, next, onStep: (step) => addToReach(reached, step) },
    options,
  );

  if (failure) {
    const { violation, ...record } = shortestGame(judge, failure, game.rules, staged);
    const { invariant, message } = violation;
    const reason = BROKEN_BY_THROWING.includes(invariant) ? `${message} (${AS_IF})` : message;
    const script = counterexampleScript(game, record, { invariant, message: reason });
    throw new Counterexample({ invariant, reason, seed: checked.seed, record, script });
  }
  const endings = countEndings(game, checked.seed);
  const held = [...game.invariants, ...legality, ...contractInvariants(game)].map(({ name }) => name);
  return { ...checked, held, reached, endings, warnings: warningsOf(endings) };
}

/** The names of the invariants that a variant adds to ours. */
export function ownInvariants(game: MonopolyGame): Set<string> {
  return new Set(game.invariants.map(({ name }) => name).filter((name) => !Object.hasOwn(invariants, name)));
}

function warningsOf({ games, ended, rounds }: Endings): string[] {
  if (ended * 4 > games) return [];
  return [
    `Games may never end: ${ended} of ${games} between two eager players ended within ${rounds} rounds. A roundLimit would end them.`,
  ];
}
