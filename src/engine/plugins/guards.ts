import { isRecord } from "../../kit/json.js";
import { DEEPEST_DATA } from "../../rules/plugins.js";
import { isWhole } from "../core/action-rule.js";

/** A fault in a plug-in's code. The state that was handed in is as it was. */
export class PluginError extends Error {
  override readonly name = "PluginError";
  /** The plug-in's id. */
  readonly plugin: string;
  /** Where in its definition, as `steps.payOut`. */
  readonly hook: string;

  constructor(plugin: string, hook: string, cause: unknown) {
    super(`The plug-in "${plugin}" failed in ${hook}: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
    this.plugin = plugin;
    this.hook = hook;
  }
}

/** The most that plug-ins may queue, and carry out, for one move. */
export const STEP_BUDGET = 10_000;

export function endlessLoop(plugin: string, hook: string): PluginError {
  return new PluginError(plugin, hook, `it took over ${STEP_BUDGET} steps in one move, and seems to loop for ever`);
}

/** By its name, since a user's variant may bring its own copy of this library. */
export function isPluginError(error: unknown): error is PluginError {
  return error instanceof Error && error.name === "PluginError";
}

/** What keeps a value from surviving JSON, as `.loans[0].due is NaN`; nothing if it would. */
export function notJson(value: unknown, path = "", depth = 0): string | undefined {
  const fault = (what: string) => `${path || "it"} is ${what}`;
  if (value === null || typeof value === "boolean" || typeof value === "string") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : fault(String(value));
  if (!isRecord(value)) return fault(value === undefined ? "undefined" : `a ${typeof value}`);
  if (depth === DEEPEST_DATA) return `it holds itself, or nests over ${DEEPEST_DATA} deep`;
  const isList = Array.isArray(value);
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  const isPlain = kind === "Object" && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null;
  if (!isList && !isPlain && Object.getPrototypeOf(value) !== null)
    return fault(kind === "Object" ? "an instance of a class" : `a ${kind}`);
  for (const [key, part] of isList ? value.entries() : Object.entries(value)) {
    const found = notJson(part, isList ? `${path}[${key}]` : `${path}.${key}`, depth + 1);
    if (found) return found;
  }
  return undefined;
}

/** Makes a function that hands out data which throws if it is written to. Nothing is copied, so the cost is that of what is read. */
export function readOnlyGuard(): <Value>(value: Value) => Value {
  const proxies = new WeakMap<object, object>();
  const refuse = (_: object, field: PropertyKey) => {
    throw new TypeError(
      `it wrote to "${String(field)}" of what it was given; use setState and the verbs to change the game`,
    );
  };
  const handler: ProxyHandler<object> = {
    get: (target, field) => guard(Reflect.get(target, field) as unknown),
    set: refuse,
    deleteProperty: refuse,
    defineProperty: refuse,
    preventExtensions: (target) => refuse(target, "all"),
  };
  function guard<Value>(value: Value): Value {
    // A proxy may not stand in for the parts of a frozen object, which has no need of one.
    if (!isRecord(value) || Object.isFrozen(value)) return value;
    if (!proxies.has(value)) proxies.set(value, new Proxy(value, handler));
    return proxies.get(value) as Value;
  }
  return guard;
}

export function wholeSum(amount: unknown): number {
  if (typeof amount === "number" && amount >= 0 && isWhole(Math.round(amount))) return Math.round(amount) + 0;
  throw new RangeError(`${String(amount)} is not a sum; it must be a number, 0 or more, up to 10^12`);
}
