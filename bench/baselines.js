import assert from "node:assert/strict";
import { rateOf } from "./harness.js";
import { BASELINES, playMiniGame } from "./mini-game.js";

export function measure(name) {
  const baseline = BASELINES[name]();
  const rate = rateOf((seed) => playMiniGame(baseline, seed).moves);
  assert.deepEqual(playMiniGame(baseline, 1), playMiniGame(BASELINES["in place"](), 1), `${name} played another game`);
  return rate;
}
