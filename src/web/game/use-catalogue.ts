import { useContext, useMemo } from "preact/hooks";
import { type Catalogue, type MonopolyGame, presets, type Rules } from "../../index.js";
import { LanguageContext } from "../messages/index.js";
import { useLoaded } from "../parts/use-loaded.js";

const textsOf = ({ decks }: Rules) => [...decks.chance, ...decks.chest].map(({ text }) => text);

/** The page's language, with the words of a game's plug-ins and of its edition's cards. */
export function useCatalogue({ plugins }: MonopolyGame, rules: Rules): Catalogue {
  const { language } = useContext(LanguageContext);
  // The library translates the presets' cards itself.
  const hasOtherCards = useMemo(() => {
    const known = Object.values(presets).flatMap(textsOf);
    return textsOf(rules).some((text) => !known.includes(text));
  }, [rules]);
  const translations = useLoaded(() => import("../on-demand/cards.js"), hasOtherCards && language !== "en");
  return useMemo(
    () => ({ extends: language, plugins, cards: translations?.editionCards(rules, language) ?? {} }),
    [language, plugins, rules, translations],
  );
}
