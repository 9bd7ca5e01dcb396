import type { Facade } from "../script/index.js";
import { openFacade } from "./open.js";
import { type FacadeOptions, newSession } from "./session.js";

export { toScript } from "./writing/to-script.js";
export type { FacadeOptions };

/** The commands that Monopoly acceptance scripts call, over a game of their own. */
export function createFacade(options: FacadeOptions = {}): Facade {
  return openFacade(newSession(options));
}
