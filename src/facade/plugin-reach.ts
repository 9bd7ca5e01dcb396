import type { MonopolyStep } from "../engine/invariants/index.js";
import type { Definition } from "../engine/plugins/definition.js";
import { type MonopolyGame, variantOf } from "../engine/variant.js";

/** The tables of a plug-in whose code has the verbs, and for each the field of an entry that holds that code. */
const PARTS = { actions: "play", decisions: "play", chances: "play", goods: "give", steps: null, on: null } as const;

const keyOf = (plugin: string, table: string, name: string) => `${plugin}: ${table}.${name}`;

type Code = (...args: unknown[]) => unknown;

/**
 * Finds which of plug-ins' actions, steps and so on some games never reach. No event tells of a step, so each move is
 * played again by copies of the plug-ins that take note, until nothing is left to reach.
 */
export class PluginReach {
  /** As `speedDie: decisions.bus`. */
  readonly all = new Set<string>();
  readonly missed = new Set<string>();
  readonly #copies = new WeakMap<object, MonopolyGame>();

  /** Counts a game's plug-ins among those to reach. */
  include({ plugins, rules }: MonopolyGame): MonopolyGame | undefined {
    if (plugins && !this.#copies.has(plugins))
      this.#copies.set(
        plugins,
        variantOf(
          rules,
          plugins.map((plugin) => this.#noting(plugin)),
        ),
      );
    return plugins && this.#copies.get(plugins);
  }

  follow(game: MonopolyGame, { before, action, after: { phase } }: MonopolyStep): void {
    const copy = this.include(game);
    if (phase.type === "over" && phase.ending)
      this.missed.delete(keyOf(phase.ending.plugin, "endings", phase.ending.name));
    if (this.missed.size > 0) copy?.reduce(before, action);
  }

  #expect(key: string): string {
    if (!this.all.has(key)) this.missed.add(key);
    this.all.add(key);
    return key;
  }

  #noting(plugin: Definition): Definition {
    const tables = Object.entries(PARTS).map(([table, field]) => {
      const entries = Object.entries<unknown>(plugin[table as keyof typeof PARTS] ?? {}).map(([name, entry]) => {
        const key = this.#expect(keyOf(plugin.id, table, name));
        const code = (field ? (entry as Record<string, unknown>)[field] : entry) as Code;
        const noting: Code = (...args) => (this.missed.delete(key), code(...args));
        return [name, field ? { ...(entry as object), [field]: noting } : noting] as const;
      });
      return [table, entries.length > 0 ? Object.fromEntries(entries) : undefined] as const;
    });
    // Every game has run this before its first move.
    this.missed.delete(keyOf(plugin.id, "on", "gameStarted"));
    for (const name of Object.keys(plugin.endings ?? {})) this.#expect(keyOf(plugin.id, "endings", name));
    return { ...plugin, ...Object.fromEntries(tables) };
  }
}
