import assert from "node:assert/strict";
import { takeTurns } from "./harness.js";
import { BASELINES, playMiniGame } from "./mini-game.js";

export async function measure(name) {
  const baseline = BASELINES[name]();
  await takeTurns((seed) => playMiniGame(baseline, seed).moves);
  assert.deepEqual(playMiniGame(baseline, 1), playMiniGame(BASELINES["in place"](), 1), `${name} played another game`);
}
