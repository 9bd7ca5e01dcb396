import { Coverage } from "../../facade/coverage.js";
import { openFacade } from "../../facade/open.js";
import { newSession } from "../../facade/session.js";
import type { RunOptions } from "../run-options.js";
import type { FacadeSource } from "./source.js";

/** The package's own facade. This is the one place where the executable makes it. */
export async function monopolySource(options: RunOptions): Promise<FacadeSource> {
  const { rules: given, seed } = options;
  const rules = given === undefined ? undefined : await (await import("../rules-option.js")).loadRulesOption(given);
  const coverage = options.coverage ? new Coverage(rules) : undefined;
  const create = () => openFacade({ ...newSession({ rules, seed }), coverage });
  const source = {
    name: "the built-in Monopoly facade",
    facade: create(),
    prepare(fresh: boolean) {
      if (fresh) source.facade = create();
    },
    coverage: () => coverage?.report(),
    close: () => undefined,
  };
  return source;
}
