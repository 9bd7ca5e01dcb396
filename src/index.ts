export type { Action, DeedChange, PlayerAction, RefereeAction } from "./engine/actions.js";
export { bidRange } from "./engine/auction.js";
export { isPlayerAction } from "./engine/dispatch.js";
export type { GameEvent } from "./engine/events.js";
export type { MonopolyInvariant } from "./engine/invariants.js";
export { groupOf } from "./engine/lookup.js";
export { unmortgageCost } from "./engine/mortgage.js";
export { checkAction, legalActions, reduce, type Result } from "./engine/reduce.js";
export type { Refusal } from "./engine/refusals.js";
export { rentOf } from "./engine/rent.js";
export { applyEvent, type Scene, sceneOf } from "./engine/scene.js";
export { currentPlayer, viewOf, waitingFor } from "./engine/seats.js";
export { createGame, type Setup } from "./engine/setup.js";
export type {
  Bank,
  Building,
  Bundle,
  Deed,
  GameState,
  GameView,
  Party,
  Payment,
  Phase,
  Player,
  Seat,
  Situation,
  Throw,
  Trade,
  Turn,
} from "./engine/state.js";
export { tradable } from "./engine/trade-terms.js";
export { buildingCost, buildingRefund, mortgageValue, worthOf } from "./engine/values.js";
export { defineVariant, type GameSource, type MonopolyGame, type VariantDefinition } from "./engine/variant.js";
export { type Board, type Company, isProperty, type Place, type Property, type Street } from "./rules/board.js";
export type { Card, DeckName, Decks } from "./rules/cards.js";
export { defineRules, type RulesDefinition, type RulesSource } from "./rules/define.js";
export { InputError, type Problem } from "./rules/input-error.js";
export { loadRules } from "./rules/load.js";
export type { Options } from "./rules/options.js";
export { type PresetName, presets } from "./rules/presets/index.js";
export type { Rules } from "./rules/rules.js";
export { type GameRecord, loadRecord, replay, replaySteps, saveRecord } from "./save/record.js";
export { loadGame, saveGame } from "./save/save.js";
export { describeCard, describeError, describeEvent, describeSum, type Language } from "./text/describe.js";
