import {
  type AnyPlugin,
  type Definition,
  partOf,
  type PluginNames,
  type Sentence,
  type Wording,
} from "../engine/plugins/definition.js";
import { termsOf } from "../engine/plugins/goods.js";
import { PluginError } from "../engine/plugins/guards.js";
import type { PluginItem, Seat } from "../engine/state.js";
import { type Json } from "../kit/json.js";
import type { Rules } from "../rules/rules.js";

/** Which of a plug-in's texts is wanted for an item. */
export type PluginTextKind =
  "move" | "title" | "event" | "refusal" | "ending" | "good" | "goodLabel" | "fieldLabel" | "building" | "status";

const WORDINGS: Record<PluginTextKind, (plugin: Definition, item: PluginItem) => unknown> = {
  move: ({ decisions, actions }, { name }) => (partOf(decisions, name) ?? partOf(actions, name))?.label,
  title: ({ decisions }, { name }) => partOf(decisions, name)?.title,
  event: ({ events, chances }, { name }) => partOf(events, name) ?? partOf(chances, name)?.text,
  refusal: ({ refusals }, { name }) => partOf(refusals, name),
  ending: ({ endings }, { name }) => partOf(endings, name),
  good: ({ goods }, { name }) => partOf(goods, name)?.text,
  goodLabel: ({ goods }, { name }) => partOf(goods, name)?.label,
  fieldLabel: ({ goods }, { name, data }) => partOf(partOf(goods, name)?.fields, data as string)?.label,
  building: ({ buildings }, { name }) => partOf(buildings, name)?.text,
  status: ({ status }) => status,
};

/**
 * Words what is a plug-in's, in the first of the languages that it has. Without its code or its text, it gives the
 * item's name and data, so that there is always something to show.
 */
export function pluginWording(
  rules: Rules,
  plugins: readonly AnyPlugin[],
  languages: readonly string[],
  names: PluginNames,
) {
  return (text: PluginTextKind, item: PluginItem, about: Seat | readonly Seat[] = []): string => {
    const plugin: Definition | undefined = plugins.find(({ id }) => id === item.plugin);
    const player = names.list([about].flat().map(names.player));
    const wording = (plugin && WORDINGS[text](plugin, item)) as Wording | undefined;
    if (!plugin || wording === undefined) return unworded(text, item, player, plugin, names);

    const sentence =
      typeof wording === "object" ? languages.map((tag) => partOf<Sentence>(wording, tag)).find(Boolean) : wording;
    if (typeof sentence !== "function") return sentence ?? "";
    const good = text === "good" ? partOf(plugin.goods, item.name) : undefined;
    const settings = { ...plugin.settings, ...rules.plugins?.find(({ id }) => id === plugin.id)?.settings };
    try {
      return sentence({ player, data: good ? termsOf(good, item.data) : item.data, settings, rules }, names);
    } catch (error) {
      throw new PluginError(plugin.id, `the wording of ${item.name}`, error);
    }
  };
}

function unworded(
  text: PluginTextKind,
  { name, data }: PluginItem,
  player: string,
  plugin: Definition | undefined,
  names: PluginNames,
): string {
  const decision = partOf(plugin?.decisions, name);
  if (text === "status") return "";
  if (text === "title") return `${player}: ${inWords(name)}`;
  if (text === "event") return `${player}: ${inWords([name, data])}.`;
  if (text === "good" || text === "building") return inWords([name, data]);
  if (text === "fieldLabel") return capitalised(inWords(data));
  if (text !== "move") return capitalised(inWords(name)) + (text === "goodLabel" ? "" : ".");
  const choice =
    (decision ?? partOf(plugin?.actions, name))?.choosesPlace && typeof data === "number"
      ? names.place(data)
      : inWords(data);
  return capitalised(decision && choice ? choice : `${inWords(name)} ${choice}`.trim());
}

/** `["payOut", { to: 2 }]` as "pay out 2". */
function inWords(data: Json): string {
  if (typeof data === "object")
    return Object.values(data ?? {})
      .map(inWords)
      .filter(Boolean)
      .join(" ");
  return String(data).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
