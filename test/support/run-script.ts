import { createFacade } from "../../src/facade/index.js";
import { createRunner } from "../../src/script/index.js";

/** Runs a script's text against the Monopoly facade, and gives its failures as "source: message". */
export async function failuresOf(script, options = {}) {
  const failures = [];
  await createRunner({ facade: createFacade(options) }).runText(
    { name: "script.txt", text: script },
    ({ source, failure }) => {
      if (failure) failures.push(`${source}: ${failure.message}`);
    },
  );
  return failures;
}

export const commandsIn = (script) => script.split("\n").filter((line) => /^[^#]/.test(line));
