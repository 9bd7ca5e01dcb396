import { defineVariant } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { steeredSteps } from "../../src/testing/monopoly/steered-game.js";
import { seats } from "./table.js";

const engine = defineVariant();

/** A steered game passes over a refusal, but that of a player's move is a fault: each was listed as legal. */
const strict = {
  ...engine,
  reduce(state, action) {
    const result = engine.reduce(state, action);
    if (result.ok || !("player" in action)) return result;
    throw new Error(`${JSON.stringify(action)} was listed, but refused: ${JSON.stringify(result.error)}`);
  },
};

/** The steps of one steered game of the plain engine. */
export function randomSteps({ rules, players, seed }, moves) {
  return steeredSteps(strict, engine.createGame({ players: seats(players), rules, seed }), new Chance(seed + 1), moves);
}
