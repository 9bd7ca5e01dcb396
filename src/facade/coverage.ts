import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import { gameOf, type GameSource, isGame } from "../engine/variant.js";
import { DECK_NAMES, type DeckName, type Decks } from "../rules/cards.js";
import type { Rules } from "../rules/rules.js";
import { english } from "../text/en.js";

/** How many of a kind there are to reach, and which were not. */
export interface Tally<Item> {
  readonly reached: number;
  readonly total: number;
  readonly missed: readonly Item[];
}

interface NumberedCard {
  readonly deck: DeckName;
  readonly card: number;
  readonly text: string;
}

/** What a run's scripts reached. */
export interface CoverageReport {
  readonly cards: Tally<NumberedCard>;
  readonly events: Tally<string>;
  /** `unreachable` are no part of the total: no script could reach them under the run's rules. */
  readonly refusals: Tally<string> & { readonly unreachable: readonly string[] };
}

/** Rule sets that print the same card at the same place of a deck share it. */
const keyOf = ({ deck, card, text }: NumberedCard) => `${deck} ${card} ${text}`;

function tally<Item>(all: readonly Item[], isReached: (item: Item) => boolean): Tally<Item> {
  const missed = all.filter((item) => !isReached(item));
  return { reached: all.length - missed.length, total: all.length, missed };
}

/** Keeps count of the cards, events and refusals that scripts reach, over any number of games and facades. */
export class Coverage {
  readonly #source: GameSource | undefined;
  readonly #cards = new Map<string, NumberedCard>();
  readonly #drawn = new Set<string>();
  readonly #events = new Set<string>();
  readonly #refusals = new Set<string>();

  /** @param source The rules that the run was given, if any. */
  constructor(source: GameSource | undefined) {
    this.#source = source;
  }

  /** The cards to reach are those of the games that were started. */
  started({ decks }: Rules): void {
    for (const card of cardsOf(decks)) this.#cards.set(keyOf(card), card);
  }

  happened(events: readonly GameEvent[], { decks }: Rules): void {
    for (const event of events) {
      this.#events.add(event.type);
      if (event.type !== "cardDrawn") continue;
      this.#drawn.add(keyOf({ ...event, text: decks[event.deck][event.card - 1]?.text ?? "" }));
    }
  }

  refused({ code }: Refusal): void {
    this.#refusals.add(code);
  }

  report(): CoverageReport {
    const cards = this.#cards.size > 0 ? [...this.#cards.values()] : cardsOf(gameOf(this.#source).rules.decks);
    // A script can choose any rule set, but cannot bring code of its own.
    const isVariant = isGame(this.#source);
    const unreachable: string[] = isVariant ? [] : ["forbidden" satisfies Refusal["code"]];
    // The compiler holds each catalogue to the whole of both unions.
    const codes = Object.keys(english.refusals).filter((code) => !unreachable.includes(code));
    return {
      cards: tally(cards, (card) => this.#drawn.has(keyOf(card))),
      events: tally(Object.keys(english.events), (type) => this.#events.has(type)),
      refusals: { ...tally(codes, (code) => this.#refusals.has(code)), unreachable },
    };
  }
}

function cardsOf(decks: Decks): NumberedCard[] {
  return DECK_NAMES.flatMap((deck) => decks[deck].map(({ text }, index) => ({ deck, card: index + 1, text })));
}
