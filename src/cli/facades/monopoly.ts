import { createFacade } from "../../facade/index.js";
import type { RunOptions } from "../run-options.js";
import type { FacadeSource } from "./source.js";

/** The package's own facade. This is the one place where the executable makes it. */
export async function monopolySource({ rules: given, seed }: RunOptions): Promise<FacadeSource> {
  const rules = given === undefined ? undefined : await (await import("../rules-option.js")).loadRulesOption(given);
  const create = () => createFacade({ rules, seed });
  const source = {
    name: "the built-in Monopoly facade",
    facade: create(),
    prepare(fresh: boolean) {
      if (fresh) source.facade = create();
    },
    close: () => undefined,
  };
  return source;
}
