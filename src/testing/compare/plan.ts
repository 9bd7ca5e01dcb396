import { playerAt } from "../../engine/core/lookup.js";
import { currentPlayer } from "../../engine/seats.js";
import type { Throw } from "../../engine/state.js";
import type { Call } from "../../facade/writing/lines.js";
import type { DeckName } from "../../rules/cards.js";
import type { Ruling } from "../fair/judge.js";
import { isQuery, isSwitch } from "../fair/memory.js";

/** A throw, told by what it is for. */
export interface Landing {
  readonly player: string;
  /** The place that the dice reach, before any card. Without it, the dice are thrown from wherever the player stands. */
  readonly to?: number | undefined;
  /** Without them, any that reach the place will do. */
  readonly dice?: Throw | undefined;
  /** Where a card or jail then takes the player. */
  readonly ends?: number | undefined;
  readonly cards: readonly { readonly deck: DeckName; readonly card: number }[];
  readonly buys: boolean;
}

/** Any other command. */
export interface Order {
  readonly call: Call;
  /** Whose turn it must be, if that matters. */
  readonly player?: string | undefined;
  readonly isRefused: boolean;
}

export type Goal = Landing | Order;

/**
 * A game, told by what happens in it. A throw cannot be cut from a script without moving every later one, but a goal
 * can be cut from a plan, since `route` finds new dice for the rest.
 */
export interface Plan {
  readonly players: readonly { readonly name: string; readonly token: string }[];
  readonly switches: readonly Call[];
  readonly goals: readonly Goal[];
}

export const isLanding = (goal: Goal): goal is Landing => "cards" in goal;

const isStaging = (command: string) => /^(give\w+ToPlayer|force|quit)/.test(command);

function landingOf({ events }: Ruling, player: string): Landing {
  const moves = events.filter((event) => event.type === "moved");
  const to = moves.find(({ reason }) => reason === "throw")?.to;
  return {
    player,
    to,
    dice: events.find((event) => event.type === "rolled")?.dice,
    ends: moves.at(-1)?.to === to ? undefined : moves.at(-1)?.to,
    cards: events.filter((event) => event.type === "cardDrawn"),
    buys: events.some((event) => event.type === "deedMoved" && event.reason === "purchase"),
  };
}

/** The plan of a script of one game, if it comes as far as starting it. */
export function planOf(script: readonly Ruling[]): Plan | undefined {
  const start = script.findIndex(({ next }) => next.game);
  let state = script[start]?.next.game?.state;
  if (!state) return undefined;
  const players = state.players.map(({ name, token }) => ({ name, token }));
  const switches: Call[] = [];
  const goals: Goal[] = [];
  for (const ruling of script.slice(start + 1)) {
    const { call, error, next } = ruling;
    const { command } = call;
    const player = playerAt(state, currentPlayer(state)).name;
    const thrown = goals.findLastIndex(isLanding);
    const isRefused = error !== undefined;
    if (isSwitch(command)) switches.push(call);
    else if (command === "rollDice" && !isRefused) goals.push(landingOf(ruling, player));
    else if (command === "buy" && !isRefused) goals[thrown] = { ...(goals[thrown] as Landing), buys: true };
    // A landing forces the cards that it needs.
    else if (!command.startsWith("force") || isRefused || ruling === script.at(-1)) {
      const isAnyonesTurn = command === "buy" || isStaging(command) || (isQuery(command) && command !== "getCommands");
      goals.push({ call, player: isAnyonesTurn ? undefined : player, isRefused });
    }
    state = next.game?.state ?? state;
  }
  return { players, switches, goals };
}
