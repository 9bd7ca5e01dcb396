import type { BotName } from "../bots/index.js";
import type { Seat } from "../engine/state.js";
import type { EditionSource, RulesSource } from "../rules/define.js";

/** Somebody who wants a seat. */
export interface Newcomer {
  /** 1 to 40 characters, and unlike the others' in the room. */
  readonly name: string;
  /** What they move round the board, such as `"red"`. A spare one is given if it is left out. */
  readonly token?: string;
}

/** A room to be made, and its host, who takes the first of the people's seats. */
export interface RoomPlan extends Newcomer {
  /** `official` if left out. */
  readonly rules?: RulesSource | EditionSource;
  /** Two to eight, in order of play: a bot's name, or `null` for a person. */
  readonly seats: readonly (BotName | null)[];
  /** How long an auction waits after each bid: 15 if left out. */
  readonly auctionSeconds?: number;
  /** How long an offer stands: 60 if left out. */
  readonly offerSeconds?: number;
  /** How long any other decision may take before a bot makes it: for ever, if left out. */
  readonly turnSeconds?: number;
}

/** One seat of a room. */
export interface RoomSeat {
  /** `null` while the seat is open. */
  readonly name: string | null;
  /** `null` until the game starts, unless its player chose one. */
  readonly token: string | null;
  /** The bot that plays it, for good or for an absent person. */
  readonly bot: BotName | null;
  /** Whether a person holds its key. */
  readonly taken: boolean;
  /** Whether that person is connected. */
  readonly present: boolean;
  /** How many times running the turn clock has run out on them, if it has. At three, a bot keeps the seat. */
  readonly missed?: number;
}

/** Who is in a room. */
export interface Attendance {
  readonly seats: readonly RoomSeat[];
  readonly host: Seat;
  readonly spectators: number;
}

/** A room names its bots "Bot 3" and so on, and refuses such a name to a person as `nameTaken`. */
export function isNameForBots(name: string): boolean {
  return /^bot\s+\d$/i.test(name.trim());
}
