import type fc from "fast-check";
import type { Action } from "../../engine/actions.js";
import { invariants, type MonopolyStep } from "../../engine/invariants/index.js";
import { legalityInvariants } from "../../engine/invariants/legality.js";
import type { Setup } from "../../engine/setup.js";
import type { GameState } from "../../engine/state.js";
import type { GameSource, MonopolyGame } from "../../engine/variant.js";
import { PluginReach } from "../../facade/plugin-reach.js";
import { counterexampleScript, listing } from "../../facade/writing/counterexample.js";
import { paragraphs } from "../../facade/writing/to-script.js";
import type { Chance } from "../../kit/chance.js";
import { contractInvariants } from "../../kit/violation.js";
import { gameFor } from "../../variants/game-for.js";
import { Counterexample, recordLines } from "../generic/counterexample.js";
import { type CheckOptions, type CheckReport, explore } from "../generic/explore.js";
import { BROKEN_BY_THROWING, type Failure, Judge } from "../generic/judge.js";
import { setupsFor } from "./arbitraries.js";
import { checkEndings, type Endings } from "./endings.js";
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
  /** With plug-ins, the parts of them that the games reached, as `speedDie: decisions.bus`. The others are among the warnings. */
  readonly pluginParts?: readonly string[];
  /** Whether games come to an end. */
  readonly endings: Endings;
  /** Possible problems that break no invariant, such as games that never end. */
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
  return checkRulesWatched(source, options, () => undefined);
}

/** @param onFailure Told of the first failing game and of each smaller one, for a caller who may stop the check. */
export function checkRulesWatched(
  source: GameSource | undefined,
  options: CheckRulesOptions,
  onFailure: (failure: Failure<Setup, Action>) => void,
): CheckRulesReport {
  const game = gameFor(source);
  const { setups = setupsFor(game), staged = true } = options;
  const legality = legalityInvariants(game);
  const own = ownInvariants(game);
  // Staging that breaks one of the variant's own invariants is a position that its games never reach, not a fault.
  const judge = new Judge(game, legality, (action, { invariant }) => !("player" in action) && own.has(invariant));

  const reached = emptyReach();
  const ofPlugins = new PluginReach();
  ofPlugins.include(game);
  const onStep = (step: MonopolyStep) => {
    addToReach(reached, step);
    ofPlugins.follow(game, step);
  };
  const next = (state: GameState, chance: Chance): Action[] => {
    const move = steeredMove(game, state, chance);
    return move.length > 0 ? [...illegalMoves(game, state, chance), ...move] : [];
  };
  const { failure, ...checked } = explore(
    judge,
    { setups, opening: staged ? stagedStart : undefined, next, onStep, onFailure },
    options,
  );

  if (failure) {
    const { warnings, ...shortest } = shortestGame(judge, failure, game, staged, onFailure);
    throw counterexampleOf(game, shortest, checked.seed, warnings);
  }
  const held = [...game.invariants, ...legality, ...contractInvariants(game)].map(({ name }) => name);
  const { endings, warnings } = checkEndings(game, checked.seed);
  const unreached = [...ofPlugins.missed].map((part) => `No game reached ${part}, so it has not been tested.`);
  const pluginParts = [...ofPlugins.all].filter((part) => !ofPlugins.missed.has(part));
  return {
    ...checked,
    held,
    reached,
    ...(pluginParts.length > 0 && { pluginParts }),
    endings,
    warnings: [...unreached, ...warnings],
  };
}

/** If the game cannot be written as commands, its script lists it in comments, so that it is never lost. */
export function counterexampleOf(
  game: MonopolyGame,
  { violation: { invariant, message }, ...record }: Failure<Setup, Action>,
  seed: number,
  warnings: readonly string[],
): Counterexample {
  const reason = BROKEN_BY_THROWING.includes(invariant) ? `${message} (${AS_IF})` : message;
  const violation = { invariant, message: reason };
  let script;
  try {
    script = counterexampleScript(game, record, violation);
  } catch (error) {
    script = paragraphs([listing(violation, recordLines(record))]);
    warnings = [
      ...warnings,
      `The game could not be written as a script, so its moves are listed as comments: ${String(error)}`,
    ];
  }
  return new Counterexample({ invariant, reason, seed, record, script, warnings });
}

/** The names of the invariants that a variant adds to ours. */
export function ownInvariants(game: MonopolyGame): Set<string> {
  return new Set(game.invariants.map(({ name }) => name).filter((name) => !Object.hasOwn(invariants, name)));
}
