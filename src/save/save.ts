import * as z from "zod/mini";
import { lackOfPlugins } from "../engine/plugins/lack.js";
import { upToDate, usableHooks } from "../engine/plugins/naming.js";
import type { PluginHooks } from "../engine/plugins/plugin-hooks.js";
import { PLAYER_COUNT } from "../engine/setup.js";
import type { GameState } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import type { Json } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
import { parseJson } from "../rules/json-text.js";
import type { Rules } from "../rules/rules.js";
import { seal, unseal, within } from "./envelope.js";
import { fields, list, parse } from "./schema.js";
import { stateProblems } from "./state-checks.js";
import { stateSchema } from "./state-shape.js";
import { restoreStates } from "./stored-plugins.js";
import { restoreRules } from "./stored-rules.js";

/**
 * A game as versioned JSON text, which every later release opens. It holds the whole rules, and the secrets too: the
 * order of the decks and the throws to come.
 *
 * @throws {@link InputError} if given a view, from which no game could be loaded.
 */
export function saveGame(state: GameState): string {
  if (!(state as Partial<GameState>).secrets) {
    throw new InputError("state", [{ path: "secrets", message: "is missing; save the whole state, not a view" }]);
  }
  return seal("save", { state });
}

/**
 * The state in a save, checked for its shape and then for its sense, so that it is safe to play on. A variant's `Memo`
 * is taken on trust.
 *
 * @param game The game to play it with. Needed if the save's rules name plug-ins, whose states it brings up to date.
 * @throws {@link InputError} with the cause, if the text is damaged, is a newer release's, or needs a plug-in that is missing or older.
 */
export function loadGame<Memo extends Json = Json>(text: string, game?: MonopolyGame<Memo>): GameState<Memo> {
  return readSave(unseal("save", parseJson(text, "save")), () => game) as GameState<Memo>;
}

/** Finds the game that is to play some stored rules. */
export type GameFinder = (rules: Rules) => Pick<MonopolyGame, "plugins"> | undefined;

/** `loadGame` for what a save of the present version holds. */
export function readSave(contents: Readonly<Record<string, unknown>>, findGame: GameFinder): GameState {
  const outline = z.looseObject({ players: list(z.unknown(), PLAYER_COUNT.least, PLAYER_COUNT.most) });
  parse(fields({ state: outline }), contents, "save");
  // zod's copies are dropped: the objects from `JSON.parse` are laid out like the engine's own, and as quick.
  const stored = contents.state as GameState;

  const storedRules = within("save", "state.rules", () => restoreRules(stored.rules));
  const { rules, hooks } = within("save", "state.rules", () => playedBy(storedRules, findGame));
  return within("save", "state", () => {
    parse(stateSchema(stored.players.length, rules.board.length, hooks !== undefined), stored, "state");
    const { players, deeds, bank, turn, phase, agenda, memo, secrets } = stored;
    const plugins = hooks && restoreStates(stored.plugins, storedRules, hooks);
    const state = { rules, players, deeds, bank, turn, phase, agenda, memo, secrets, ...(plugins && { plugins }) };
    const problems = stateProblems(state, hooks);
    if (problems.length > 0) throw new InputError("state", problems);
    return state;
  });
}

/** Stored rules as the game's plug-ins would name them now, and those plug-ins' hooks. */
export function playedBy(stored: Rules, findGame: GameFinder): { rules: Rules; hooks?: PluginHooks } {
  const { problems } = lackOfPlugins(stored);
  if (problems.length === 0) return { rules: stored };
  const game = findGame(stored);
  if (!game?.plugins) throw new InputError("rules", problems);
  const rules = upToDate(stored, stored.plugins ?? [], game.plugins);
  return { rules, hooks: usableHooks(game, rules) };
}
