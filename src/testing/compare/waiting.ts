import { playerAt } from "../../engine/core/lookup.js";
import type { GameEvent } from "../../engine/events.js";
import { currentPlayer } from "../../engine/seats.js";
import type { GameState, Throw } from "../../engine/state.js";
import type { Judge, Ruling } from "../fair/judge.js";
import { rollCall } from "../generate/play.js";
import { type Goal, isLanding } from "./plan.js";

export const LAP = 40;
export const [SHORTEST, LONGEST] = [2, 12];
/** The tidiest first: ten places lead from corner to corner. */
const SUMS = [10, 11, 9, 8, 7, 6, 5, 4, 3, 12, 2];
/** What a lost round costs, beside the harms below. */
const DELAY = 4;

export const distance = (from: number, to: number) => (to - from + 2 * LAP) % LAP;

/** Dice for a sum: doubles if they are asked for and can be had, or cannot be helped. */
export function diceFor(sum: number, doubles: boolean): Throw {
  const low = doubles || sum === SHORTEST || sum === LONGEST ? Math.floor(sum / 2) : Math.floor((sum - 1) / 2);
  return [low, sum - low];
}

/** The fewest throws, from this many up, that can add up to a distance and any number of laps. */
function throwsFor(gap: number, least: number): number {
  let throws = least;
  while (gap + LAP * Math.max(0, Math.ceil((SHORTEST * throws - gap) / LAP)) > LONGEST * throws) throws++;
  return throws;
}

/** Where the current player must land next, and how many throws after this one they have for it, at the earliest. */
function nextLanding(state: GameState, goals: readonly Goal[]): { to: number; throws: number } | undefined {
  const seat = currentPlayer(state);
  const order = [...state.players.slice(seat), ...state.players.slice(0, seat)].filter(({ out }) => !out);
  const round = order.length;
  const tokens = order.map(({ name, position }, turn) => ({ name, position, turn: turn === 0 ? 0 : turn - round }));
  let now = 1;
  for (const goal of goals) {
    const token = tokens.find(({ name }) => name === goal.player);
    if (!token) continue;
    let throws = Math.max(1, Math.ceil((now - token.turn) / round));
    if (!isLanding(goal)) {
      now = token.turn + throws * round;
      continue;
    }
    if (token === tokens[0]) return goal.to === undefined ? undefined : { to: goal.to, throws };
    if (goal.to !== undefined) throws = throwsFor(distance(token.position, goal.to), throws);
    token.turn += throws * round;
    token.position = goal.ends ?? goal.to ?? token.position;
    now = token.turn + 1;
  }
  return undefined;
}

function harmOf(event: GameEvent, goals: readonly Goal[]): number {
  switch (event.type) {
    case "paid":
      return event.reason === "salary" ? 0.5 : event.reason === "purchase" ? 3 : 5;
    case "deedMoved":
      return goals.some((goal) => isLanding(goal) && goal.to === event.place) ? 50 : 0;
    case "cardDrawn":
      return 6;
    case "jailed":
    case "debtOpened":
    case "playerOut":
      return 50;
    default:
      return 0;
  }
}

/** A fair throw that changes as little as it can, and brings the player within reach of their next landing in time. */
export function waitingThrow(judge: Judge, state: GameState, goals: readonly Goal[]): Ruling | undefined {
  const { position, inJail } = playerAt(state, currentPlayer(state));
  const landing = nextLanding(state, goals);
  const throws = SUMS.map((sum) => {
    const dice = diceFor(sum, inJail && landing !== undefined);
    const reached = inJail && dice[0] !== dice[1] ? position - LONGEST : position + sum;
    const late = landing ? throwsFor(distance(reached, landing.to), landing.throws) - landing.throws : 0;
    return { dice, delay: late * DELAY };
  });
  let best: { ruling: Ruling; cost: number } | undefined;
  for (const { dice, delay } of throws.sort((one, other) => one.delay - other.delay)) {
    if (best && best.cost <= delay) break;
    const ruling = judge.rule(rollCall(dice));
    if ((ruling.objection ?? ruling.error) !== undefined) continue;
    const cost = ruling.events.reduce((sum, event) => sum + harmOf(event, goals), delay);
    if (!best || cost < best.cost) best = { ruling, cost };
  }
  return best?.ruling;
}
