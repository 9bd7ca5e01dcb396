import * as z from "zod/mini";
import { PLAYER_COUNT } from "../engine/setup.js";
import type { GameState } from "../engine/state.js";
import type { Json } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
import { parseJson } from "../rules/json-text.js";
import { seal, unseal, within } from "./envelope.js";
import { fields, list, parse } from "./schema.js";
import { stateProblems } from "./state-checks.js";
import { stateSchema } from "./state-shape.js";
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
 * @throws {@link InputError} with the cause, if the text is damaged, or is a newer release's.
 */
export function loadGame<Memo extends Json = Json>(text: string): GameState<Memo> {
  return readSave(unseal("save", parseJson(text, "save"))) as GameState<Memo>;
}

/** `loadGame` for what a save of the present version holds. */
export function readSave(contents: Readonly<Record<string, unknown>>): GameState {
  const outline = z.looseObject({ players: list(z.unknown(), PLAYER_COUNT.least, PLAYER_COUNT.most) });
  parse(fields({ state: outline }), contents, "save");
  // zod's copies are dropped: the objects from `JSON.parse` are laid out like the engine's own, and as quick.
  const stored = contents.state as GameState;

  const rules = within("save", "state.rules", () => restoreRules(stored.rules));
  return within("save", "state", () => {
    parse(stateSchema(stored.players.length, rules.board.length), stored, "state");
    const { players, deeds, bank, turn, phase, agenda, memo, secrets } = stored;
    const state = { rules, players, deeds, bank, turn, phase, agenda, memo, secrets };
    const problems = stateProblems(state);
    if (problems.length > 0) throw new InputError("state", problems);
    return state;
  });
}
