import { Draft } from "../core/draft.js";
import { layOut, type SoundSetup } from "../setup.js";
import { usableHooks, type Plugins, withPlugins } from "./naming.js";

/** The start of a game with these plug-ins, once they have reacted to that and to its first turn. */
export function startWith(plugins: Plugins, setup: SoundSetup): Draft {
  const rules = withPlugins(setup.rules, plugins);
  const states = plugins.flatMap(({ id, state }) =>
    state === undefined ? [] : [[id, structuredClone(state)] as const],
  );
  const start = layOut({ ...setup, rules });
  const hooks = usableHooks({ plugins }, rules);
  const draft = new Draft(states.length > 0 ? { ...start, plugins: Object.fromEntries(states) } : start, hooks);
  // A variant's `remember` has never been told of the first turn.
  const happenings = [{ type: "gameStarted" }, { type: "turnStarted", player: start.turn.player, round: 1 }] as const;
  const reactions = happenings.flatMap((happening) => hooks?.reactionsTo(draft.state, happening) ?? []);
  if (reactions.length > 0) {
    draft.reactions = reactions;
    hooks?.playOn(draft);
  }
  return draft;
}
