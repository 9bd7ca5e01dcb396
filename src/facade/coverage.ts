import type { MonopolyStep } from "../engine/invariants/index.js";
import type { Refusal } from "../engine/refusals.js";
import { type GameSource, isGame, type MonopolyGame } from "../engine/variant.js";
import { DECK_NAMES, type DeckName, type Decks } from "../rules/cards.js";
import type { Rules } from "../rules/rules.js";
import { english } from "../text/en.js";
import { gameFor } from "../variants/game-for.js";
import { PluginReach } from "./plugin-reach.js";
import { reachOf } from "./story-reach.js";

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
  /** The actions, decisions, chances, goods, steps and reactions of the plug-ins that were played with, if there are any. */
  readonly plugins?: Tally<string>;
  /** If it is there, the totals are what a fair script for the stories up to this one can reach. */
  readonly lastStory?: number;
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
  readonly #lastStory: number | undefined;
  readonly #cards = new Map<string, NumberedCard>();
  readonly #drawn = new Set<string>();
  readonly #events = new Set<string>();
  readonly #refusals = new Set<string>();
  readonly #plugins = new PluginReach();

  /**
   * @param source The rules that the run was given, if any.
   * @param lastStory Counts only what a fair script for the course's stories up to this one can reach.
   */
  constructor(source: GameSource | undefined, lastStory?: number) {
    this.#source = source;
    this.#lastStory = lastStory;
  }

  /** The cards to reach are those of the games that were started. */
  started({ decks }: Rules, game: MonopolyGame): void {
    this.#plugins.include(game);
    for (const card of cardsOf(decks)) this.#cards.set(keyOf(card), card);
  }

  played(steps: readonly MonopolyStep[], game: MonopolyGame): void {
    for (const step of steps) {
      this.#plugins.follow(game, step);
      for (const event of step.events) {
        this.#events.add(event.type);
        if (event.type !== "cardDrawn") continue;
        this.#drawn.add(keyOf({ ...event, text: step.before.rules.decks[event.deck][event.card - 1]?.text ?? "" }));
      }
    }
  }

  refused({ code }: Refusal): void {
    this.#refusals.add(code);
  }

  report(): CoverageReport {
    if (this.#lastStory !== undefined) return this.#reportOfStories(this.#lastStory);
    const cards = this.#cards.size > 0 ? [...this.#cards.values()] : cardsOf(gameFor(this.#source).rules.decks);
    // A script can choose any rule set, but cannot bring code of its own.
    const isVariant = isGame(this.#source);
    const unreachable: string[] = isVariant ? [] : ["forbidden" satisfies Refusal["code"]];
    // The compiler holds each catalogue to the whole of both unions.
    // What is a plug-in's is counted apart, by its own names.
    const ours = (catalogue: object) => Object.keys(catalogue).filter((name) => name !== "plugin");
    const codes = ours(english.refusals).filter((code) => !unreachable.includes(code));
    const { all, missed } = this.#plugins;
    return {
      cards: tally(cards, (card) => this.#drawn.has(keyOf(card))),
      events: tally(ours(english.events), (type) => this.#events.has(type)),
      refusals: { ...tally(codes, (code) => this.#refusals.has(code)), unreachable },
      ...(all.size > 0 && { plugins: tally([...all], (part) => !missed.has(part)) }),
    };
  }

  #reportOfStories(lastStory: number): CoverageReport {
    const events = reachOf("events", lastStory);
    const cards = events.includes("cardDrawn") ? cardsOf(gameFor(undefined).rules.decks) : [];
    return {
      cards: tally(cards, (card) => this.#drawn.has(keyOf(card))),
      events: tally(events, (type) => this.#events.has(type)),
      refusals: { ...tally(reachOf("refusals", lastStory), (code) => this.#refusals.has(code)), unreachable: [] },
      lastStory,
    };
  }
}

function cardsOf(decks: Decks): NumberedCard[] {
  return DECK_NAMES.flatMap((deck) => decks[deck].map(({ text }, index) => ({ deck, card: index + 1, text })));
}
