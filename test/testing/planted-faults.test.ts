import { expect, test } from "vitest";
import { checkRules, Counterexample } from "../../src/testing/index.js";
import { commandsIn, failuresOf } from "../support/run-script.js";
import { FAULTS, sound } from "./faults.js";

function counterexampleOf(game) {
  try {
    checkRules(game);
  } catch (error) {
    if (error instanceof Counterexample) return error;
    throw error;
  }
  throw new Error("The check found nothing");
}

test.each(Object.entries(FAULTS))("the default check finds %s", async (_, [invariant, faulty]) => {
  const found = counterexampleOf(faulty);
  expect(found).toMatchObject({ invariant, seed: 0 });
  expect(commandsIn(found.script).length).toBeLessThanOrEqual(30);
  expect(found.script).not.toMatch(/^expect/m);
  expect(await failuresOf(found.script, { rules: sound })).toEqual([]);
  const shown = (await failuresOf(found.script, { rules: faulty })).length > 0;
  // Scripts do not freeze the state, so a write to it may go unseen. The script must then say so.
  expect(shown || invariant === "inputIsNeverChanged").toBe(true);
  expect(found.script.includes("A script cannot show this fault")).toBe(!shown);
});
