import { BotError } from "../../analysis/bot-error.js";
import { playGame } from "../../analysis/play-game.js";
import { bots } from "../../bots/index.js";
import type { PlayerAction } from "../../engine/actions.js";
import { playerAt, propertyAt } from "../../engine/core/lookup.js";
import { isWayForward } from "../../engine/core/rulebook.js";
import type { GameState } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import { seats } from "./players.js";

/** How some games went between two players who buy and build all that they can, from the real start. */
export interface Endings {
  /** How many were played. */
  readonly games: number;
  /** How many came to an end within `rounds`. */
  readonly ended: number;
  /** How long each was given. */
  readonly rounds: number;
}

const GAMES = 12;
const ROUNDS = 500;
/** Stops a game whose turns never end. */
const MOST_ACTIONS = ROUNDS * 40;

/**
 * What can be said of games that did not end, by how most of them stood when they were stopped. In `gaining` both players
 * had at least their starting cash, and in `losing` one had less. Rules with a `roundLimit` get only `stuck`.
 */
const WARNINGS = {
  stuck: (count: string) => `Games may get stuck: ${count}. Others came to a turn that they could not finish.`,
  noDeeds: (count: string) => `The players got no deeds, so it is not known whether games with deeds end: ${count}.`,
  losing: (count: string) => `Games may be very long: ${count}. A roundLimit would end them.`,
  gaining: (count: string) => `Games may never end: ${count}. A roundLimit would end them.`,
};
type Standing = keyof typeof WARNINGS;

/** Two play, since with more and no trading even the printed rules often go on for ever: nobody completes a group. */
export function checkEndings(game: MonopolyGame, seed: number): { endings: Endings; warnings: string[] } {
  const seeds = Array.from({ length: GAMES }, (_, index) => (seed % 2 ** 31) * GAMES + index);
  const open = seeds.flatMap((each) => standingOf(eagerGame(game, each)) ?? []);
  const endings = { games: GAMES, ended: GAMES - open.length, rounds: ROUNDS };
  const areEnough = (ended: number) => ended * 4 > GAMES;
  const share = (standing: Standing) => open.filter((other) => other === standing).length;
  const [usual] = open.toSorted((one, other) => share(other) - share(one));

  const doEnd =
    !usual ||
    areEnough(endings.ended) ||
    (game.rules.roundLimit > 0 && usual !== "stuck") ||
    // Eager players never trade, and some rules end in no other way.
    areEnough(seeds.filter((each) => endsBetweenBots(game, each)).length);
  const count = `${endings.ended} of ${GAMES} between two eager players ended within ${ROUNDS} rounds`;
  return { endings, warnings: doEnd ? [] : [WARNINGS[usual](count)] };
}

function standingOf({ phase, turn, players, rules }: GameState): Standing | undefined {
  if (phase.type === "over") return undefined;
  if (turn.round <= ROUNDS) return "stuck";
  if (players.every(({ deeds }) => deeds.length === 0)) return "noDeeds";
  return players.some(({ cash }) => cash < rules.startingCash) ? "losing" : "gaining";
}

function eagerGame(game: MonopolyGame, seed: number): GameState {
  let state = game.createGame({ players: seats(2), seed });
  for (let count = 0; count < MOST_ACTIONS && state.turn.round <= ROUNDS; count++) {
    const action = eagerMove(state, game.legalActions(state));
    const result = action && game.reduce(state, action);
    if (!result?.ok) break;
    ({ state } = result);
  }
  return state;
}

function eagerMove(state: GameState, legal: readonly PlayerAction[]): PlayerAction | undefined {
  const { phase } = state;
  const price = phase.type === "auction" && typeof phase.lot === "number" ? propertyAt(state, phase.lot).price : 0;
  const invests = ({ type, player }: PlayerAction) =>
    type === "build" || (type === "unmortgage" && playerAt(state, player).cash > state.rules.startingCash / 3);
  const bid = legal.find((action) => action.type === "bid" && action.amount === price);
  return bid ?? legal.find(invests) ?? legal.find(isWayForward);
}

function endsBetweenBots(game: MonopolyGame, seed: number): boolean {
  let last: PlayerAction | undefined;
  const onAction = (action: PlayerAction) => (last = action);
  try {
    const { state } = playGame({ game, seed, bots: [bots.normal, bots.normal], maxRounds: ROUNDS, onAction });
    // A bot resigns only when it is stuck.
    return state.phase.type === "over" && last?.type !== "resign";
  } catch (error) {
    if (error instanceof BotError) return false;
    throw error;
  }
}
