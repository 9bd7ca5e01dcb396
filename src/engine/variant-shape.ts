import * as z from "zod/mini";
import { InputError } from "../rules/input-error.js";
import { isOptionName } from "../rules/schema.js";
import { callback, fields, list, parse, someFields, text } from "../rules/shape.js";

/** The command line runs variants that no compiler has seen, and a misplaced field would quietly do nothing. */
export function checkVariant(definition: object): void {
  const misplaced = Object.keys({ ...definition }).filter((path) => path === "extends" || isOptionName(path));
  if (misplaced.length > 0) {
    throw new InputError(
      "variant",
      misplaced.map((path) => ({ path, message: "belongs inside rules" })),
    );
  }

  const hook = callback();
  const invariant = fields({
    name: text(200),
    description: z.optional(z.string()),
    state: z.optional(hook),
    step: z.optional(hook),
  }).check(z.refine(({ state, step }) => state ?? step, "needs a state or a step function"));
  const hooks = { amount: hook, allow: hook, remember: hook };
  parse(someFields({ rules: z.custom(), ...hooks, invariants: list(invariant, 0, 1000) }), definition, "variant");
}
