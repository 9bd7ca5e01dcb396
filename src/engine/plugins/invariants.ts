import type { MonopolyInvariant } from "../invariants/index.js";
import { currentPlayer } from "../seats.js";
import type { GameState } from "../state.js";
import { type Plugins, usableHooks } from "./naming.js";
import type { PluginHooks } from "./plugin-hooks.js";
import { Reader } from "./reader.js";

/** The plug-ins' own invariants, as a game's. Each holds of a state whose rules do not name its plug-in. */
export function invariantsOf(plugins: Plugins, hooks?: PluginHooks): MonopolyInvariant[] {
  return plugins.flatMap(({ id, invariants = [] }) =>
    invariants.map(({ name, description, state, step }): MonopolyInvariant => {
      const read = (game: GameState) => {
        const plugin = (hooks ?? usableHooks({ plugins }, game.rules))?.find(id);
        return plugin && new Reader(plugin, game, currentPlayer(game));
      };
      return {
        name,
        description,
        state:
          state &&
          ((game) => {
            const view = read(game);
            return view && state(view);
          }),
        step:
          step &&
          (({ action, events, ...states }) => {
            const [before, after] = [read(states.before), read(states.after)];
            return before && after && step({ before, action, events, after });
          }),
      };
    }),
  );
}
