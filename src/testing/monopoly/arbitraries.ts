import fc from "fast-check";
import type { PlayerAction } from "../../engine/actions.js";
import { PLAYER_COUNT, type Setup } from "../../engine/setup.js";
import type { GameState, Situation } from "../../engine/state.js";
import type { GameSource, MonopolyGame } from "../../engine/variant.js";
import { Chance } from "../../kit/chance.js";
import { defineRules, type RulesSource } from "../../rules/define.js";
import type { Rules } from "../../rules/rules.js";
import { gameFor } from "../../variants/game-for.js";
import { seats } from "./players.js";
import { steeredSteps } from "./steered-game.js";
import { strayAction } from "./stray-actions.js";

/** Shrinking a seed gives another game, not a simpler one. */
const anySeed = fc.noShrink(fc.noBias(fc.nat()));

/** Set-ups for 2 to 8 players. Without `rules`, they name none, and a game uses its own. */
export function anySetup(rules?: fc.Arbitrary<RulesSource>): fc.Arbitrary<Setup> {
  const { least, most } = PLAYER_COUNT;
  const count = fc.oneof(fc.integer({ min: least, max: 4 }), fc.integer({ min: least, max: most }));
  const setups = fc.record(
    { players: count.map(seats), seed: anySeed, ...(rules && { rules }) },
    { noNullPrototype: true },
  );
  return rules ? setups.map((setup) => seatable(setup, defineRules(setup.rules))) : setups;
}

/** Set-ups that name no rules, for as many players as a game takes. */
export function setupsFor({ rules }: MonopolyGame): fc.Arbitrary<Setup> {
  return anySetup().map((setup) => seatable(setup, rules));
}

function seatable(setup: Setup, { maxPlayers }: Rules): Setup {
  return { ...setup, players: setup.players.slice(0, maxPlayers) };
}

/** Well-formed player actions for a state: some legal, and most only nearly so. */
export function anyAction(game: Situation): fc.Arbitrary<PlayerAction> {
  return anySeed.map((seed) => strayAction(game, new Chance(seed)));
}

/**
 * States that a game reaches by up to 100 steered moves, mostly from a staged start. They shrink to earlier ones.
 *
 * @param source Rules or a variant; `course` if left out. Rules that a set-up names come first.
 */
export function anyState(source?: GameSource, setups?: fc.Arbitrary<Setup>): fc.Arbitrary<GameState> {
  const game = gameFor(source);
  return fc.tuple(setups ?? setupsFor(game), anySeed, fc.nat(100)).map(([setup, seed, moves]) => {
    const start = game.createGame(setup);
    return steeredSteps(game, start, new Chance(seed), moves).at(-1)?.after ?? start;
  });
}
