import fc from "fast-check";
import type { Action, PlayerAction } from "../../engine/actions.js";
import { PLAYER_COUNT, type Setup } from "../../engine/setup.js";
import type { GameState, Situation } from "../../engine/state.js";
import { gameOf, type GameSource } from "../../engine/variant.js";
import { Chance } from "../../kit/chance.js";
import type { RulesSource } from "../../rules/define.js";
import { stagedStart } from "./staging.js";
import { steeredMove } from "./steering.js";
import { strayAction } from "./stray-actions.js";

const NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fabio", "Gil", "Hugo"];

/** Shrinking a seed gives another game, not a simpler one. */
const anySeed = fc.noShrink(fc.noBias(fc.nat()));

/** Set-ups for 2 to 8 players. Without `rules`, they name none, and a game uses its own. */
export function anySetup(rules?: fc.Arbitrary<RulesSource>): fc.Arbitrary<Setup> {
  const { least, most } = PLAYER_COUNT;
  const count = fc.oneof(fc.integer({ min: least, max: 4 }), fc.integer({ min: least, max: most }));
  const players = count.map((length) => NAMES.slice(0, length).map((name) => ({ name })));
  return fc.record({ players, seed: anySeed, ...(rules && { rules }) }, { noNullPrototype: true });
}

/** Well-formed player actions for a state: some legal, and most only nearly so. */
export function anyAction(game: Situation): fc.Arbitrary<PlayerAction> {
  return anySeed.map((seed) => strayAction(game, new Chance(seed)));
}

/** States that a game reaches by up to 100 steered moves, mostly from a staged start. They shrink to earlier ones. */
export function anyState(source?: GameSource, setups = anySetup()): fc.Arbitrary<GameState> {
  const game = gameOf(source);
  const played = (state: GameState, action: Action) => {
    const result = game.reduce(state, action);
    return result.ok ? result.state : state;
  };
  return fc.tuple(setups, anySeed, fc.nat(100)).map(([setup, seed, moves]) => {
    const chance = new Chance(seed);
    let state = game.createGame(setup);
    state = stagedStart(state, chance).reduce(played, state);
    for (let move = 0; move < moves; move++) state = steeredMove(game, state, chance).reduce(played, state);
    return state;
  });
}
