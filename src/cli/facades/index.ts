import type { RunOptions } from "../run-options.js";
import type { FacadeSource } from "./source.js";

export type { FacadeSource };

/** Starts the facade that the options ask for. A user's runs in a process of its own, where it can do the run no harm. */
export async function chooseFacade(options: RunOptions): Promise<FacadeSource> {
  const { facade, facadeCmd, timeout } = options;
  const program = facade === undefined ? facadeCmd !== undefined && { command: facadeCmd } : { module: facade };
  if (program) return (await import("./external.js")).externalSource(program, timeout);
  return (await import("./monopoly.js")).monopolySource(options);
}
