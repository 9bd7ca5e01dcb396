import type { PlayerAction } from "../../engine/actions.js";
import { playerAt } from "../../engine/lookup.js";
import { isWayForward } from "../../engine/rulebook.js";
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

/** Two play, since with more and no trading even the printed rules often go on for ever: nobody completes a group. */
export function countEndings(game: MonopolyGame, seed: number): Endings {
  let ended = 0;
  for (let index = 0; index < GAMES; index++) {
    let state = game.createGame({ players: seats(2), seed: (seed % 2 ** 31) * GAMES + index });
    for (let count = 0; count < MOST_ACTIONS && state.turn.round <= ROUNDS; count++) {
      const action = eagerMove(state, game.legalActions(state));
      const result = action && game.reduce(state, action);
      if (!result?.ok) break;
      ({ state } = result);
    }
    if (state.phase.type === "over") ended++;
  }
  return { games: GAMES, ended, rounds: ROUNDS };
}

function eagerMove(state: GameState, legal: readonly PlayerAction[]): PlayerAction | undefined {
  const invests = ({ type, player }: PlayerAction) =>
    type === "build" || (type === "unmortgage" && playerAt(state, player).cash > state.rules.startingCash / 3);
  return legal.find(invests) ?? legal.find(isWayForward);
}
