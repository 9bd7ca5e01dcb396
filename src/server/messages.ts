import * as z from "zod/mini";
import type { BotName } from "../bots/index.js";
import { PLAYER_COUNT } from "../engine/setup.js";
import type { MonopolyGame } from "../engine/variant.js";
import { DEEPEST_JSON, isRecord, nestsDeeperThan } from "../kit/json.js";
import { printable } from "../kit/printable.js";
import type { RulesSource } from "../rules/define.js";
import { InputError } from "../rules/input-error.js";
import type { Rules } from "../rules/rules.js";
import { fields, list, parse, whole } from "../save/schema.js";
import { isBotName } from "../table/computer.js";
import { rulesOf } from "../variants/editions/index.js";
import { gameAndRules } from "../variants/offer.js";
import { RoomError, type RoomErrorCode } from "../wire/errors.js";
import { LONGEST_NAME, PROTOCOL_VERSION, TOO_DEEP } from "../wire/protocol.js";
import { isNameForBots, type Newcomer } from "../wire/seats.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";

const LONGEST_COUNTDOWN = 3600;
/** An error quotes what was sent, which may be long. */
const LONGEST_REASON = 1000;
/** Unicode composes at most so many characters into one. */
const MOST_COMPOSED = 4;

export const botOrNull = z.custom<BotName | null>(
  (name) => name === null || isBotName(name),
  'must be "easy", "normal", "hard" or null',
);
export const seatNumber = whole(0, PLAYER_COUNT.most - 1);
export const counter = whole(0, 2 ** 48);
const seatPlan = list(botOrNull, PLAYER_COUNT.least, PLAYER_COUNT.most);
const seconds = whole(1, LONGEST_COUNTDOWN);
export const plainSettings = {
  seats: seatPlan,
  auctionSeconds: seconds,
  offerSeconds: seconds,
  turnSeconds: z.optional(seconds),
};

const checkedLater = z.optional(z.unknown());
const greeting = { version: z.literal(PROTOCOL_VERSION) };
const newcomer = { name: z.string(), token: z.optional(z.string()) };
const plan = {
  rules: checkedLater,
  seats: checkedLater,
  auctionSeconds: checkedLater,
  offerSeconds: checkedLater,
  turnSeconds: checkedLater,
};
const id = whole(1, 2 ** 48);

const messageSchema = z.discriminatedUnion("type", [
  fields({ type: z.literal("create"), ...greeting, ...newcomer, ...plan }),
  fields({ type: z.literal("join"), ...greeting, code: z.string(), ...newcomer }),
  fields({ type: z.literal("resume"), ...greeting, code: z.string(), key: z.string() }),
  fields({ type: z.literal("watch"), ...greeting, code: z.string() }),
  fields({ type: z.literal("act"), id, action: z.unknown(), revision: z.optional(counter) }),
  fields({ type: z.literal("handOver"), id, seat: seatNumber, bot: botOrNull }),
  fields({ type: z.literal("remove"), id, seat: seatNumber, name: z.string() }),
  fields({ type: z.literal("start"), id }),
  fields({ type: z.literal("rematch"), id }),
  fields({ type: z.literal("leave"), id }),
  fields({ type: z.literal("record"), id }),
]);

type Message = z.output<typeof messageSchema>;
export type RequestMessage = Extract<Message, { id: number }>;
export type GreetingMessage = Exclude<Message, RequestMessage>;

/** What is settled when a room is made. */
export interface Settings {
  readonly rules: Rules;
  readonly seats: readonly (BotName | null)[];
  readonly auctionSeconds: number;
  readonly offerSeconds: number;
  readonly turnSeconds?: number;
}

/** The id to answer to, even where the rest of a message is nonsense. */
export function idIn(data: unknown): number | undefined {
  return isRecord(data) && typeof data.id === "number" ? data.id : undefined;
}

export function readMessage(data: unknown): Message {
  if (!isRecord(data)) throw new RoomError("malformedMessage", "A message must be a JSON object, sent as text.");
  if (typeof data.version === "number" && data.version !== PROTOCOL_VERSION) throw new RoomError("unsupportedVersion");
  if (nestsDeeperThan(data, DEEPEST_JSON)) throw new RoomError("malformedMessage", TOO_DEEP);
  return refusingAs("malformedMessage", () => parse(messageSchema, data, "message"));
}

export function readSettings(
  message: Extract<Message, { type: "create" }>,
  { messageBytes }: Limits,
  offered: MonopolyGame | undefined,
): Settings {
  return refusingAs("invalidRoom", () => {
    const {
      rules = offered?.rules ?? "official",
      seats,
      auctionSeconds = 15,
      offerSeconds = 60,
      turnSeconds,
    } = message;
    const settings = parse(fields(plainSettings), { seats, auctionSeconds, offerSeconds, turnSeconds }, "room");
    const refuse = (path: string, message: string) => new InputError("room", [{ path, message }]);
    if (!settings.seats.includes(null)) throw refuse("seats", "must have a null, for the host");
    const inFull = gameAndRules(rulesOf(rules as RulesSource), offered).rules;
    const { maxPlayers = PLAYER_COUNT.most } = inFull;
    if (settings.seats.length > maxPlayers) throw refuse("seats", `must be at most ${maxPlayers} under these rules`);
    // One short change can apply to every place, and the rules go in full to the journal and to all who enter.
    const most = 2 * Math.max(messageBytes, DEFAULT_LIMITS.messageBytes);
    if (Buffer.byteLength(JSON.stringify(inFull)) > most) {
      throw refuse("rules", `must take at most ${most} bytes when written in full`);
    }
    return { ...settings, rules: inFull };
  });
}

export function readNewcomer({ name, token }: Newcomer): Newcomer {
  if (isNameForBots(plainText(name))) {
    throw new RoomError("nameTaken", 'Names such as "Bot 3" are kept for computer players. Choose another name.');
  }
  return { name: plainText(name), ...(token !== undefined && { token: plainText(token) }) };
}

function plainText(given: string): string {
  const trimmed = given.trim().replace(/\s+/g, " ");
  // Normalizing a run of accents takes the square of its length.
  if (trimmed.length > MOST_COMPOSED * LONGEST_NAME) throw new RoomError("invalidName");
  const text = trimmed.normalize();
  const isVisible = /[^\p{Default_Ignorable_Code_Point} ]/u.test(text);
  if (!isVisible || text.length > LONGEST_NAME || printable(text) !== text) throw new RoomError("invalidName");
  return text;
}

function refusingAs<Value>(code: RoomErrorCode, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new RoomError(code, error.message.slice(0, LONGEST_REASON)) : error;
  }
}
