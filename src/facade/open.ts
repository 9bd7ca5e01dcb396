import { defineFacade, type Facade } from "../script/index.js";
import { describeEvent } from "../text/describe.js";
import { checkingCommands } from "./commands/checking.js";
import { decisionCommands } from "./commands/decisions.js";
import { gameCommands } from "./commands/games.js";
import { moveCommands } from "./commands/moves.js";
import { pluginCommands } from "./commands/plugins.js";
import { queryCommands } from "./commands/queries.js";
import { refereeCommands } from "./commands/referee.js";
import { ruleCommands } from "./commands/rules.js";
import { stagingCommands } from "./commands/staging.js";
import { standingCommands } from "./commands/standing.js";
import { switchCommands } from "./commands/switches.js";
import { isRefusal, type Session } from "./session.js";

/** The facade over a session that the caller may keep an eye on. */
export function openFacade(session: Session): Facade {
  const commands = defineFacade<Session>({
    session,
    commands: {
      ...gameCommands,
      ...switchCommands,
      ...stagingCommands,
      ...queryCommands,
      ...moveCommands,
      ...ruleCommands,
      ...decisionCommands,
      ...pluginCommands,
      ...refereeCommands,
      ...standingCommands,
      ...checkingCommands(() => facade),
    },
    explain: ({ game }) =>
      game?.events.map((event) => describeEvent(event, game.state, { plugins: game.engine.plugins })) ?? [],
  });
  const facade: Facade = {
    ...commands,
    call(command, args) {
      try {
        return commands.call(command, args);
      } catch (error) {
        if (isRefusal(error) && error.refusal) session.coverage?.refused(error.refusal);
        throw error;
      }
    },
  };
  return facade;
}
