export { Chance, type ChancePosition } from "./chance.js";
export type { Game, Invariant, Outcome, Step, Verdict } from "./contract.js";
export type { Json } from "./json.js";
