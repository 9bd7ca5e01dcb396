export { Chance, type ChancePosition } from "./chance.js";
export type { Game, Invariant, Outcome, Step, Verdict } from "./contract.js";
export { advance, redo, startHistory, undo, type UndoHistory } from "./history.js";
export type { Json } from "./json.js";
