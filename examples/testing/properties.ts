import fc from "fast-check";
import { legalActions, reduce } from "monopoly-accept";
import { anyRules, anySetup, anyState, checkRules } from "monopoly-accept/testing";
import variant from "../variants/no-trading-in-jail.js";

const { held, reached } = checkRules(variant, { runs: 20, seed: 1 });
console.log(`${held.length} invariants held over ${reached["trades made"]} trades`);

// Under any rules, whatever is listed can be played.
const states = anyState(undefined, anySetup(anyRules()));
fc.assert(
  fc.property(states, (state) => legalActions(state).every((action) => reduce(state, action).ok)),
  { seed: 1, numRuns: 20 },
);
