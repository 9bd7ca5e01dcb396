import { type Bot, type BotName, bots } from "../bots/index.js";
import type { PlayerAction } from "../engine/actions.js";
import { isPlayerAction } from "../engine/core/dispatch.js";
import type { GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import type { Chance } from "../kit/chance.js";
import { InputError } from "../rules/input-error.js";
import { describeError } from "../text/describe.js";
import type { Occupant } from "./snapshot.js";

/** Who is to play a seat: a bot by its name, a bot of your own, or `null` for a person. */
export type Seating = BotName | Bot | null;

export function isBotName(name: unknown): name is BotName {
  return typeof name === "string" && Object.hasOwn(bots, name);
}

export function checkSeating(seating: unknown, seat: Seat, seats: number): Seating {
  const refuse = (message: string) => new InputError("seating", [{ path: `bots[${seat}]`, message }]);
  if (!Number.isInteger(seat) || seat < 0 || seat >= seats) throw refuse(`the game has seats 0 to ${seats - 1}`);
  if (seating === null || seating === undefined) return null;
  if (isBotName(seating) || typeof seating === "function") return seating as Seating;
  throw refuse(`must be ${Object.keys(bots).join(", ")}, a function, or null for a person`);
}

export function occupantOf(seating: Seating): Occupant {
  return typeof seating === "function" ? "custom" : seating;
}

/** A bot's move if it is a legal one for its seat, or else what is wrong with it. */
export function askBot(
  bot: BotName | Bot,
  game: MonopolyGame,
  view: GameView,
  seat: Seat,
  chance: Chance,
): PlayerAction | string {
  let action: unknown;
  try {
    action = (typeof bot === "string" ? bots[bot] : bot)(view, seat, chance, game);
  } catch (error) {
    return `The bot threw: ${error instanceof Error ? error.message : String(error)}`;
  }
  if (!isPlayerAction(action)) return "The bot did not return a player's action.";
  if (action.player !== seat) return `The bot moved for seat ${action.player}.`;
  const refusal = game.checkAction(view, action);
  return refusal
    ? `The bot's ${action.type} was refused: ${describeError(refusal, view, { plugins: game.plugins })}`
    : action;
}
