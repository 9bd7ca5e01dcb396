import { placeAt, playerAt } from "../../engine/core/lookup.js";
import type { GameEvent } from "../../engine/events.js";
import type { GameState, Payment } from "../../engine/state.js";
import { sameText } from "../../script/values.js";
import type { Ruling } from "../fair/judge.js";
import { isQuery } from "../fair/memory.js";
import type { Reply } from "./program.js";

/** How a program and ours differ over one command. */
export interface Difference {
  /** `wording`: both refuse it. `refused` and `accepted` say what the student's program alone did. */
  readonly kind: "answer" | "wording" | "refused" | "accepted" | "missing" | "stopped";
  readonly command: string;
  /** Our facade's, if it refuses the command. */
  readonly error: string | undefined;
  /** What happened in the move that led to it, such as `salary` or `chance 7`. */
  readonly causes: readonly string[];
}

/** Queries whose answers do not follow from the last move. */
const FIXED = /^(getPlace(Name|Group|Price)|getPlayerToken|getCurrent\w+Description)$/;
/** Queries that a program may answer wrongly while it plays on rightly. */
const LISTINGS = /^(getPlayerDeeds|getCommands|getPropertyRent|getBank\w+|getCurrent\w+Number)$/;
const CORNERS = ["go", "jail", "freeParking", "goToJail"];

/** A payment is told broadly and narrowly, since a fault may lie in every rent or in the railroads' alone. */
function causesOfPayment({ reason, place, from, to }: Payment, state: GameState): string[] {
  const causes = [reason, ...(typeof from === "number" && playerAt(state, from).cash === 0 ? ["last dollar"] : [])];
  if (place === null || (reason !== "rent" && reason !== "tax")) return causes;
  const toPrisoner = typeof to === "number" && playerAt(state, to).inJail;
  const { kind, name } = placeAt(state, place);
  return [...causes, reason === "tax" ? name : kind, ...(toPrisoner ? ["to a prisoner"] : [])];
}

function causeOf(event: GameEvent, state: GameState): string | string[] | false {
  switch (event.type) {
    case "paid":
      return causesOfPayment(event, state);
    case "moved":
      return CORNERS.includes(placeAt(state, event.to).kind) && `at ${event.to}`;
    case "rolled":
      return state.rules.doublesThrowAgain && event.dice[0] === event.dice[1] && "doubles";
    case "cardDrawn":
      return `${event.deck} ${event.card}`;
    case "jailed":
    case "released":
      return `${event.type} ${event.reason}`;
    case "stayedInJail":
    case "debtOpened":
    case "playerOut":
      return event.type;
    default:
      return false;
  }
}

export function causesOf({ events, next: { game } }: Ruling): string[] {
  return game ? [...new Set(events.flatMap((event) => causeOf(event, game.state) || []))] : [];
}

export const changesGame = ({ call, error }: Ruling) => error === undefined && !isQuery(call.command);

function kindOf({ answer, error }: Ruling, { type, text }: Reply): Difference["kind"] | undefined {
  if (type === "missing" || type === "stopped") return type;
  if (type === "error") return error === undefined ? "refused" : sameText(text, error) ? undefined : "wording";
  if (error !== undefined) return "accepted";
  return answer === undefined || sameText(text, answer) ? undefined : "answer";
}

/** @param lastMove The last command before this one that changed the game. */
export function differenceOf(ruling: Ruling, reply: Reply, lastMove: Ruling | undefined): Difference | undefined {
  const kind = kindOf(ruling, reply);
  if (!kind) return undefined;
  const { call, error } = ruling;
  const move = changesGame(ruling) ? ruling : lastMove;
  const hasCause = move && error === undefined && kind !== "missing" && !FIXED.test(call.command);
  return {
    kind,
    command: call.command,
    error: kind === "missing" ? undefined : error,
    causes: hasCause ? causesOf(move) : [],
  };
}

/** Whether the two programs may still be playing the same game after it. */
export function isHarmless({ kind, command, error }: Difference): boolean {
  if (kind === "stopped") return false;
  if (kind === "wording") return true;
  if (!isQuery(command)) return false;
  return kind === "missing" || error !== undefined || FIXED.test(command) || LISTINGS.test(command);
}

/** Whether two differences show at the same command in the same way. */
export function showsAlike(one: Difference, other: Difference): boolean {
  return one.kind === other.kind && one.command === other.command && one.error === other.error;
}

/** Whether a difference is likely to be a known fault again: it shows alike, and all that led to that one happened. */
export function isCaseOf(difference: Difference, known: Difference): boolean {
  return showsAlike(difference, known) && known.causes.every((cause) => difference.causes.includes(cause));
}

/** Whether a command is likely to run into a known fault. */
export function runsInto(ruling: Ruling, { kind, command, error, causes }: Difference): boolean {
  const isSame = ruling.call.command === command;
  if (kind === "missing") return isSame;
  // To avoid every plain move would leave no game.
  if (causes.length === 0) return isSame && ruling.error === error && (kind === "stopped" || error !== undefined);
  const happened = causesOf(ruling);
  return causes.every((cause) => happened.includes(cause));
}
