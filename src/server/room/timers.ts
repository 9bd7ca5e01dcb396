import type { Action } from "../../engine/actions.js";
import { waitingFor } from "../../engine/seats.js";
import type { GameState, Seat } from "../../engine/state.js";
import type { Deadline } from "./clock.js";
import type { Entry } from "./entries.js";
import { timeoutAnswers, botsMove, STAND_IN, standInsMove } from "./moves.js";
import type { Moment } from "./moment.js";

/** After so many of a person's moves running, the bot keeps the seat. */
const MOST_MISSES = 3;

const standsStill = ({ state, limits }: Moment) => !state.isUnderWay || state.length >= limits.actions;

export function deadlineOf(moment: Moment): Deadline | undefined {
  return standsStill(moment) ? undefined : moment.state.clock.deadline(moment.presence.since);
}

/** When the game next changes by itself. */
export function nextChangeAt(moment: Moment): number {
  if (standsStill(moment)) return Infinity;
  if (seatWithTooManyMisses(moment) >= 0) return moment.now;
  return Math.min(
    moment.state.clock.botMovesAt(moment.presence.since, moment.botDelay),
    deadlineOf(moment)?.endsAt ?? Infinity,
  );
}

/** What is due to happen by itself, if anything: a seat goes to a bot, a countdown ends, or a bot moves. */
export function dueEntry(moment: Moment): Entry | undefined {
  const { match } = moment.state;
  if (!match || nextChangeAt(moment) > moment.now) return undefined;
  const seat = seatWithTooManyMisses(moment);
  if (seat >= 0) return { type: "handOver", seat, bot: STAND_IN };
  const actions = dueMove(moment, match.state);
  return actions.length > 0 ? { type: "move", actions } : undefined;
}

function dueMove(moment: Moment, position: GameState): Action[] {
  const { game, roster, isBot, botToMove } = moment.state;
  const deadline = deadlineOf(moment);
  const isPerson = (seat: Seat) => !isBot(seat);
  const silent = waitingFor(position).find(isPerson);
  if (deadline && deadline.endsAt <= moment.now && silent !== undefined) {
    return deadline.kind === "turn" ? standInsMove(game, position, silent) : timeoutAnswers(game, position, isPerson);
  }
  return botToMove === null ? [] : botsMove(game, position, botToMove, roster.chairs[botToMove]?.bot ?? STAND_IN);
}

/** The seat of somebody who has missed too many moves, or -1. */
function seatWithTooManyMisses({ state }: Moment): number {
  return state.roster.chairs.findIndex(({ member, bot }) => !bot && member && member.missed >= MOST_MISSES);
}
