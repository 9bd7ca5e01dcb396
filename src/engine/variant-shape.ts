import { isRecord } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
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
  const invariants = list(invariantShape(), anyList(0, 1000));
  checkShape(someFields({ rules: anything, ...hooks, invariants }), definition, "variant");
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
