import type { Json } from "../../kit/json.js";
import type { PlayerAction } from "../actions.js";
import { isWhole } from "../core/action-rule.js";
import { PLAYER_RULES } from "../core/rulebook.js";
import { EVENT_TYPES, type GameEvent } from "../events.js";
import type { GameView } from "../state.js";
import { type Charge, CHARGES, type Definition, NO_ID } from "./definition.js";
import type { PluginView } from "./game.js";

/** Rules that data cannot say. The hooks must be pure; `memo` is `undefined` until `remember` has given one. */
export interface VariantHooks<Memo = Json> {
  /** A name for the three hooks. The rules then name it, so that a game without them refuses its states and saves. */
  readonly id?: string;
  /** The sum to pay instead, rounded to a whole number. Prices, the jail fine among them, stay as the rules say. */
  readonly amount?: (payment: Charge, view: GameView, memo: Memo | undefined) => number;
  /** Asked of each player action that the rules allow. `false`, or a sentence that says why, forbids it. */
  readonly allow?: (action: PlayerAction, view: GameView, memo: Memo | undefined) => boolean | string;
  /** Folds each event, as it happens, into JSON that is kept in the state. */
  readonly remember?: (memo: Memo | undefined, event: GameEvent) => Memo | undefined;
}

/** The hooks as a plug-in. Nothing, if there are none and no id. */
export function pluginOfHooks({ id, amount, allow, remember }: VariantHooks): Definition[] {
  if (!id && !amount && !allow && !remember) return [];
  const forAll = <Subject>(names: readonly string[], hook: (game: PluginView, subject: Subject) => unknown) =>
    Object.fromEntries(names.map((name) => [name, hook]));
  const memoOf = ({ state }: PluginView) => state ?? undefined;
  return [
    {
      id: id ?? NO_ID,
      isHooks: true,
      guarded: false,
      amount:
        amount &&
        forAll(CHARGES, (game, payment: Charge) => checked(amount(payment, game.view, memoOf(game)), payment)),
      allow:
        allow &&
        forAll(Object.keys(PLAYER_RULES), (game, action: PlayerAction) => allow(action, game.view, memoOf(game))),
      remember: remember && forAll(EVENT_TYPES, (game, event: GameEvent) => remember(memoOf(game), event) ?? null),
    },
  ];
}

function checked(amount: number, { reason }: Charge): number {
  if (typeof amount === "number" && amount >= 0 && isWhole(Math.round(amount))) return amount;
  throw new TypeError(
    `A variant's amount hook gave ${amount} for a ${reason} payment; it must give a number, 0 or more, up to 10^12`,
  );
}
