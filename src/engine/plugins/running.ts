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

const PARTS = ["decisions", "actions", "chances", "steps", "goods", "events", "endings", "buildings"] as const;
type Parts = (typeof PARTS)[number];

/** One plug-in under one rule set. During play its code is called through here, so that each fault gets its name. */
export class RunningPlugin {
  readonly id: string;
  readonly definition: Definition;
  readonly settings: PluginSettings;
  /** Those of the whole game. */
  readonly hooks: Hooks;
  readonly #isHooks: boolean;
  /** A plug-in has few, and a short list is searched more quickly than any table. */
  readonly #parts: readonly { readonly kind: Parts; readonly name: string; readonly part: unknown }[];
  readonly #guard: (<Value>(value: Value) => Value) | undefined;

  constructor(definition: Definition, settings: PluginSettings, hooks: Hooks) {
    this.id = definition.id;
    this.definition = definition;
    this.settings = settings;
    this.hooks = hooks;
    this.#isHooks = definition.isHooks === true;
    this.#parts = PARTS.flatMap((kind) =>
      Object.entries<unknown>(definition[kind] ?? {}).map(([name, part]) => ({ kind, name, part })),
    );
    this.#guard = definition.guarded === false ? undefined : readOnlyGuard();
  }

  /** Data of the game's, as its code is to get it. */
  readOnly<Value>(value: Value): Value {
    return this.#guard ? this.#guard(value) : value;
  }

  /** Data from its code, as the game is to keep it. */
  asJson(value: unknown, what: string): Json {
    if (!this.#guard) return value as Json;
    const fault = notJson(value);
    if (fault) throw new TypeError(`${what} must be JSON, but ${fault}`);
    return JSON.parse(JSON.stringify(value)) as Json;
  }

  stateIn(game: Situation): Json {
    return this.#isHooks ? game.memo : (game.plugins?.[this.id] ?? null);
  }

  keepState(draft: Draft, value: unknown): void {
    if (value === this.readOnly(this.stateIn(draft.state))) return;
    if (this.#isHooks) draft.state.memo = value as Json;
    else draft.pluginStates()[this.id] = this.asJson(value, "its state");
  }

  /** One of its steps, decisions and so on, if it has that one. */
  find<Kind extends Parts>(kind: Kind, name: string): NonNullable<Definition[Kind]>[string] | undefined {
    for (const each of this.#parts) if (each.name === name && each.kind === kind) return each.part as never;
    return undefined;
  }

  /** One that its own code has named. */
  part<Kind extends Parts>(kind: Kind, name: string): NonNullable<NonNullable<Definition[Kind]>[string]> {
    const part = this.find(kind, name);
    if (part !== undefined) return part as never;
    const hint = didYouMean(name, Object.keys(this.definition[kind] ?? {}));
    throw new RangeError(`${JSON.stringify(name)} is not one of its ${kind}${hint}`);
  }

  /**
   * Runs code that only reads. The hook's name comes in two parts, so that it is put together only for an error.
   * `subject` is passed on, so that a busy caller need not make a closure.
   */
  read<Result, Subject = undefined>(
    kind: string,
    name: string,
    game: Situation,
    player: Seat,
    code: (game: PluginView, subject: Subject) => Result,
    subject?: Subject,
  ): Result {
    try {
      return code(new Reader(this, game, player), subject as Subject);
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
    if (this.#isHooks || error instanceof PluginError) return error;
    return new PluginError(this.id, name ? `${kind}.${name}` : kind, error);
  }

  refusalFor(verdict: Verdict, data: Json): Check {
    if (verdict !== false && typeof verdict !== "string") return undefined;
    if (verdict && partOf(this.definition.refusals, verdict))
      return { code: "plugin", plugin: this.id, name: verdict, data };
    return { code: "forbidden", reason: verdict === false ? null : verdict };
  }
}
