import type { Verdict } from "../../kit/contract.js";
import type { Json } from "../../kit/json.js";
import { didYouMean } from "../../kit/suggest.js";
import type { PluginSettings } from "../../rules/rules.js";
import type { Draft } from "../core/draft.js";
import type { Hooks } from "../hooks.js";
import type { Check } from "../refusals.js";
import type { Seat, Situation, Task } from "../state.js";
import { type Definition, partOf } from "./definition.js";
import type { PluginGame, PluginView } from "./game.js";
import { notJson, PluginError, readOnlyGuard } from "./guards.js";
import { Reader } from "./reader.js";
import { Verbs } from "./verbs.js";

type Parts = "steps" | "actions" | "decisions" | "chances" | "goods" | "events" | "endings";

/** One plug-in under one rule set. Every call of its code goes through here, so that each fault gets its name. */
export class RunningPlugin {
  readonly id: string;
  readonly definition: Definition;
  readonly settings: PluginSettings;
  /** Those of the whole game. */
  readonly hooks: Hooks;
  readonly #guard: (<Value>(value: Value) => Value) | undefined;

  constructor(definition: Definition, settings: PluginSettings, hooks: Hooks) {
    this.id = definition.id;
    this.definition = definition;
    this.settings = settings;
    this.hooks = hooks;
    this.#guard = definition.guarded === false ? undefined : readOnlyGuard();
  }

  /** Data of the game's, as its code is to get it. */
  shown<Value>(value: Value): Value {
    return this.#guard ? this.#guard(value) : value;
  }

  /** Data from its code, as the game is to keep it. */
  kept(value: unknown, what: string): Json {
    if (!this.#guard) return value as Json;
    const fault = notJson(value);
    if (fault) throw new TypeError(`${what} must be JSON, but ${fault}`);
    return JSON.parse(JSON.stringify(value)) as Json;
  }

  stateIn(game: Situation): Json {
    return this.definition.isHooks ? game.memo : (game.plugins?.[this.id] ?? null);
  }

  keepState({ state }: Draft, value: unknown): void {
    if (value === this.shown(this.stateIn(state))) return;
    if (this.definition.isHooks) state.memo = value as Json;
    else state.plugins = { ...state.plugins, [this.id]: this.kept(value, "its state") };
  }

  /** One of its steps, decisions and so on, which its own code has named. */
  part<Kind extends Parts>(kind: Kind, name: string): NonNullable<NonNullable<Definition[Kind]>[string]> {
    const parts: Readonly<Partial<Record<string, unknown>>> | undefined = this.definition[kind];
    const part = partOf(parts, name);
    if (part !== undefined) return part as never;
    throw new RangeError(
      `${JSON.stringify(name)} is not one of its ${kind}${didYouMean(name, Object.keys(parts ?? {}))}`,
    );
  }

  /** Runs code that only reads. The hook's name comes in two parts, so that it is put together only for an error. */
  read<Result>(kind: string, name: string, game: Situation, player: Seat, code: (game: PluginView) => Result): Result {
    try {
      return code(new Reader(this, game, player));
    } catch (error) {
      throw this.fault(kind, name, error);
    }
  }

  /** Runs code that has the verbs, and gives what they queued. */
  run(kind: string, name: string, draft: Draft, player: Seat, code: (game: PluginGame) => unknown): Task[] {
    const tasks: Task[] = [];
    try {
      if (code(new Verbs(this, draft, player, tasks)) instanceof Promise) throw new TypeError("it must not be async");
    } catch (error) {
      throw this.fault(kind, name, error);
    }
    return tasks;
  }

  /** The hooks of a variant throw as they did before there were plug-ins. */
  fault(kind: string, name: string, error: unknown): unknown {
    if (this.definition.isHooks || error instanceof PluginError) return error;
    return new PluginError(this.id, name ? `${kind}.${name}` : kind, error);
  }

  refusalFor(verdict: Verdict, data: Json): Check {
    if (verdict !== false && typeof verdict !== "string") return undefined;
    if (verdict && partOf(this.definition.refusals, verdict))
      return { code: "plugin", plugin: this.id, name: verdict, data };
    return { code: "forbidden", reason: verdict === false ? null : verdict };
  }
}
