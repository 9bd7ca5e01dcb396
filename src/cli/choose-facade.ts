import { Coverage, type CoverageReport } from "../facade/coverage.js";
import { openFacade } from "../facade/open.js";
import { newSession } from "../facade/session.js";
import type { FacadeSource } from "../script/node/facade-source.js";
import { complain } from "./output.js";
import type { RunOptions } from "./run-options.js";

export interface ChosenFacade extends FacadeSource {
  /** What the scripts have reached so far, if that was asked for. */
  coverage?(): CoverageReport | undefined;
}

/** Starts the facade that the options ask for. A user's runs in a process of its own, where it can do the run no harm. */
export async function chooseFacade(options: RunOptions): Promise<ChosenFacade> {
  const { facade, facadeCmd, rules: given, seed } = options;
  if ((facade ?? facadeCmd) !== undefined)
    return (await import("../script/node/open-facade.js")).openOwnFacade(options, complain);

  const rules = given === undefined ? undefined : await (await import("./rules-option.js")).loadRulesOption(given);
  const coverage = options.coverage ? new Coverage(rules, options.stories?.last) : undefined;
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
