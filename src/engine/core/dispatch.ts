import { isRecord } from "../../kit/json.js";
import type { Action, PlayerAction } from "../actions.js";
import type { Hooks } from "../hooks.js";
import type { Check } from "../refusals.js";
import { waitingFor } from "../seats.js";
import type { Seat, Situation } from "../state.js";
import { roll } from "../turn/dice.js";
import { endTurn } from "../turn/turn.js";
import { type FieldTest, isWhole } from "./action-rule.js";
import { playOn } from "./agenda.js";
import { checkSeat } from "./checks.js";
import type { Draft } from "./draft.js";
import { missing } from "./lookup.js";
import { PLAYER_RULES, REFEREE_RULES } from "./rulebook.js";

/** An action's rule without its type, and with one shape for all, which keeps the dispatch quick. */
interface Entry {
  readonly type: string;
  readonly byPlayer: boolean;
  readonly fields: readonly { readonly name: string; readonly test: FieldTest }[];
  readonly check: (game: Situation, action: Action, hooks?: Hooks) => Check;
  readonly apply: (draft: Draft, action: Action) => void;
  readonly candidates: ((game: Situation, player: Seat, hooks?: Hooks) => readonly PlayerAction[]) | undefined;
}

function entriesOf(rules: object, byPlayer: boolean): Entry[] {
  type Rule = Pick<Entry, "check" | "apply" | "candidates"> & { readonly fields: Record<string, FieldTest> };
  return Object.entries(rules as Record<string, Rule>).map(([type, { fields, check, apply, candidates }]) => ({
    type,
    byPlayer,
    fields: Object.entries(fields).map(([name, test]) => ({ name, test })),
    check,
    apply,
    candidates,
  }));
}

const PLAYER_ENTRIES = entriesOf(PLAYER_RULES, true);
const ENTRIES = new Map<unknown, Entry>(
  [...PLAYER_ENTRIES, ...entriesOf(REFEREE_RULES, false)].map((entry) => [entry.type, entry]),
);

const ROLL = ENTRIES.get("roll");
const END_TURN = ENTRIES.get("endTurn");

/** The rule for a well-formed action; for anything else, the name of the field at fault. */
function entryFor(action: unknown): Entry | string {
  try {
    if (!isRecord(action)) return "type";
    const entry = entryOfType(action.type);
    if (!entry) return "type";
    if (entry.byPlayer && !isWhole(action.player)) return "player";
    for (const { name, test } of entry.fields) if (!test(action[name])) return name;
    for (const key in action) {
      const known = key === "type" || (key === "player" ? entry.byPlayer : hasField(entry, key));
      if (!known && action[key] !== undefined) return key;
    }
    return entry;
  } catch {
    // A getter or a proxy threw.
    return "type";
  }
}

function hasField({ fields }: Entry, key: string): boolean {
  for (const { name } of fields) if (name === key) return true;
  return false;
}

function checkWith(entry: Entry, game: Situation, action: Action, hooks: Hooks | undefined): Check {
  if (!entry.byPlayer) return entry.check(game, action, hooks);
  const move = action as PlayerAction;
  if (game.phase.type === "over") return { code: "gameIsOver" };
  return checkSeat(game, move.player) ?? entry.check(game, move, hooks) ?? hooks?.forbid(game, move);
}

/** Whether something is a well-formed action by a player, legal or not. */
export function isPlayerAction(value: unknown): value is PlayerAction {
  const entry = entryFor(value);
  return typeof entry !== "string" && entry.byPlayer;
}

export function refusalOf(game: Situation, action: Action, hooks: Hooks | undefined): Check {
  const entry = entryFor(action);
  return typeof entry === "string" ? { code: "malformedAction", field: entry } : checkWith(entry, game, action, hooks);
}

/** Plays an action on a draft, up to the next decision. A refusal leaves the draft as it was. */
export function play(draft: Draft, action: Action): Check {
  const entry = entryFor(action);
  if (typeof entry === "string") return { code: "malformedAction", field: entry };
  const refusal = checkWith(entry, draft.state, action, draft.hooks);
  if (refusal) return refusal;
  entry.apply(draft, action);
  playOn(draft);
  return undefined;
}

/** `refusalOf` for a move that the compiler has vouched for, and so needs no check of its shape. */
export function refusalOfMove(game: Situation, move: PlayerAction, hooks: Hooks | undefined): Check {
  // Most moves are one of these two, and V8 inlines a rule only where it is called by name.
  const { type } = move;
  const isLegal = type === "roll" ? !roll.check(game, move) : type === "endTurn" && !endTurn.check(game, move);
  return isLegal ? hooks?.forbid(game, move) : checkWith(entryOf(move), game, move, hooks);
}

/** The second half of `play`, for a move that has just passed its check on this very draft. */
export function playChecked(draft: Draft, move: PlayerAction): void {
  const { type } = move;
  if (type === "roll") roll.apply(draft, move);
  else if (type === "endTurn") endTurn.apply(draft, move);
  else entryOf(move).apply(draft, move);
  playOn(draft);
}

function entryOf({ type }: PlayerAction): Entry {
  return entryOfType(type) ?? missing("such action");
}

function entryOfType(type: unknown): Entry | undefined {
  // Most moves are one of these two, and comparing is quicker than the map.
  return type === "roll" ? ROLL : type === "endTurn" ? END_TURN : ENTRIES.get(type);
}

export function actionsOf(game: Situation, player: Seat | undefined, hooks: Hooks | undefined): PlayerAction[] {
  const actions: PlayerAction[] = [];
  for (const seat of player === undefined ? waitingFor(game) : [player]) {
    if (checkSeat(game, seat)) continue;
    for (const entry of PLAYER_ENTRIES) {
      for (const action of entry.candidates?.(game, seat, hooks) ?? [
        { type: entry.type, player: seat } as PlayerAction,
      ]) {
        if (!checkWith(entry, game, action, hooks)) actions.push(action);
      }
    }
  }
  return actions;
}
