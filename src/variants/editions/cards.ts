import { isProperty } from "../../rules/board.js";
import { type Card, type CardOption, DECK_NAMES } from "../../rules/cards.js";
import type { Rules } from "../../rules/rules.js";
import type { Language } from "../../text/languages.js";
import { entryOf } from "../../text/places.js";
import { italianCards } from "./cards-it.js";
import { portugueseCards } from "./cards-pt-BR.js";

/** The editions build their cards from a few clauses, so each clause is translated once. */
interface CardWords {
  /** A `*` stands for a deed of the board, a number, or some of `groups` and `words`. */
  readonly clauses: Readonly<Record<string, string>>;
  readonly groups: Readonly<Record<string, string>>;
  readonly words: Readonly<Record<string, string>>;
}

const TRANSLATIONS: Readonly<Record<Language, CardWords | undefined>> = {
  en: undefined,
  "pt-BR": portugueseCards,
  it: italianCards,
};

/**
 * The English-language editions' cards among some rules, translated, as a catalogue's `cards`. A card is translated whole
 * or left out.
 */
export function editionCards(rules: Rules, language: Language): Record<string, string> {
  const table = TRANSLATIONS[language];
  if (!table) return {};
  const cards = DECK_NAMES.flatMap((deck) => rules.decks[deck]).flatMap((card): (Card | CardOption)[] =>
    card.effect === "choice" ? [card, ...card.options] : [card],
  );
  const pairs = cards.flatMap(({ text }) => {
    const parts = text
      .split(/(: |(?<=[a-z]{3})\. )/)
      .map((part, index) => (index % 2 ? part : clauseIn(table, part, rules)));
    return parts.includes(undefined) ? [] : [[text, parts.join("")] as const];
  });
  return Object.fromEntries(pairs);
}

function clauseIn(table: CardWords, clause: string, rules: Rules): string | undefined {
  for (const [pattern, translation] of Object.entries(table.clauses)) {
    const [start = "", end] = pattern.split("*");
    if (end === undefined) {
      if (clause === pattern) return translation;
    } else if (clause.startsWith(start) && clause.endsWith(end)) {
      const gap = gapIn(table, clause.slice(start.length, clause.length - end.length), rules);
      if (gap !== undefined) return translation.replace("*", () => gap);
    }
  }
  return undefined;
}

function gapIn({ groups, words }: CardWords, gap: string, { board }: Rules): string | undefined {
  if (/^\d+$/.test(gap) || board.some((place) => isProperty(place) && place.name === gap)) return gap;
  const parts = gap.split(/ (or) /).map((word) => entryOf(groups, word) ?? entryOf(words, word));
  return parts.includes(undefined) ? undefined : parts.join(" ");
}
