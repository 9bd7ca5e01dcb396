import { usableHooks } from "../engine/plugins/naming.js";
import type { GameView } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import type { Catalogue } from "../text/catalogue.js";
import type { Language } from "../text/languages.js";
import { withPluginWording, wordingOf } from "../text/wording.js";

/** Something that a plug-in adds to trades. To offer it, put `{ plugin, name, data }` among a side's `goods`. */
export interface GoodForm {
  readonly plugin: string;
  readonly name: string;
  readonly label: string;
  /** The fields of its `data`: a sum, a count, or a list of places. Any may be left out. */
  readonly fields: readonly {
    readonly name: string;
    readonly kind: "sum" | "count" | "deeds";
    readonly label: string;
  }[];
}

export function goodForms(game: MonopolyGame, view: GameView, language: Language | Catalogue): GoodForm[] {
  const { names } = wordingOf(view, withPluginWording(language, game));
  return (usableHooks(game, view.rules)?.plugins ?? []).flatMap(({ id: plugin, definition }) =>
    Object.entries(definition.goods ?? {}).map(([name, good]) => ({
      plugin,
      name,
      label: names.plugin("goodLabel", { plugin, name, data: null }),
      fields: Object.entries(good?.fields ?? {}).map(([field, { kind }]) => ({
        name: field,
        kind,
        label: names.plugin("fieldLabel", { plugin, name, data: field }),
      })),
    })),
  );
}
