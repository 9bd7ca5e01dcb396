// What plug-ins add to trades.
import { isRecord, type Json } from "../../kit/json.js";
import { isCount, isObjectOf, isOptional, isSetOf, isWhole } from "../core/action-rule.js";
import { checkDeed } from "../core/checks.js";
import type { Check } from "../refusals.js";
import type { PluginItem, Seat, Situation, Trade } from "../state.js";
import { partOf, type PluginGood } from "./definition.js";
import { wholeSum } from "./guards.js";
import type { RunningPlugin } from "./running.js";

/** A good's data, with the fields that were left out. */
export function termsOf({ fields }: PluginGood, data: Json): Record<string, Json> {
  const given = (isRecord(data) ? data : {}) as Readonly<Record<string, Json>>;
  return Object.fromEntries(
    Object.entries(fields).map(([name, { kind }]) => [
      name,
      structuredClone(partOf(given, name)) ?? (kind === "deeds" ? [] : 0),
    ]),
  );
}

export function checkGood(
  plugin: RunningPlugin | undefined,
  game: Situation,
  { name, data }: PluginItem,
  giver: Seat,
  trade: Trade,
): Check {
  const good = partOf(plugin?.definition.goods, name);
  const fields = Object.entries(good?.fields ?? {});
  const tests = fields.map(
    ([field, { kind }]) => [field, isOptional(kind === "deeds" ? isSetOf(isWhole) : isCount)] as const,
  );
  if (!plugin || !good || !isObjectOf(Object.fromEntries(tests))(data))
    return { code: "malformedAction", field: "goods" };

  const terms = termsOf(good, data);
  const deeds = fields.flatMap(([field, { kind }]) => (kind === "deeds" ? (terms[field] as number[]) : []));
  return (
    deeds.map((place) => checkDeed(game, place)).find(Boolean) ??
    plugin.refusalFor(
      plugin.read("goods", name, game, giver, (view) => good.allow?.(view, terms, plugin.readOnly(trade))),
      terms,
    )
  );
}

export function cashWith(plugin: RunningPlugin, { name, data }: PluginItem): number {
  try {
    const good = plugin.part("goods", name);
    return wholeSum(good.cash?.(termsOf(good, data)) ?? 0);
  } catch (error) {
    throw plugin.fault("goods", name, error);
  }
}
