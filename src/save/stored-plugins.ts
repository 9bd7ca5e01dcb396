// What plug-ins have left in a stored state.
import { isCount, isListOf, isOneOf, isWhole } from "../engine/core/action-rule.js";
import { checkDeed, checkPlace } from "../engine/core/checks.js";
import { partOf } from "../engine/plugins/definition.js";
import { notJson } from "../engine/plugins/guards.js";
import type { PluginHooks } from "../engine/plugins/plugin-hooks.js";
import type { PluginTask, Verb } from "../engine/plugins/tasks.js";
import type { ExtraBuilding, GameState, PhaseOf } from "../engine/state.js";
import { isEqual, isRecord, type Json } from "../kit/json.js";
import { withItsOptions } from "../rules/cards.js";
import { compile } from "../rules/compile.js";
import { LIMITS } from "../rules/limits.js";
import { Problems } from "../rules/problems.js";
import type { Rules } from "../rules/rules.js";

/**
 * The state of each plug-in, brought up from the version that the stored rules name, and through its parser.
 *
 * @throws {@link InputError} naming the plug-in whose state is missing or bad.
 */
export function restoreStates(
  stored: GameState["plugins"],
  { plugins: named }: Rules,
  hooks: PluginHooks,
): GameState["plugins"] {
  const problems = new Problems("state");
  const states: Record<string, Json> = {};
  for (const { id, definition } of hooks.plugins.filter(({ definition }) => definition.state !== undefined)) {
    const upgrades = definition.upgrades?.slice((named?.find((each) => each.id === id)?.version ?? 1) - 1) ?? [];
    const old = partOf(stored, id);
    let fault: string | undefined;
    try {
      const upgraded = upgrades.reduce<Json>((state, upgrade) => upgrade(state), old ?? null);
      states[id] = definition.parse ? definition.parse(upgraded) : upgraded;
      fault = old === undefined && upgrades.length === 0 ? "it is missing" : notJson(states[id]);
    } catch (error) {
      fault = error instanceof Error ? error.message : String(error);
    }
    if (fault) problems.add(["plugins", id], `is not a state of that plug-in: ${fault}`);
  }
  for (const id in stored)
    if (!hooks.find(id)) problems.add(["plugins", id], "is the state of a plug-in that the rules do not name");
  problems.throwIfAny();
  return Object.keys(states).length > 0 ? states : undefined;
}

export function extraFault({ plugin, name }: ExtraBuilding, hooks?: PluginHooks): string | false {
  return !hooks?.find(plugin)?.find("buildings", name) && `the plug-in ${plugin} has no such building as "${name}"`;
}

export function pluginPhaseFault(
  { plugin, name, data, byChance }: PhaseOf<"plugin">,
  hooks?: PluginHooks,
): string | false {
  const { decisions, chances } = hooks?.find(plugin)?.definition ?? {};
  const outcomes: readonly Json[] = partOf(chances, name)?.outcomes ?? [];
  const isKnown = byChance ? data.every((outcome) => outcomes.includes(outcome)) : partOf(decisions, name);
  return !isKnown && `the plug-in ${plugin} has no such ${byChance ? "chance" : "decision"} as "${name}"`;
}

export function pluginTaskFault(
  state: GameState,
  { plugin, verb, name, data }: PluginTask,
  hooks?: PluginHooks,
): string | false {
  const definition = hooks?.find(plugin)?.definition;
  const list: readonly unknown[] = Array.isArray(data) ? data : [];
  const [first, second, third] = list;
  const isFlag = isOneOf(true, false);
  const isSeat = (seat: unknown) => isWhole(seat) && seat in state.players;
  const isPlace = isWhole(first) && !checkPlace(state, first);
  const isMove = isFlag(second) && isFlag(third);
  const step = partOf(definition?.steps, name);
  const outcomes = partOf(definition?.chances, name)?.outcomes;
  const sound: Readonly<Record<Verb, unknown>> = {
    next: step,
    countDoubles: step,
    react: partOf<unknown>(definition?.on, name) && isRecord(data) && "type" in data && data.type === name,
    tell: partOf(definition?.events, name) !== undefined,
    ask: partOf(definition?.decisions, name) && list.length > 0,
    chance: outcomes && (data === null || (list.length > 0 && isListOf(isOneOf(...outcomes))(list))),
    end: partOf(definition?.endings, name) !== undefined && isListOf(isSeat)(data),
    move: isMove && isWhole(first) && Math.abs(first) <= LIMITS.places,
    moveTo: isMove && isPlace,
    land:
      isPlace &&
      (second === null ||
        [...state.rules.decks.chance, ...state.rules.decks.chest]
          .flatMap(withItsOptions)
          .some((card) => isEqual(card, second))),
    moveDeed: isPlace && !checkDeed(state, first) && (second === null || isSeat(second)),
    build: partOf(definition?.buildings, name) && isPlace && !checkDeed(state, first) && isCount(second),
    skipThrow: true,
    sendToJail: compile(state.rules).jail !== undefined,
  };
  return !(definition && partOf(sound, verb)) && `the plug-in ${plugin} could not have queued this ${verb}`;
}
