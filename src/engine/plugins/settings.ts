// Apart from `define.ts`, so that a page loads the checks of a definition only with its plug-ins.
import { LIMITS } from "../../rules/limits.js";
import { flag, money, type Shape, someFields, text } from "../../rules/shape.js";
import type { Definition } from "./definition.js";

/** Each setting is of the same kind as its default. */
export function settingsShape({ settings = {} }: Definition): Shape {
  const kindOf = (value: unknown) =>
    typeof value === "number" ? money : typeof value === "string" ? text(LIMITS.name) : flag;
  return someFields(Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, kindOf(value)])));
}
