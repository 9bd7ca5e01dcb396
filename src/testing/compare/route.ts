import { playerAt } from "../../engine/core/lookup.js";
import { currentPlayer } from "../../engine/seats.js";
import type { GameState, Player, Throw } from "../../engine/state.js";
import { type Call, call } from "../../facade/writing/lines.js";
import type { Judge, Ruling } from "../fair/judge.js";
import { forceCall } from "../generate/mistakes.js";
import { createCall } from "../generate/opening.js";
import { rollCall } from "../generate/play.js";
import { type Goal, isLanding, type Landing, type Plan } from "./plan.js";
import { diceFor, distance, LONGEST, SHORTEST, waitingThrow } from "./waiting.js";

/** Enough for each of eight players to go round the board. */
const MOST_WAITING = 48;

/** The dice that make a landing from where the player stands, if any do. */
function diceTo({ to, dice }: Landing, { position, inJail }: Player): Throw | undefined {
  if (to === undefined) return dice;
  const gap = distance(position, to);
  if (dice && dice[0] + dice[1] === gap) return dice;
  if (gap < SHORTEST || gap > LONGEST || (inJail && gap % 2 === 1)) return undefined;
  return diceFor(gap, inJail || (dice !== undefined && dice[0] === dice[1]));
}

class Router {
  readonly script: Ruling[] = [];

  constructor(private judge: Judge) {}

  give(given: Call, isRefused = false): boolean {
    const ruling = this.judge.rule(given);
    return ruling.objection === undefined && (ruling.error !== undefined) === isRefused && this.add(ruling);
  }

  /** Passes the time until the first of these goals can be met, and meets it. */
  pursue(goal: Goal, goals: readonly Goal[]): void {
    for (let waited = 0; waited < MOST_WAITING; waited++) {
      const state = this.judge.game?.state;
      const current = state && playerAt(state, currentPlayer(state));
      const isDue = goal.player === undefined || goal.player === current?.name;
      if (!isLanding(goal) && isDue) return void this.give(goal.call, goal.isRefused);
      if (!current || !state.players.some(({ name, out }) => name === goal.player && !out)) return;
      if (state.phase.type === "debt") {
        if (this.give(call("avoid")) || this.give(call("giveUp"))) continue;
        return;
      }
      const dice = isDue && isLanding(goal) && diceTo(goal, current);
      if (dice) return this.land(goal, dice, state);
      if (!this.add(waitingThrow(this.judge, state, goals))) return;
    }
  }

  private land({ cards, buys }: Landing, dice: Throw, { secrets }: GameState): void {
    for (const { deck, card } of cards) {
      const isOnTop = this.judge.memory.decks[deck] !== "unknown" && secrets[deck][0] === card;
      if (!isOnTop) this.give(forceCall(deck, card));
    }
    if (this.give(rollCall(dice)) && buys) this.give(call("buy"));
  }

  private add(ruling: Ruling | undefined): boolean {
    if (!ruling) return false;
    this.script.push(ruling);
    this.judge = ruling.next;
    return true;
  }
}

/** A fair script that meets a plan's goals in their order, in few throws. It leaves out any goal that it cannot meet. */
export function route(start: Judge, { players, switches, goals }: Plan): Ruling[] {
  const router = new Router(start);
  const names = players.map(({ name }) => name);
  router.give(
    createCall(
      names.length,
      names,
      players.map(({ token }) => token),
    ),
  );
  for (const each of switches) router.give(each);
  goals.forEach((goal, index) => router.pursue(goal, goals.slice(index)));
  return router.script;
}
