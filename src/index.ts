export type { Action, ActionOf, DeedChange, PlayerAction, RefereeAction, Terms } from "./engine/actions.js";
export { bidRange } from "./engine/property/auction.js";
export { isPlayerAction } from "./engine/core/dispatch.js";
export type { EventOf, GameEvent } from "./engine/events.js";
export type { MonopolyInvariant, MonopolyStep } from "./engine/invariants/index.js";
export { groupOf } from "./engine/core/lookup.js";
export { transferFees, unmortgageCost } from "./engine/property/mortgage.js";
export { checkAction, legalActions, reduce, type Result } from "./engine/reduce.js";
export type { Refusal } from "./engine/refusals.js";
export { rentOf } from "./engine/property/rent.js";
export { applyEvent, type Scene, sceneOf } from "./engine/scene.js";
export { currentPlayer, viewOf, waitingFor } from "./engine/seats.js";
export { createGame, PLAYER_COUNT, type Setup } from "./engine/setup.js";
export type {
  Bank,
  Bid,
  Building,
  Bundle,
  Deed,
  Ending,
  ExtraBuilding,
  GameState,
  GameView,
  JailCard,
  Lot,
  Party,
  Payment,
  PaymentReason,
  Phase,
  PhaseOf,
  Player,
  PluginItem,
  Seat,
  Secrets,
  Situation,
  StartingThrows,
  Task,
  Throw,
  Trade,
  Turn,
} from "./engine/state.js";
export { tradable } from "./engine/trade/trade-terms.js";
export { buildingCost, buildingRefund, mortgageValue, worthOf } from "./engine/property/values.js";
export { defineVariant, type GameSource, type MonopolyGame, type VariantDefinition } from "./engine/variant.js";
export type { AsJson } from "./kit/json.js";
export {
  type Board,
  type BonusPlace,
  type Company,
  isProperty,
  type Place,
  type PlainPlace,
  type PluginPlace,
  type PluginStep,
  type Property,
  type Street,
  type Tax,
} from "./rules/board.js";
export type { Card, CardOption, DeckName, Decks, MoveCard } from "./rules/cards.js";
export {
  defineRules,
  type EditionSource,
  type ImportedJson,
  type RulesDefinition,
  type RulesSource,
} from "./rules/define.js";
export { PluginError } from "./engine/plugins/guards.js";
export { InputError, type Problem } from "./rules/input-error.js";
export { loadRules } from "./variants/load-rules.js";
export type { Options, Stock } from "./rules/options.js";
export { type EditionName, type PresetName, presets } from "./rules/presets/index.js";
export type { NamedPlugin, PluginSettings, Rules } from "./rules/rules.js";
export { type GameRecord, loadRecord, replay, replaySteps, saveRecord } from "./save/record.js";
export { loadGame, saveGame } from "./save/save.js";
export type { Catalogue } from "./text/catalogue.js";
export { describeAction, describeCard, describeError, describeEvent, describeSum } from "./text/describe.js";
export type { ActionDetails } from "./text/label.js";
export type { Language } from "./text/languages.js";
export type { Names } from "./text/names.js";
export type { AnyPlugin, Charge } from "./engine/plugins/definition.js";
export type { VariantHooks } from "./engine/plugins/variant-hooks.js";
export type { PluginNames } from "./engine/plugins/definition.js";
export type { PluginTextKind } from "./text/plugin-wording.js";
export type { SettingsByPlugin } from "./rules/plugins.js";
