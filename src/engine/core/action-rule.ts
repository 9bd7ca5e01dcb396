import { DECK_NAMES } from "../../rules/cards.js";
import type { Action, ActionOf } from "../actions.js";
import type { Hooks } from "../hooks.js";
import type { Check } from "../refusals.js";
import type { Seat, Situation } from "../state.js";
import type { Draft } from "./draft.js";

export type FieldTest = (value: unknown) => boolean;

/** What kind of action this is, for whoever treats a whole kind alike. */
export interface Traits {
  /** Its sum or terms are the player's to give, so `legalActions` lists only examples. */
  readonly needsInput?: true;
  /** It does not count as a way forward: anyone can always resign or haggle. */
  readonly makesNoProgress?: true;
  /** It answers whichever offer or auction is open, without naming it. */
  readonly answersDeal?: true;
  /** A way to say "I cannot". With nothing beside it but resigning, it is no decision. */
  readonly declines?: true;
  /** A referee's action that only arranges dice or cards, as luck might have. */
  readonly setsChance?: true;
}

/** All that the engine knows of one type of action. */
export interface ActionRule<Type extends Action["type"]> {
  readonly traits?: Traits;
  /** The shape of each field but `type` and `player`. */
  readonly fields: Readonly<Record<Exclude<keyof ActionOf<Type>, "type" | "player">, FieldTest>>;
  /** Given a well-formed action. A player's comes from someone still in a game that is not over. */
  check(game: Situation, action: ActionOf<Type>, hooks?: Hooks): Check;
  /** Given an action that passed the check. */
  apply(draft: Draft, action: ActionOf<Type>): void;
  /** What `legalActions` puts to the check. Left out where the type and the player say it all. */
  candidates?(game: Situation, player: Seat, hooks?: Hooks): readonly ActionOf<Type>[];
}

/** Bounded, so that sums of such numbers stay exact. */
export function isWhole(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(value as number) <= 1e12;
}

export const isCount: FieldTest = (value) => isWhole(value) && value >= 0;

export const isText: FieldTest = (value) => typeof value === "string";

export const isDeck = isOneOf(...DECK_NAMES);

export function isOneOf(...values: readonly unknown[]): FieldTest {
  return (value) => values.includes(value);
}

export function isOptional(test: FieldTest): FieldTest {
  return (value) => value === undefined || test(value);
}

const LONGEST_LIST = 100_000;

export function isListOf(test: FieldTest, longest = LONGEST_LIST): FieldTest {
  // `findIndex` visits the holes of a sparse array, which `every` would skip.
  return (value) => Array.isArray(value) && value.length <= longest && value.findIndex((item) => !test(item)) < 0;
}

export function isSetOf(test: FieldTest): FieldTest {
  const isList = isListOf(test);
  return (value) => isList(value) && new Set(value as unknown[]).size === (value as unknown[]).length;
}

export function isObjectOf(tests: Readonly<Record<string, FieldTest>>): FieldTest {
  return (value) =>
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    Object.keys(value).every((field) => Object.hasOwn(tests, field)) &&
    Object.entries(tests).every(([field, test]) => test((value as Record<string, unknown>)[field]));
}
