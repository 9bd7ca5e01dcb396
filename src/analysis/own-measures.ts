// Measures that a user or a plug-in wrote: finding them, running them, and checking what they give.
import type { GameEvent } from "../engine/events.js";
import { usableHooks } from "../engine/plugins/naming.js";
import { viewOf } from "../engine/seats.js";
import type { GameView, Situation } from "../engine/state.js";
import { isRecord } from "../kit/json.js";
import { messageOf } from "../script/errors.js";
import { isThenable } from "../script/eventually.js";
import { gameFor } from "../variants/game-for.js";
import type { ArmPlan } from "./arms.js";
import { type Measure, USES, type Value } from "./measures.js";

export interface OwnMeasure {
  /** What a single value is called. */
  readonly name: string;
  /** What errors call the measure. */
  readonly owner: string;
  readonly measure: Measure;
  /** It may give no object. */
  readonly isSingle?: true;
}

/** A measure threw, or gave what cannot be counted. If it threw, `cause` is what it threw. */
export class MeasureError extends Error {
  override readonly name = "MeasureError";
  readonly seed: number;

  constructor(owner: string, fault: string, seed: number, options?: ErrorOptions) {
    super(`In the game with seed ${seed}, the measure ${owner} ${fault}`, options);
    this.seed = seed;
  }
}

/** Each is called after its plug-in, as `lottery.jackpot`, so that two plug-ins cannot clash. */
export function measuresOfPlugins({ game, rules }: ArmPlan): OwnMeasure[] {
  return (usableHooks(gameFor(game), rules)?.plugins ?? []).flatMap((plugin) =>
    Object.entries(plugin.definition.measures ?? {}).map(([key, measure]): OwnMeasure => {
      const name = `${plugin.id}.${key}`;
      const own = (end: GameView) => ({ settings: plugin.settings, state: plugin.stateIn(end) });
      return { name, owner: name, measure: (events, end) => measure(events, end, own(end)), isSingle: true };
    }),
  );
}

/** Names that grow with the games would use up the memory. */
const MOST_NAMES = 500;
const LONGEST_NAME = 200;

/** Runs measures on one game after another, and sees that each name has one owner. */
export class OwnMeasures {
  readonly #measures: readonly OwnMeasure[];
  readonly #taken: ReadonlySet<string>;
  readonly #owners = new Map<string, OwnMeasure>();

  /** @param taken The names that the simulator itself gives to measures and columns. */
  constructor(measures: readonly OwnMeasure[], taken: Iterable<string>) {
    this.#measures = measures;
    this.#taken = new Set(taken);
  }

  addTo(values: Map<string, Value>, events: readonly GameEvent[], end: Situation, seed: number): void {
    for (const own of this.#measures) {
      const fault = (what: string, options?: ErrorOptions) => new MeasureError(own.owner, what, seed, options);
      let given: unknown;
      try {
        given = own.measure(events.slice(), withOwnLists(end));
      } catch (cause) {
        throw fault(`threw ${cause instanceof Error ? `${cause.name}: ` : ""}${messageOf(cause)}`, { cause });
      }
      // Nobody will wait for it, and its rejection would end the process before the error was seen.
      if (isThenable(given)) given.then(undefined, () => undefined);
      // A measure that gives nothing may be one that gives objects, and then its own name is not one of their names.
      if ((given === undefined || given === null) && !own.isSingle) continue;
      const entries = isPlain(given) && !own.isSingle ? Object.entries(given) : [[own.name, given] as const];
      for (const [name, value] of entries) {
        const what = this.#owners.get(name) === own ? undefined : this.#claim(name, own);
        if (what) throw fault(what);
        if (!isValue(value)) throw fault(`gave ${described(value)} for "${name}", ${WANTED}`);
        values.set(name, value ?? undefined);
      }
    }
  }

  /** Gives the reason why not, if the measure may not have this name. */
  #claim(name: string, own: OwnMeasure): string | undefined {
    const gave = `gave the name ${JSON.stringify(name.slice(0, LONGEST_NAME))}`;
    const other = this.#owners.get(name);
    if (other) return `${gave}, which the measure ${other.owner} gives too; rename one`;
    if (this.#taken.has(name) || name.startsWith(USES)) return `${gave}, which the simulator uses itself; rename it`;
    if (name === "" || name.length > LONGEST_NAME) return `${gave}, which must have 1 to ${LONGEST_NAME} characters`;
    if (this.#owners.size === MOST_NAMES) return `${gave}, and measures may give only ${MOST_NAMES} different names`;
    this.#owners.set(name, own);
    return undefined;
  }
}

/** A measure may well sort the players by their cash, and the next must not see that. */
function withOwnLists(end: Situation): GameView {
  return viewOf({ ...end, players: end.players.slice(), deeds: end.deeds.slice() });
}

const WANTED = "which is not a number, true or false; to leave a game out, give undefined";

function isPlain(value: unknown): value is Readonly<Record<string, unknown>> {
  return isRecord(value) && Object.prototype.toString.call(value) === "[object Object]";
}

function isValue(value: unknown): value is Value | null {
  if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return typeof value === "boolean" || value === undefined || value === null;
}

function described(value: unknown): string {
  if (typeof value === "number") return Number.isFinite(value) ? `${value}, beyond 2^53,` : String(value);
  if (typeof value === "string") return `the text ${JSON.stringify(value.slice(0, LONGEST_NAME))}`;
  if (Array.isArray(value)) return "a list";
  return isPlain(value) ? "an object" : `a ${Object.prototype.toString.call(value).slice(8, -1)}`;
}
