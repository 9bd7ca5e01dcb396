import { cardAt, placeAt, playerAt } from "../engine/core/lookup.js";
import type { Situation } from "../engine/state.js";
import { isRecord } from "../kit/json.js";
import { type Card, type CardOption, withPlaceRenamed } from "../rules/cards.js";
import { presetSum, presetTranslation, PRINTED_SUM, targetName, withSums } from "./cards.js";
import type { Catalogue, ShippedCatalogue } from "./catalogue.js";
import { CATALOGUES, type Language, LANGUAGES } from "./languages.js";
import type { Names } from "./names.js";
import { entryOf, shippedName } from "./places.js";
import { pluginWording } from "./plugin-wording.js";

/** Each key is looked for in `own`, and then in `shipped`. Nothing is merged, so there is nothing to cache. */
export interface Wording {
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
  function cardText(card: Card | CardOption): string {
    const { rules } = game;
    const ownText = entryOf(own.cards, card.text);
    const preset = presetTranslation(card, rules.board, shipped);
    // A preset's card prints the preset's salary and currency, which these rules may have changed.
    const translated = (ownText ?? preset)?.replace(PRINTED_SUM, (_, sign: string, sum: string) =>
      preset === undefined ? money(sign, Number(sum)) : money(rules.currency, presetSum(card, Number(sum), rules)),
    );
    const text = withSums(translated ?? card.text, card, rules, names.sum);
    const target = targetName(card, rules.board) ?? "";
    const renamed = ownText === undefined && entryOf(own.places, target);
    const spot = renamed && rules.board.find(({ name }) => name === target);
    if (!spot) return text;
    // A translated card calls the place as its language does.
    return withPlaceRenamed(text, preset === undefined ? target : shippedName(spot, shipped), renamed);
  }
  const names: Names = {
    player: (seat) => playerAt(game, seat).name,
    place(place) {
      const spot = placeAt(game, place);
      return entryOf(own.places, spot.name) ?? shippedName(spot, shipped);
    },
    card: (deck, number) => cardText(cardAt(game, deck, number)),
    cardOption(deck, number, option) {
      const card = cardAt(game, deck, number);
      return cardText((card.effect === "choice" ? card.options[option] : undefined) ?? card);
    },
    plugin: (...about) => pluginWording(game.rules, own.plugins ?? [], [locale, base, "en"], names)(...about),
    sum: (amount) => money(game.rules.currency, amount),
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
  return { own, base, shipped, names };
}

/** The same language, which also knows the wording of a game's plug-ins. */
export function withPluginWording(
  language: Language | Catalogue,
  { plugins }: Pick<Catalogue, "plugins">,
): Language | Catalogue {
  return plugins ? { plugins, ...(isRecord(language) ? language : { extends: language as Language }) } : language;
}
