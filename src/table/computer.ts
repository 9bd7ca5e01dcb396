import { type AsyncBot, type Bot, type BotName, bots } from "../bots/index.js";
import type { PlayerAction } from "../engine/actions.js";
import { isPlayerAction } from "../engine/core/dispatch.js";
import type { GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import { InputError } from "../rules/input-error.js";
import { describeError } from "../text/describe.js";
import type { Occupant } from "./snapshot.js";

/** Who is to play a seat: a bot by its name, a bot of your own, or `null` for a person. */
export type Seating = BotName | Bot | null;

/** A `Seating`, or a bot that may answer with a promise. */
export type AnySeating = BotName | AsyncBot | null;

export function isBotName(name: unknown): name is BotName {
  return typeof name === "string" && Object.hasOwn(bots, name);
}

export function checkSeating(seating: unknown, seat: Seat, seats: number): AnySeating {
  const refuse = (message: string) => new InputError("seating", [{ path: `bots[${seat}]`, message }]);
  if (!Number.isInteger(seat) || seat < 0 || seat >= seats) throw refuse(`the game has seats 0 to ${seats - 1}`);
  if (seating === null || seating === undefined) return null;
  if (isBotName(seating) || typeof seating === "function") return seating as AnySeating;
  throw refuse(`must be ${Object.keys(bots).join(", ")}, a function, or null for a person`);
}

export function occupantOf(seating: AnySeating): Occupant {
  return typeof seating === "function" ? "custom" : seating;
}

/** The words of whatever was thrown. */
export function messageOf(error: unknown): string {
  try {
    return error instanceof Error ? error.message : String(error);
  } catch {
    return "something that cannot be printed";
  }
}

/** A bot's answer if it is a legal move for its seat, or else what is wrong with it. */
export function checkMove(action: unknown, game: MonopolyGame, view: GameView, seat: Seat): PlayerAction | string {
  if (!isPlayerAction(action)) return "The bot did not return a player's action.";
  if (action.player !== seat) return `The bot moved for seat ${action.player}.`;
  const refusal = game.checkAction(view, action);
  return refusal
    ? `The bot's ${action.type} was refused: ${describeError(refusal, view, { plugins: game.plugins })}`
    : action;
}
