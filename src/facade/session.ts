import type { Refusal } from "../engine/refusals.js";
import type { GameState } from "../engine/state.js";
import type { GameSource, MonopolyGame } from "../engine/variant.js";
import type { EditionSource, RulesDefinition } from "../rules/define.js";
import type { SettingsByPlugin } from "../rules/plugins.js";
import type { Rules } from "../rules/rules.js";
import { commandFor, type Param } from "../script/index.js";
import { gameFor } from "../variants/game-for.js";
import type { Coverage } from "./coverage.js";
import type { ScriptedGame } from "./scripted-game.js";

/** What `createFacade` takes. */
export interface FacadeOptions {
  /** A rule set or a variant for every game to start with, whole. Without it, scripts switch rules on one by one. */
  readonly rules?: GameSource;
  /** Settles the shuffles. It is 0 if left out. */
  readonly seed?: number;
}

/** What the facade remembers between commands. */
export interface Session {
  readonly source: GameSource | undefined;
  /** The rule set that the whole run was given, if any. */
  readonly rules: Rules | undefined;
  readonly seed: number;
  /** What a script has chosen for its next game alone. */
  next: {
    readonly rules?: Exclude<RulesDefinition | EditionSource, string>;
    readonly start?: { readonly name: string | undefined };
    readonly plugins?: SettingsByPlugin;
    readonly seed?: number;
  };
  game: ScriptedGame | undefined;
  lastStart?: { readonly key: string; readonly rules: Rules; readonly engine: MonopolyGame; readonly state: GameState };
  /** Told of all that the scripts reach. */
  readonly coverage?: Coverage;
}

export function newSession({ rules, seed = 0 }: FacadeOptions = {}): Session {
  const engine = gameFor(rules);
  return { source: rules, rules: rules === undefined ? undefined : engine.rules, seed, next: {}, game: undefined };
}

export const command = commandFor<Session>();

const onGame = commandFor<ScriptedGame>();

/** Defines a command that needs a game in progress. */
export function gameCommand<const Params extends readonly Param[] = []>(
  definition: Parameters<typeof onGame<Params>>[0],
) {
  const { doc, params, run } = onGame<Params>(definition);
  return { doc, params, run: (session: Session, values: readonly unknown[]) => run(gameIn(session), values) };
}

export function gameIn({ game }: Session): ScriptedGame {
  return game ?? fail("There's no game in progress");
}

/** The game's "no" to a command, as against a fault in the script or in a variant's code. */
class Refused extends Error {
  declare readonly refusal: Refusal | undefined;
}

/** Scripts know an error by its message alone. Where the engine refused, `refusal` is why. */
export function fail(message: string, refusal?: Refusal): never {
  // Scripts expect errors by the hundred, and taking a stack trace for each costs more than playing the move.
  throw Object.assign(Object.create(Refused.prototype) as Refused, { message, refusal });
}

export function isRefusal(error: unknown): error is Refused {
  return error instanceof Refused;
}
