import { UNKNOWN_COMMAND } from "./errors.js";
import type { Facade } from "./facade.js";

type Method = (...args: unknown[]) => unknown;

/** Own and inherited methods, short of those that every object has. Getters are not run. */
function methodsOf(target: object): Map<string, Method> {
  const methods = new Map<string, Method>();
  // The root of the chain is recognised by its members, since another realm has another Object.prototype.
  const isRoot = (level: object) => Object.getPrototypeOf(level) === null && Object.hasOwn(level, "isPrototypeOf");
  for (let level: object | null = target; level && !isRoot(level); level = Reflect.getPrototypeOf(level)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(level))) {
      if (typeof value === "function" && name !== "constructor" && !methods.has(name))
        methods.set(name, value as Method);
    }
  }
  return methods;
}

const isClass = (method: Method) => /^class\b[^(]/.test(Function.prototype.toString.call(method));

function instantiate(source: unknown): unknown {
  if (typeof source !== "function") return source;
  // A class, an old-style constructor and a `function` factory look alike, and `new` suits them all.
  return source.prototype ? Reflect.construct(source, []) : (source as Method)();
}

/** Known by its shape, because the executable and a user's module each have their own copy of this library. */
function isFacade(target: Partial<Facade>): target is Facade {
  return typeof target.call === "function" && typeof target.explain === "function" && Array.isArray(target.commands);
}

/**
 * Makes a `Facade` of an object, a class, or a function that returns an object or a promise of one. Its methods are
 * the commands, and receive text or null. A `Facade` is taken as it is.
 */
export async function toFacade(source: unknown): Promise<Facade> {
  const target = await instantiate(source);
  if (typeof target !== "object" || target === null || Array.isArray(target)) {
    const found = Array.isArray(target) ? "an array" : target === null ? "null" : typeof target;
    throw new TypeError(`A facade is an object, a class or a function that returns an object, but this gives ${found}`);
  }
  if (isFacade(target)) return target;
  const methods = methodsOf(target);
  if (methods.size === 0) throw new TypeError("The facade has no commands: each needs a method that is not static");
  if ([...methods.values()].every(isClass)) {
    const names = [...methods.keys()].join(", ");
    throw new TypeError(`The facade has no commands, only the class ${names}. Export the class itself, without braces`);
  }
  return {
    commands: Array.from(methods.keys(), (name) => ({ name })),
    call(name, args) {
      const method = methods.get(name);
      if (!method) throw new Error(`${UNKNOWN_COMMAND} "${name}"`);
      return method.apply(target, [...args]);
    },
    explain: () => [],
  };
}
