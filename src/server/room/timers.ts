import type { Action } from "../../engine/actions.js";
import { waitingFor } from "../../engine/seats.js";
import type { GameState, Seat } from "../../engine/state.js";
import type { Deadline } from "./clock.js";
import type { Entry } from "./entries.js";
import { answersOfTheSilent, botsMove, STAND_IN, standInsMove } from "./moves.js";
import type { Scene } from "./scene.js";

/** After so many of a person's moves running, the bot keeps the seat. */
const MOST_MISSES = 3;

const standsStill = ({ state, limits }: Scene) => !state.isUnderWay || state.length >= limits.actions;

export function deadlineOf(scene: Scene): Deadline | undefined {
  return standsStill(scene) ? undefined : scene.state.clock.deadline(scene.presence.since);
}

/** When the game next changes by itself. */
export function nextChangeAt(scene: Scene): number {
  if (standsStill(scene)) return Infinity;
  if (deserter(scene) >= 0) return scene.now;
  return Math.min(
    scene.state.clock.botMovesAt(scene.presence.since, scene.botDelay),
    deadlineOf(scene)?.endsAt ?? Infinity,
  );
}

/** What is due to happen by itself, if anything: a seat goes to a bot, a countdown ends, or a bot moves. */
export function dueEntry(scene: Scene): Entry | undefined {
  const { match } = scene.state;
  if (!match || nextChangeAt(scene) > scene.now) return undefined;
  const seat = deserter(scene);
  if (seat >= 0) return { type: "handOver", seat, bot: STAND_IN };
  const actions = dueMove(scene, match.state);
  return actions.length > 0 ? { type: "move", actions } : undefined;
}

function dueMove(scene: Scene, position: GameState): Action[] {
  const { game, roster, isBot, botToMove } = scene.state;
  const deadline = deadlineOf(scene);
  const isPerson = (seat: Seat) => !isBot(seat);
  const silent = waitingFor(position).find(isPerson);
  if (deadline && deadline.endsAt <= scene.now && silent !== undefined) {
    return deadline.kind === "turn"
      ? standInsMove(game, position, silent)
      : answersOfTheSilent(game, position, isPerson);
  }
  return botToMove === null ? [] : botsMove(game, position, botToMove, roster.chairs[botToMove]?.bot ?? STAND_IN);
}

/** The seat of somebody who has missed too many moves, or -1. */
function deserter({ state }: Scene): number {
  return state.roster.chairs.findIndex(({ member, bot }) => !bot && member && member.missed >= MOST_MISSES);
}
