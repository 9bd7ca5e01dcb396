// How rules name their plug-ins. The code is a game's: see engine/plugins.
import { nestsDeeperThan } from "../kit/json.js";
import type { PluginStep } from "./board.js";
import { DECK_NAMES, withItsOptions } from "./cards.js";
import { LIMITS } from "./limits.js";
import type { Path } from "./problems.js";
import type { NamedPlugin, PluginSettings, Rules } from "./rules.js";
import { anyList, fields, list, optional, plain, type Shape, table, text, whole } from "./shape.js";

/** Plug-ins as a definition gives them: the settings of each by its id, or `false` to drop one that is inherited. */
export type SettingsByPlugin = Readonly<Record<string, PluginSettings | false>>;

export const DEEPEST_DATA = 50;

export const isPluginData = (value: unknown) => !nestsDeeperThan(value, DEEPEST_DATA);

const id = text(LIMITS.name);
const setting = plain(
  (value) => typeof value === "boolean" || Number.isFinite(value) || id.passes(value),
  `true, false, a number, or text of 1 to ${LIMITS.name} characters`,
  { type: ["boolean", "number", "string"] },
);

const settings = table(setting, LIMITS.plugins);
const choices = table(
  {
    check: (value, path, problems) => value === false || settings.check(value, path, problems),
    json: { anyOf: [settings.json, { const: false }] },
  },
  LIMITS.plugins,
);

export const namedPluginsShape = list(
  fields({ id, version: optional(whole(1, LIMITS.money)), settings }),
  anyList(1, LIMITS.plugins),
);

/** Whole rules pass for a definition, so it takes their list too. */
export const pluginsShape: Shape = {
  check(value, path, problems) {
    const [first] = Array.isArray(value) ? (value as unknown[]) : [];
    if (typeof first === "string")
      problems.add(path, `must give each plug-in its settings, as in { "${first.slice(0, LIMITS.name)}": {} }`);
    else if (typeof first === "function")
      problems.add(path, "takes names and settings; give the code to defineVariant, beside the rules");
    else (Array.isArray(value) ? namedPluginsShape : choices).check(value, path, problems);
  },
  json: { anyOf: [choices.json, namedPluginsShape.json] },
};

/** The plug-ins of some rules, with what a definition changes of them. Nothing, if that leaves none. */
export function amendedPlugins(
  inherited: Rules["plugins"] = [],
  given: SettingsByPlugin | Rules["plugins"] = {},
): Pick<Rules, "plugins"> {
  if (Array.isArray(given)) return { plugins: given as readonly NamedPlugin[] };
  const byId = new Map(inherited.map((named) => [named.id, named]));
  for (const [id, settings] of Object.entries(given as SettingsByPlugin)) {
    const before = byId.get(id);
    if (settings) byId.set(id, { ...before, id, settings: { ...before?.settings, ...settings } });
    else byId.delete(id);
  }
  return byId.size > 0 ? { plugins: [...byId.values()] } : {};
}

/** The places and cards that run a plug-in's step. */
export function pluginStepsIn({ board, decks }: Rules): (PluginStep & { readonly path: Path })[] {
  return [
    ...board.flatMap((place, index) => (place.kind === "plugin" ? { ...place, path: ["board", index] } : [])),
    ...DECK_NAMES.flatMap((deck) =>
      decks[deck].flatMap((card, index) =>
        withItsOptions(card).flatMap((part) =>
          part.effect === "plugin" ? { ...part, path: ["decks", deck, index] } : [],
        ),
      ),
    ),
  ];
}
