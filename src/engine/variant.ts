import type { Game, Invariant, Outcome } from "../kit/contract.js";
import { type AsJson, isRecord, type Json } from "../kit/json.js";
import { defineRules, type EditionSource, type RulesSource } from "../rules/define.js";
import { Problems } from "../rules/problems.js";
import type { Rules } from "../rules/rules.js";
import type { Action, PlayerAction } from "./actions.js";
import { actionsOf, refusalOf } from "./core/dispatch.js";
import type { GameEvent } from "./events.js";
import { INVARIANTS } from "./invariants/index.js";
import type { AnyPlugin } from "./plugins/definition.js";
import { invariantsOf } from "./plugins/invariants.js";
import { hooksOf, NO_PLUGINS, type Plugins, usableHooks, withPlugins } from "./plugins/naming.js";
import { rentFor } from "./plugins/reader.js";
import { startWith } from "./plugins/start.js";
import { pluginOfHooks, type VariantHooks } from "./plugins/variant-hooks.js";
import { reduceWith } from "./reduce.js";
import type { Refusal } from "./refusals.js";
import { createGame, readSetup, type Setup } from "./setup.js";
import type { GameState, Seat, Situation } from "./state.js";
import { checkVariant } from "./variant-shape.js";

/** The engine under one rule set, with or without code of its own. To wrap it, write `{ ...game, reduce }`. */
export interface MonopolyGame<Memo extends Json = Json> extends Game<Setup, GameState, Action, GameEvent, Refusal> {
  readonly createGame: (setup: Setup) => GameState<Memo>;
  readonly reduce: (state: GameState, action: Action) => Outcome<GameState<Memo>, GameEvent, Refusal>;
  /** What `createGame` uses when a set-up names no rules. */
  readonly rules: Rules;
  readonly legalActions: (game: Situation, player?: Seat) => readonly PlayerAction[];
  readonly checkAction: (game: Situation, action: Action) => Refusal | undefined;
  /** Its plug-ins, for the tools that word and test them. Left out by a plain game. */
  readonly plugins?: readonly AnyPlugin[];
  /** What a visitor would pay for landing on a place by this throw, with the plug-ins' say. Left out by a plain game. */
  readonly rentFor?: (game: Situation, visitor: Seat, place: number, thrown: number) => number;
}

/** A rule set, with plug-ins, hooks or both. */
export interface VariantDefinition<Memo = Json> extends VariantHooks<Memo> {
  /** The rules of a game whose set-up names none; `course` if left out. */
  readonly rules?: RulesSource;
  /** They play in every game, whatever its rules, and are asked in this order, after any that the rules name. */
  readonly plugins?: readonly AnyPlugin[];
  /** Checked beside the engine's own. A state's `memo` is `null` until `remember` has given one. */
  readonly invariants?: readonly Invariant<GameState & { readonly memo: Memo | null }, Action, GameEvent>[];
}

/**
 * A game of its own from a rule set, plug-ins and up to three hooks. With rules alone, it is the plain engine under those rules.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function defineVariant<Memo extends Json | { readonly [Field in keyof Memo]: AsJson<Memo[Field]> } = Json>(
  definition: VariantDefinition<Memo> = {},
): MonopolyGame<Extract<AsJson<Memo>, Json> | null> {
  checkVariant(definition);
  const { rules, plugins = [], invariants } = definition as unknown as VariantDefinition;
  return variantOf(
    rules,
    [...plugins, ...pluginOfHooks(definition as unknown as VariantHooks)],
    invariants,
  ) as MonopolyGame<never>;
}

/** The games whose functions nobody has wrapped, which a spread would do. */
const unwrapped = /* @__PURE__ */ new WeakSet<object>();

export const isUnwrapped = (game: MonopolyGame) => unwrapped.has(game);

/**
 * Where a game keeps its rules as they were before its plug-ins changed them, for a sweep to try other settings from. A
 * spread copies it. It is registered, since the command line has a copy of this library apart from that of a user's module.
 */
const RULES_BEFORE = /* @__PURE__ */ Symbol.for("monopoly-accept.rulesBefore");

export const rulesBefore = (game: MonopolyGame) => (game as { readonly [RULES_BEFORE]?: Rules })[RULES_BEFORE];

export function variantOf(
  source: RulesSource | undefined,
  plugins: Plugins,
  own: MonopolyGame["invariants"] = [],
): MonopolyGame {
  checkClashes(plugins);
  const before = defineRules(source);
  const rules = withPlugins(before, plugins);
  const game: MonopolyGame = {
    rules,
    createGame(given) {
      const setup = isRecord(given) ? { ...given, rules: given.rules ?? rules } : given;
      return plugins.length > 0 ? startWith(plugins, readSetup(setup)).state : createGame(setup);
    },
    reduce(state, action) {
      const hooks = hooksOf(plugins, state.rules);
      return Array.isArray(hooks)
        ? { ok: false, error: { code: "invalidRules", problems: hooks } }
        : reduceWith(hooks, state, action);
    },
    checkAction(view, action) {
      const hooks = hooksOf(plugins, view.rules);
      return Array.isArray(hooks) ? { code: "invalidRules", problems: hooks } : refusalOf(view, action, hooks);
    },
    legalActions(view, player) {
      const hooks = hooksOf(plugins, view.rules);
      return Array.isArray(hooks) ? [] : actionsOf(view, player, hooks);
    },
    invariants: [...INVARIANTS, ...invariantsOf(plugins), ...own],
    ...(rules.plugins && { [RULES_BEFORE]: before }),
    ...(plugins.length > 0 && {
      plugins,
      rentFor: (view, visitor, place, thrown) =>
        rentFor(usableHooks({ plugins }, view.rules), view, visitor, place, thrown),
    }),
  };
  unwrapped.add(game);
  return game;
}

function checkClashes(plugins: Plugins): void {
  const problems = new Problems("variant");
  const ids = plugins.map(({ id }) => id);
  for (const id of new Set(ids.filter((id, index) => ids.indexOf(id) < index)))
    problems.add(["plugins"], `has "${id}" twice`);
  const [first, second] = plugins.filter((plugin) => plugin.throw !== undefined);
  if (first && second && first.id !== second.id)
    problems.add(["plugins"], `"${first.id}" and "${second.id}" both take over the throw, and only one can`);
  problems.throwIfAny();
}

/** Wherever a game is asked for: one that is ready, or just its rules. */
export type GameSource = MonopolyGame | RulesSource | EditionSource;

export function plainGame(source?: GameSource): MonopolyGame {
  return isGame(source) ? source : variantOf(source as RulesSource, NO_PLUGINS);
}

export function isGame(source: GameSource | undefined): source is MonopolyGame {
  return isRecord(source) && "reduce" in source;
}
