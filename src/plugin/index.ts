export { definePlugin } from "../engine/plugins/define.js";
export type {
  Charge,
  Happening,
  Plugin,
  PluginDefinition,
  PluginGood,
  PluginMove,
  PluginNames,
  Sentence,
  Wording,
} from "../engine/plugins/definition.js";
export type { DataOf, MoveOptions, PluginGame, PluginView } from "../engine/plugins/game.js";
export { PluginError } from "../engine/plugins/guards.js";
export type { Json } from "../kit/json.js";

// What plug-ins most often ask of a view. The root has the rest.
export type { EventOf, GameEvent } from "../engine/events.js";
export { groupOf } from "../engine/core/lookup.js";
export { rentOf } from "../engine/property/rent.js";
export { worthOf } from "../engine/property/values.js";
export { tradable } from "../engine/trade/trade-terms.js";
export { playersIn } from "../engine/seats.js";
export type { Rules } from "../rules/rules.js";
export type { GameView, Seat, Throw } from "../engine/state.js";
