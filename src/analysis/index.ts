export { BotError } from "./bot-error.js";
export { exactOdds, type Odds } from "./exact-odds.js";
export { mergeSimulations } from "./merge.js";
export { sampleState } from "./sample-state.js";
export { simulate, type Simulation } from "./simulate.js";
export type { Estimate } from "./statistics.js";
export type { Study } from "./study.js";
