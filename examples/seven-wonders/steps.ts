import type { Chance } from "monopoly-accept/kit";
import { type Age, AGES, type Card, GUILDS, isGuild } from "./cards.js";
import {
  COINS,
  CONFLICT_TOKENS,
  type Event,
  HAND_SIZE,
  type Refusal,
  STARTING_COINS,
  type StepName,
  type Table,
  WONDERS,
} from "./model.js";

/** The parts of the table that a step changes, with its events. */
type Change = Partial<Table> & { readonly events: readonly Event[] };

type Step = (table: Table, chance: Chance, dictated?: readonly string[]) => Change | Refusal;

const byAge = (deck: (age: Age) => readonly Card[]): Table["decks"] => ({ 1: deck(1), 2: deck(2), 3: deck(3) });

/** So many different names: the dictated ones, or else random ones. */
function draw(
  count: number,
  from: readonly string[],
  chance: Chance,
  dictated?: readonly string[],
): string[] | Refusal {
  if (!dictated) return chance.shuffle(from).slice(0, count);
  const fits = dictated.length === count && from.filter((name) => dictated.includes(name)).length === count;
  return fits ? [...dictated] : { code: "badDraw", count, from };
}

export const steps: Record<StepName, Step> = {
  formDecks({ box }, chance) {
    const decks = byAge((age) => chance.shuffle(box.filter((card) => card.age === age)));
    return { decks, box: [], events: AGES.map((age) => ({ type: "deckFormed", age, cards: decks[age].length })) };
  },

  removeCards({ players, decks }) {
    const isSpare = ({ minPlayers }: Card) => minPlayers !== null && minPlayers > players.length;
    const removed = byAge((age) => decks[age].filter(isSpare));
    return {
      decks: byAge((age) => decks[age].filter((card) => !isSpare(card))),
      box: AGES.flatMap((age) => removed[age]),
      events: AGES.map((age) => ({ type: "cardsRemoved", age, cards: removed[age].length })),
    };
  },

  keepGuilds({ players, decks, box }, chance, dictated) {
    const names = draw(players.length + 2, GUILDS, chance, dictated);
    if ("code" in names) return names;
    const guilds = decks[3].filter(isGuild);
    return {
      decks: { ...decks, 3: decks[3].filter((card) => !isGuild(card)) },
      guilds: guilds.filter(({ name }) => names.includes(name)),
      box: [...box, ...guilds.filter(({ name }) => !names.includes(name))],
      events: [{ type: "guildsKept", names }],
    };
  },

  shuffleInGuilds({ decks, guilds }, chance) {
    const deck = chance.shuffle([...decks[3], ...guilds]);
    return {
      decks: { ...decks, 3: deck },
      guilds: [],
      events: [{ type: "guildsShuffledIn", guilds: guilds.length, cards: deck.length }],
    };
  },

  dealWonders({ players }, chance, dictated) {
    const wonders = draw(players.length, WONDERS, chance, dictated);
    if ("code" in wonders) return wonders;
    return {
      players: players.map((player, index) => ({ ...player, wonder: wonders[index] ?? null })),
      events: wonders.map((wonder, index) => ({ type: "wonderDealt", seat: index + 1, wonder })),
    };
  },

  giveCoins: ({ players }) => ({
    players: players.map((player) => ({ ...player, coins: { 1: STARTING_COINS, 3: 0 } })),
    bank: { ...COINS, 1: COINS[1] - STARTING_COINS * players.length },
    events: players.map((_, index) => ({ type: "coinsGiven", seat: index + 1, coins: STARTING_COINS })),
  }),

  formReserve: () => ({ reserve: CONFLICT_TOKENS, events: [{ type: "reserveFormed", tokens: CONFLICT_TOKENS }] }),

  dealHands({ players, decks }) {
    const handOf = (index: number) => decks[1].slice(index * HAND_SIZE, (index + 1) * HAND_SIZE);
    return {
      players: players.map((player, index) => ({ ...player, hand: handOf(index) })),
      decks: { ...decks, 1: decks[1].slice(players.length * HAND_SIZE) },
      events: players.map((_, index) => ({ type: "handDealt", seat: index + 1, cards: HAND_SIZE })),
    };
  },
};
