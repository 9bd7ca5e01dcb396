export { invariants } from "../engine/invariants.js";
export { toScript } from "../facade/writing/to-script.js";
export { checkGame, type CheckGameOptions } from "./generic/check-game.js";
export { Counterexample } from "./generic/counterexample.js";
export type { Checked, Effort } from "./generic/explore.js";
export { anyRules } from "./monopoly/any-rules.js";
export { anyAction, anySetup, anyState } from "./monopoly/arbitraries.js";
export { checkRules, type CheckRulesOptions, type RulesReport } from "./monopoly/check-rules.js";
