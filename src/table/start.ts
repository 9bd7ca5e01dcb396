import type { Setup } from "../engine/setup.js";
import type { GameState } from "../engine/state.js";
import type { GameSource } from "../engine/variant.js";
import { firstDifference, isRecord } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
import { unseal } from "../save/envelope.js";
import { type GameRecord, replay } from "../save/record.js";
import { readSave, saveGame } from "../save/save.js";
import { rulesOf } from "../variants/editions/index.js";
import { gameFor, gameForState } from "../variants/game-for.js";
import type { Progress } from "./timeline.js";

/** Where a table begins, checked, and with its rules written out, so that its record needs no preset. */
export function progressOf(start: Setup | GameState | GameRecord, source: GameSource | undefined): Progress {
  const refuse = (path: string, message: string) => new InputError("set-up", [{ path, message }]);
  const isObject: boolean = isRecord(start);
  if (!isObject) throw refuse("", "must be an object");
  if ("phase" in start) {
    const state = readSave(unseal("save", JSON.parse(saveGame(start))), (rules) => gameForState(rules, source));
    return { state, setup: undefined, actions: [], newDice: undefined };
  }

  const { setup, actions } = "setup" in start ? start : { setup: start, actions: [] };
  const named = ({ ...setup } as Partial<Setup>).rules;
  const given = named === undefined ? undefined : rulesOf(named);
  const game = given ? gameForState(given, source) : gameFor(source);
  const { rules } = game.createGame(given ? { ...setup, rules: given } : setup);
  // A variant's code holds under any rules, but of two plain rule sets one would be dropped unseen.
  if (setup === start && source !== undefined && source !== game && firstDifference(rules, gameFor(source).rules)) {
    throw refuse("rules", "differ from those of the game option; give only one of the two");
  }
  const record = { setup: { ...setup, rules }, actions };
  return { ...record, state: replay(record, game), newDice: undefined };
}
