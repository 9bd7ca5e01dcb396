import { definePlugin, type Plugin, type PluginDefinition } from "../../plugin/index.js";

/**
 * A plug-in that ships. Its type shows only its settings, so that a later release can change its state and steps. It skips
 * the guards for speed, since our tests play it with them.
 */
export function defineShipped<
  Settings extends object = object,
  State = null,
  Data extends object = object,
  Name extends string = never,
>(definition: PluginDefinition<Settings, State, Data, Name>): Plugin<Settings> {
  return definePlugin({ ...definition, guarded: false }) as unknown as Plugin<Settings>;
}
