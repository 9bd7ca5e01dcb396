import { isRecord } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
import { LIMITS } from "../rules/limits.js";
import { isOptionName } from "../rules/options.js";
import { anyList, anything, callback, checkShape, fields, list, optional, plain } from "../rules/shape.js";
import { type Shape, someFields, text } from "../rules/shape.js";

/** The command line runs variants that no compiler has seen, and a misplaced field would quietly do nothing. */
export function checkVariant(definition: object): void {
  const misplaced = Object.keys({ ...definition }).filter((path) => path === "extends" || isOptionName(path));
  if (misplaced.length > 0) {
    throw new InputError(
      "variant",
      misplaced.map((path) => ({ path, message: "belongs inside rules" })),
    );
  }

  const hooks = { amount: callback, allow: callback, remember: callback };
  const plugins = list(plain(isPlugin, "a plug-in from definePlugin"), anyList(0, LIMITS.plugins));
  const shape = someFields({ id: pluginId, rules: anything, plugins, ...hooks, invariants: invariantsShape() });
  checkShape(shape, definition, "variant");
}

const isPlugin = (value: unknown) => typeof value === "function" && "id" in value;

/** Scripts and command lines give a plug-in's names as bare words. */
export const pluginId = /* @__PURE__ */ plain(
  (value) => typeof value === "string" && /^[a-z][\w-]{0,59}$/i.test(value),
  "a word of letters, digits and hyphens",
);

export function invariantsShape(): Shape {
  return list(invariantShape(), anyList(0, 1000));
}

function invariantShape(): Shape {
  const description = optional(plain((value) => typeof value === "string", "text"));
  const { check, json } = fields({ name: text(200), description, state: optional(callback), step: optional(callback) });
  return {
    json,
    check(value, path, problems) {
      check(value, path, problems);
      if (isRecord(value) && !value.state && !value.step) problems.add(path, "needs a state or a step function");
    },
  };
}
