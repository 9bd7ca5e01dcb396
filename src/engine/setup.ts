import * as z from "zod/mini";
import { Chance } from "../kit/chance.js";
import { cardNumbers, DECK_NAMES, type DeckName } from "../rules/cards.js";
import { familiarRules, type RulesSource } from "../rules/define.js";
import { InputError, type Problem } from "../rules/input-error.js";
import type { Rules } from "../rules/rules.js";
import { LIMITS } from "../rules/schema.js";
import { anyWhole, fields, list, parse, text, whole } from "../rules/shape.js";
import { bankFor } from "./estate.js";
import { isInPlay } from "./purchase.js";
import { stacked } from "./referee/chance.js";
import type { Deed, GameState, Player, Throw } from "./state.js";

/** How many players a game can have. */
export const PLAYER_COUNT = { least: 2, most: 8 } as const;

/** The tokens of the classic set, which players who name none are given in this order. */
export const TOKENS = ["black", "white", "red", "green", "blue", "yellow", "orange", "pink"] as const;

/** How a game begins. */
export interface Setup {
  /** Two to eight, in order of play. Names differ, and so do tokens, which may be any text. */
  readonly players: readonly { readonly name: string; readonly token?: string }[];
  /** `course` if left out. A board or decks of your own go through `defineRules` first. */
  readonly rules?: RulesSource;
  /** A whole number that settles every shuffle and throw. It is 0 if left out, so pass a random one for a fresh game. */
  readonly seed?: number;
  /** Throws to use before the seeded ones; or `"manual"`, to stop for a `supplyDice` at each throw. */
  readonly dice?: readonly Throw[] | "manual";
  /** Card numbers to put on top of the shuffled decks; or `"manual"`, to stop for a `supplyCard` at each draw. */
  readonly decks?: Partial<Readonly<Record<DeckName, readonly number[]>>> | "manual";
}

/** A set-up that has been checked. */
interface SoundSetup {
  readonly players: readonly { readonly name: string; readonly token?: string | undefined }[];
  readonly rules: Rules;
  readonly seed: number;
  readonly dice?: readonly Throw[];
  readonly decks?: Partial<Readonly<Record<DeckName, readonly number[] | undefined>>>;
  readonly manualDice?: boolean;
  readonly manualCards?: boolean;
}

const name = text(LIMITS.name);
const topCards = z.optional(list(whole(1, LIMITS.cards), 0, LIMITS.cards));

const setupSchema = fields({
  players: list(fields({ name, token: z.optional(name) }), PLAYER_COUNT.least, PLAYER_COUNT.most),
  rules: z.optional(z.custom()),
  seed: z.optional(anyWhole),
  dice: z.optional(z.array(list(whole(1, 6), 2, 2), 'must be a list of throws, or "manual"')),
  decks: z.optional(fields({ chance: topCards, chest: topCards })),
});

/**
 * The first state of a game. The same set-up always gives the same game.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function createGame(setup: Setup): GameState {
  return layOut(readSetup(setup));
}

/** `createGame` for a set-up that is known to be sound. */
export function layOut(setup: SoundSetup): GameState {
  const { players: seats, rules, seed, dice = [], decks = {}, manualDice = false, manualCards = false } = setup;
  const chance = new Chance(seed);
  const pile = (deck: DeckName) => stacked(chance.shuffle(cardNumbers(rules.decks[deck])), decks[deck] ?? []);
  const piles = { chance: pile("chance"), chest: pile("chest") };
  const dealt = deal(rules, seats.length, chance);

  const spareTokens = TOKENS.filter((spare) => !seats.some(({ token }) => token === spare));
  const players = seats.map(({ name, token }, seat): Player => ({
    name,
    token: token ?? spareTokens.shift() ?? name,
    cash: rules.startingCash,
    position: 0,
    inJail: false,
    jailTurns: 0,
    deeds: dealt.filter((_, index) => index % seats.length === seat),
    jailCards: [],
    out: false,
  }));
  const deeds = rules.board.map((_, place): Deed => {
    const index = dealt.indexOf(place);
    return { owner: index < 0 ? null : index % seats.length, houses: 0, hotel: false, mortgaged: false };
  });

  return {
    rules,
    players,
    deeds,
    bank: bankFor({ rules, deeds }, 0),
    turn: {
      player: 0,
      round: 1,
      dice: null,
      hasThrown: false,
      throwDue: true,
      doubles: 0,
      beganInJail: false,
      offers: [],
    },
    phase: { type: "roll", player: 0 },
    agenda: [],
    memo: null,
    secrets: { generator: chance.position, dice, chance: piles.chance, chest: piles.chest, manualDice, manualCards },
  };
}

/** The deeds to hand out round the table. */
function deal(rules: Rules, players: number, chance: Chance): number[] {
  if (rules.deedsDealt === 0) return [];
  const deeds = chance.shuffle([...rules.board.keys()].filter((place) => isInPlay(rules, place)));
  return rules.deedsDealt === "all" ? deeds : deeds.slice(0, rules.deedsDealt * players);
}

function readSetup(setup: Setup | undefined): SoundSetup {
  const manualDice = setup?.dice === "manual";
  const manualCards = setup?.decks === "manual";
  // "manual" is set aside first: under a union, zod could not say which die or card is at fault.
  const input =
    manualDice || manualCards
      ? { ...setup, ...(manualDice && { dice: [] }), ...(manualCards && { decks: {} }) }
      : setup;
  const { players, seed = 0, dice = [], decks = {} } = parse(setupSchema, input, "set-up");
  const rules = familiarRules(setup?.rules);

  const problems = [
    ...repeats(
      players.map(({ name }) => name),
      (index) => `players[${index}].name`,
    ),
    ...repeats(
      players.map(({ token }) => token),
      (index) => `players[${index}].token`,
    ),
    ...DECK_NAMES.flatMap((deck) => topCardProblems(rules, deck, decks[deck] ?? [])),
  ];
  if (problems.length > 0) throw new InputError("set-up", problems);
  return { players, rules, seed, dice: dice as unknown as Throw[], decks, manualDice, manualCards };
}

function topCardProblems(rules: Rules, deck: DeckName, cards: readonly number[]): Problem[] {
  const pathOf = (index: number) => `decks.${deck}[${index}]`;
  const { length } = rules.decks[deck];
  const message = `must be a card from 1 to ${length}`;
  return [
    ...cards.flatMap((card, index) => (card > length ? [{ path: pathOf(index), message }] : [])),
    ...repeats(cards, pathOf),
  ];
}

function repeats(values: readonly unknown[], pathOf: (index: number) => string): Problem[] {
  return values.flatMap((value, index) => {
    const first = values.indexOf(value);
    return value !== undefined && first < index ? [{ path: pathOf(index), message: `repeats ${pathOf(first)}` }] : [];
  });
}
