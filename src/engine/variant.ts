import type { Game, Invariant, Outcome } from "../kit/contract.js";
import { type AsJson, isRecord, type Json } from "../kit/json.js";
import { defineRules, type RulesSource } from "../rules/define.js";
import type { Rules } from "../rules/rules.js";
import type { Action, PlayerAction } from "./actions.js";
import { isWhole } from "./core/action-rule.js";
import { actionsOf, refusalOf } from "./core/dispatch.js";
import type { GameEvent } from "./events.js";
import type { Hooks } from "./hooks.js";
import { INVARIANTS } from "./invariants/index.js";
import { reduceWith } from "./reduce.js";
import type { Refusal } from "./refusals.js";
import { viewOf } from "./seats.js";
import { createGame, type Setup } from "./setup.js";
import type { GameState, GameView, Payment, Seat, Situation } from "./state.js";
import { checkVariant } from "./variant-shape.js";

/** The engine under one rule set, with or without code of its own. To wrap it, write `{ ...game, reduce }`. */
export interface MonopolyGame<Memo extends Json = Json> extends Game<Setup, GameState, Action, GameEvent, Refusal> {
  readonly createGame: (setup: Setup) => GameState<Memo>;
  readonly reduce: (state: GameState, action: Action) => Outcome<GameState<Memo>, GameEvent, Refusal>;
  /** What `createGame` uses when a set-up names no rules. */
  readonly rules: Rules;
  readonly legalActions: (game: Situation, player?: Seat) => readonly PlayerAction[];
  readonly checkAction: (game: Situation, action: Action) => Refusal | undefined;
}

/** A payment that falls due, as opposed to a price that a player chooses to pay. */
export interface Charge extends Payment {
  readonly reason: "salary" | "rent" | "tax" | "card" | "jackpot" | "mortgageFee";
}

/** Rules that data cannot say. The hooks must be pure; `memo` is `undefined` until `remember` has given one. */
export interface VariantDefinition<Memo = Json> {
  /** The rules of a game whose set-up names none; `course` if left out. */
  readonly rules?: RulesSource;
  /** The sum to pay instead, rounded to a whole number. Prices, the jail fine among them, stay as the rules say. */
  readonly amount?: (payment: Charge, view: GameView, memo: Memo | undefined) => number;
  /** Asked of each player action that the rules allow. `false`, or a sentence that says why, forbids it. */
  readonly allow?: (action: PlayerAction, view: GameView, memo: Memo | undefined) => boolean | string;
  /** Folds each event, as it happens, into JSON that is kept in the state. */
  readonly remember?: (memo: Memo | undefined, event: GameEvent) => Memo | undefined;
  /** Checked beside the engine's own. A state's `memo` is `null` until `remember` has given one. */
  readonly invariants?: readonly Invariant<GameState & { readonly memo: Memo | null }, Action, GameEvent>[];
}

/**
 * A game of its own from a rule set and up to three hooks. With no hooks, it is the plain engine under those rules.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function defineVariant<Memo extends Json | { readonly [Field in keyof Memo]: AsJson<Memo[Field]> } = Json>(
  definition: VariantDefinition<Memo> = {},
): MonopolyGame<Extract<AsJson<Memo>, Json> | null> {
  checkVariant(definition);
  return variantOf(definition as unknown as VariantDefinition) as MonopolyGame<never>;
}

function variantOf(definition: VariantDefinition): MonopolyGame {
  const rules = defineRules(definition.rules);
  const hooks = hooksOf(definition);
  return {
    rules,
    createGame: (setup) => createGame(isRecord(setup) ? { ...setup, rules: setup.rules ?? rules } : setup),
    reduce: (state, action) => reduceWith(hooks, state, action),
    checkAction: (game, action) => refusalOf(game, action, hooks),
    legalActions: (game, player) => actionsOf(game, player, hooks),
    invariants: [...INVARIANTS, ...(definition.invariants ?? [])],
  };
}

/** Wherever a game is asked for: one that is ready, or just its rules. */
export type GameSource = MonopolyGame | RulesSource;

export function gameOf(source?: GameSource): MonopolyGame {
  return isGame(source) ? source : variantOf({ rules: source });
}

export function isGame(source: GameSource | undefined): source is MonopolyGame {
  return isRecord(source) && "reduce" in source;
}

function hooksOf({ amount, allow, remember }: VariantDefinition): Hooks {
  const recall = (memo: Json) => memo ?? undefined;
  return {
    amount:
      amount && ((payment, game) => wholeSum(amount(payment as Charge, viewOf(game), recall(game.memo)), payment)),
    forbid:
      allow &&
      ((action, game) => {
        const verdict = allow(action, viewOf(game), recall(game.memo));
        if (verdict === false) return { code: "forbidden", reason: null };
        return typeof verdict === "string" ? { code: "forbidden", reason: verdict } : undefined;
      }),
    remember: remember && ((memo, event) => remember(recall(memo), event) ?? null),
  };
}

function wholeSum(amount: number, { reason }: Payment): number {
  if (typeof amount === "number" && amount >= 0 && isWhole(Math.round(amount))) return Math.round(amount);
  throw new TypeError(
    `A variant's amount hook gave ${amount} for a ${reason} payment; it must give a number, 0 or more, up to 10^12`,
  );
}
