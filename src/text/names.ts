import { cardAt, placeAt, playerAt } from "../engine/lookup.js";
import type { Seat, Situation } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";

/** All that wording needs of a game. None of it changes in play, so any state or view of the game will do. */
export type Named = Pick<Situation, "rules" | "players">;

/** How one game's players, places, cards and sums are written. */
export interface Names {
  readonly player: (seat: Seat) => string;
  readonly place: (place: number) => string;
  readonly card: (deck: DeckName, card: number) => string;
  readonly sum: (amount: number) => string;
  /** "a, b and c" */
  readonly list: (items: readonly string[]) => string;
}

export function namesOf(game: Named, locale: string): Names {
  return {
    player: (seat) => playerAt(game, seat).name,
    place: (place) => placeAt(game, place).name,
    card: (deck, card) => cardAt(game, deck, card).text,
    sum: (amount) => `${game.rules.currency}${amount}`,
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
}
