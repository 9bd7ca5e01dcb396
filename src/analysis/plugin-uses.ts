// How often each rule of a plug-in comes into play. The engine keeps no such count, so games get copies of their plug-ins that do.
import type { GameEvent } from "../engine/events.js";
import type { Definition } from "../engine/plugins/definition.js";
import type { Plugins } from "../engine/plugins/naming.js";
import { isUnwrapped, type MonopolyGame, variantOf } from "../engine/variant.js";
import { gameFor } from "../variants/game-for.js";
import type { ArmPlan } from "./arms.js";
import { USES, type Value } from "./measures.js";
import { watchedPlugin } from "./watched-plugin.js";

/** The moves of a game in which something happened. */
class Count {
  moves = 0;
  #latest = -1;

  add(move: number): void {
    if (move !== this.#latest) this.moves++;
    this.#latest = move;
  }
}

/** Counts for one arm's games, one after another: `uses.loans` for a whole plug-in, and `uses.loans.goods.loan` for a rule. */
export class PluginUses {
  /** The game to play, for its moves to be counted. */
  readonly game: MonopolyGame;
  readonly #counts = new Map<string, Count>();
  /** What counts each event, by the plug-in's id and the event's name. */
  readonly #events = new Map<string, Map<string, () => void>>();
  #move = 0;
  #isPlaying = false;

  /** Nothing, for a game without plug-ins. The three hooks of a variant are not counted as one. */
  static of({ game: source }: ArmPlan): PluginUses | undefined {
    const game = gameFor(source);
    const plugins = (game.plugins ?? []) as Plugins;
    return plugins.some(({ isHooks }) => !isHooks) ? new PluginUses(game, plugins) : undefined;
  }

  private constructor(game: MonopolyGame, plugins: Plugins) {
    const watched = plugins.map((plugin) => (plugin.isHooks ? plugin : this.#watched(plugin)));
    this.game = isUnwrapped(game) ? variantOf(game.rules, watched) : shadowed(game, watched);
  }

  get names(): string[] {
    return [...this.#counts.keys()].sort();
  }

  readonly onChoice = (): void => {
    this.#isPlaying = true;
  };

  readonly onAction = (): void => {
    this.#isPlaying = false;
    this.#move++;
  };

  readonly onEvent = (event: GameEvent): void => {
    if (event.type === "plugin") this.#events.get(event.plugin)?.get(event.name)?.();
  };

  /** Gives the counts of the game that has ended, and starts afresh. */
  moveTo(values: Map<string, Value>): void {
    for (const [name, count] of this.#counts) {
      values.set(name, count.moves);
      count.moves = 0;
    }
  }

  #watched(plugin: Definition): Definition {
    const countOf = (name: string) => {
      const count = this.#counts.get(name) ?? new Count();
      this.#counts.set(name, count);
      return count;
    };
    const whole = countOf(USES + plugin.id);
    const counter = (rule: string) => {
      const part = countOf(`${USES}${plugin.id}.${rule}`);
      // A bot that asks what a rent would be has paid none. But a move that is forbidden is only ever asked about.
      const onlyInPlay = /^(rent|price|amount\.)/.test(rule);
      return () => {
        if (onlyInPlay && !this.#isPlaying) return;
        whole.add(this.#move);
        part.add(this.#move);
      };
    };
    const events = Object.keys(plugin.events ?? {}).map((name) => [name, counter(`events.${name}`)] as const);
    this.#events.set(plugin.id, new Map(events));
    return watchedPlugin(plugin, counter);
  }
}

/**
 * A game whose functions may be anybody's has its plug-ins sealed in them. So it is played as it is, and a game with the
 * copies is then asked the same, only to count. Plug-ins are pure, and the real game has guarded them already.
 */
function shadowed(game: MonopolyGame, plugins: Plugins): MonopolyGame {
  const shadow = variantOf(
    game.rules,
    plugins.map((plugin) => ({ ...plugin, guarded: false })),
  );
  const forbids = plugins.some(({ allow }) => allow);
  function both<Given extends unknown[], Result>(
    real: (...given: Given) => Result,
    copy: (...given: Given) => unknown,
  ) {
    return (...given: Given) => {
      const result = real.apply(game, given);
      copy(...given);
      return result;
    };
  }
  return {
    ...game,
    createGame: both(game.createGame, shadow.createGame),
    reduce: both(game.reduce, shadow.reduce),
    ...(forbids && {
      checkAction: both(game.checkAction, shadow.checkAction),
      legalActions: both(game.legalActions, shadow.legalActions),
    }),
  };
}
