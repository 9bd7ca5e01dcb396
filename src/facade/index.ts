import { gameOf, type GameSource } from "../engine/variant.js";
import { defineFacade, type Facade } from "../script/index.js";
import { describeEvent } from "../text/describe.js";
import { checkingCommands } from "./commands/checking.js";
import { decisionCommands } from "./commands/decisions.js";
import { gameCommands } from "./commands/games.js";
import { moveCommands } from "./commands/moves.js";
import { queryCommands } from "./commands/queries.js";
import { refereeCommands } from "./commands/referee.js";
import { ruleCommands } from "./commands/rules.js";
import { stagingCommands } from "./commands/staging.js";
import { standingCommands } from "./commands/standing.js";
import { switchCommands } from "./commands/switches.js";
import type { Session } from "./session.js";

/** What `createFacade` takes. */
export interface FacadeOptions {
  /** A rule set or a variant for every game to start with, whole. Without it, scripts switch rules on one by one. */
  readonly rules?: GameSource;
  /** Settles the shuffles. It is 0 if left out. */
  readonly seed?: number;
}

/** The commands that Monopoly acceptance scripts call, over a game of their own. */
export function createFacade({ rules, seed = 0 }: FacadeOptions = {}): Facade {
  const engine = gameOf(rules);
  const facade: Facade = defineFacade<Session>({
    session: { engine, rules: rules === undefined ? undefined : engine.rules, seed, next: {}, game: undefined },
    commands: {
      ...gameCommands,
      ...switchCommands,
      ...stagingCommands,
      ...queryCommands,
      ...moveCommands,
      ...ruleCommands,
      ...decisionCommands,
      ...refereeCommands,
      ...standingCommands,
      ...checkingCommands(() => facade),
    },
    explain: ({ game }) => game?.events.map((event) => describeEvent(event, game.state)) ?? [],
  });
  return facade;
}
