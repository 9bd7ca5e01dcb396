import { cardAt, placeAt, playerAt } from "../engine/core/lookup.js";
import type { Situation } from "../engine/state.js";
import { isRecord } from "../kit/json.js";
import { withPlaceRenamed } from "../rules/cards.js";
import { presetTranslation, targetName } from "./cards.js";
import type { Catalogue, ShippedCatalogue } from "./catalogue.js";
import { CATALOGUES, type Language, LANGUAGES } from "./languages.js";
import type { Names } from "./names.js";
import { pluginWording } from "./plugin-wording.js";

/** Each key is looked for in `own`, and then in `shipped`. Nothing is merged, so there is nothing to cache. */
interface Wording {
  readonly own: Catalogue;
  readonly base: Language;
  readonly shipped: ShippedCatalogue;
  readonly names: Names;
}

/** Rules and players do not change in play, so any state or view of the game will do. */
export function wordingOf(game: Pick<Situation, "rules" | "players">, language: Language | Catalogue): Wording {
  const own: Catalogue = isRecord(language) ? language : { extends: language as Language };
  const { extends: base = "en" } = own;
  if (!LANGUAGES.includes(base)) {
    throw new RangeError(`Unknown language ${JSON.stringify(base)}. The languages are ${LANGUAGES.join(", ")}.`);
  }
  const shipped = CATALOGUES[base];
  const { locale = shipped.locale, money = shipped.money } = own;
  const names: Names = {
    player: (seat) => playerAt(game, seat).name,
    place(place) {
      const { name } = placeAt(game, place);
      return entryOf(own.places, name) ?? name;
    },
    card(deck, number) {
      const card = cardAt(game, deck, number);
      const ownText = entryOf(own.cards, card.text);
      const translated = ownText ?? presetTranslation(card, game.rules.board, shipped);
      const text =
        translated?.replace(/([$€])(\d+)/g, (_, sign: string, sum: string) => money(sign, Number(sum))) ?? card.text;
      const target = targetName(card, game.rules.board) ?? "";
      const renamed = ownText === undefined && entryOf(own.places, target);
      return renamed ? withPlaceRenamed(text, target, renamed) : text;
    },
    plugin: (...about) => pluginWording(game.rules, own.plugins ?? [], [locale, base, "en"], names)(...about),
    sum: (amount) => money(game.rules.currency, amount),
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
  return { own, base, shipped, names };
}

/** A place may be called "constructor". */
function entryOf(texts: Catalogue["places"], key: string): string | undefined {
  return texts && Object.hasOwn(texts, key) ? texts[key] : undefined;
}

/** The same language, which also knows the wording of a game's plug-ins. */
export function withPluginWording(
  language: Language | Catalogue,
  { plugins }: Pick<Catalogue, "plugins">,
): Language | Catalogue {
  return plugins ? { plugins, ...(isRecord(language) ? language : { extends: language as Language }) } : language;
}
