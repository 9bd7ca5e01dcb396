// A plug-in's actions and the answers to its decisions.
import { isEqual, type Json } from "../../kit/json.js";
import type { ActionOf } from "../actions.js";
import { checkAwaited } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import type { Check } from "../refusals.js";
import type { Seat, Situation } from "../state.js";
import { type Definition, partOf, type PluginMove } from "./definition.js";
import type { PluginHooks } from "./plugin-hooks.js";
import type { RunningPlugin } from "./running.js";
import { queue } from "./tasks.js";
import { MOST_CHOICES } from "./verbs.js";

type Move = ActionOf<"plugin">;

/** Actions and decisions share their names. */
export function moveNamed(definition: Definition, name: string): PluginMove | undefined {
  return partOf(definition.decisions, name) ?? partOf(definition.actions, name);
}

/** The place that a move's choice is, if its choices are places. */
export function placeChosen(hooks: PluginHooks | undefined, { plugin, name, data }: Move): number | undefined {
  const definition = hooks?.find(plugin)?.definition;
  return definition && moveNamed(definition, name)?.choosesPlace && typeof data === "number" ? data : undefined;
}

const kindOfMove = (plugin: RunningPlugin, name: string) => (plugin.find("decisions", name) ? "decisions" : "actions");

function checkMoment(plugin: RunningPlugin, game: Situation, player: Seat, name: string): Check {
  const { phase } = game;
  if (!plugin.find("decisions", name)) {
    const inTurn = phase.type === "endTurn" ? "endTurn" : "roll";
    return checkAwaited(game, player, plugin.find("actions", name)?.when === "debt" ? "debt" : inTurn);
  }
  const isAsked = phase.type === "plugin" && phase.plugin === plugin.id && phase.name === name && !phase.byChance;
  return isAsked ? checkAwaited(game, player, "plugin") : { code: "wrongPhase", phase: phase.type };
}

/** At a moment for the move. */
function choicesOf(plugin: RunningPlugin, game: Situation, player: Seat, name: string): readonly Json[] {
  if (game.phase.type === "plugin") return game.phase.data;
  const action = plugin.part("actions", name);
  return plugin.read("actions", name, game, player, (view) => {
    const choices = action.choices ? plugin.asJson(action.choices(view), "a choice") : [null];
    if (Array.isArray(choices) && choices.length <= MOST_CHOICES) return choices as Json[];
    throw new TypeError(`choices must give a list of up to ${MOST_CHOICES}`);
  });
}

/** Adds the moves that it offers a player now, those that `allow` refuses included. */
export function addMoves(moves: Move[], plugin: RunningPlugin, game: Situation, player: Seat): void {
  const names = game.phase.type === "plugin" ? [game.phase.name] : Object.keys(plugin.definition.actions ?? {});
  for (const name of names) {
    if (checkMoment(plugin, game, player, name)) continue;
    for (const data of choicesOf(plugin, game, player, name))
      moves.push({ type: "plugin", player, plugin: plugin.id, name, data });
  }
}

/** Its advice to bots on one of those moves. */
export function scoreOf(plugin: RunningPlugin, game: Situation, { player, name, data }: Move): number {
  const kind = kindOfMove(plugin, name);
  const move = plugin.part(kind, name);
  return plugin.read(kind, name, game, player, (view) => move.score?.(view, plugin.readOnly(data))) ?? 0;
}

/** The plug-in is given its own copy of the choice, and so never sees data from outside. */
function choiceIn(
  plugin: RunningPlugin,
  game: Situation,
  { player, name, data = null }: Omit<Move, "data"> & { data?: Json },
) {
  return choicesOf(plugin, game, player, name).find((choice) => choice === data || isEqual(choice, data));
}

export function checkMove(plugin: RunningPlugin, game: Situation, action: Move): Check {
  const { player, name } = action;
  const kind = kindOfMove(plugin, name);
  const move = plugin.find(kind, name);
  if (!move) return { code: "malformedAction", field: "name" };
  const refusal = checkMoment(plugin, game, player, name);
  if (refusal) return refusal;
  const choice = choiceIn(plugin, game, action);
  if (choice === undefined) return { code: "plugin", plugin: plugin.id, name: "notAChoice", data: null };
  const verdict = plugin.read(kind, name, game, player, (view) => move.allow?.(view, plugin.readOnly(choice)));
  return plugin.refusalFor(verdict, choice);
}

export function playMove(plugin: RunningPlugin, draft: Draft, action: Move): void {
  const { player, name } = action;
  const choice = plugin.readOnly(choiceIn(plugin, draft.state, action) ?? null);
  const kind = kindOfMove(plugin, name);
  const move = plugin.part(kind, name);
  if (kind === "actions") draft.suspend();
  else draft.close();
  queue(
    draft,
    plugin.run(kind, name, draft, player, (game) => move.play(game, choice)),
  );
}
