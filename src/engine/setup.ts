import { Chance } from "../kit/chance.js";
import { cardNumbers, DECK_NAMES, type DeckName } from "../rules/cards.js";
import { defineRules, type RulesSource } from "../rules/define.js";
import { InputError } from "../rules/input-error.js";
import { LIMITS } from "../rules/limits.js";
import { Problems } from "../rules/problems.js";
import type { Rules } from "../rules/rules.js";
import {
  anyList,
  anything,
  anyWhole,
  checkShape,
  fields,
  list,
  optional,
  plain,
  type Shape,
  text,
  whole,
} from "../rules/shape.js";
import { lackOfPlugins } from "./plugins/lack.js";
import { bankFor } from "./property/estate.js";
import { isInPlay } from "./property/purchase.js";
import { checkDice, isThrow, stacked } from "./referee/chance.js";
import type { Deed, GameState, Player, Seat, StartingThrows, Throw, Turn } from "./state.js";
import { throwForStart } from "./turn/start.js";

/** How many players a game can have. */
export const PLAYER_COUNT = { least: 2, most: 8 } as const;

/** The tokens of the classic set, which players who name none are given in this order. */
export const TOKENS = ["black", "white", "red", "green", "blue", "yellow", "orange", "pink"] as const;

/** How a game begins. */
export interface Setup {
  /** Two to eight, in order of play. Names differ, and so do tokens, which may be any text. */
  readonly players: readonly { readonly name: string; readonly token?: string }[];
  /** `course` if left out. */
  readonly rules?: RulesSource;
  /** A whole number that settles every shuffle and throw. It is 0 if left out, so pass a random one for a fresh game. */
  readonly seed?: number;
  /** The seat that starts. Left out, it is 0, or under `throwForStart` whoever throws highest by the seed. */
  readonly first?: Seat;
  /** Throws to use before the seeded ones; or `"manual"`, to stop for a `supplyDice` at each throw. */
  readonly dice?: readonly Throw[] | "manual";
  /** Card numbers to put on top of the shuffled decks; or `"manual"`, to stop for a `supplyCard` at each draw. */
  readonly decks?: Partial<Readonly<Record<DeckName, readonly number[]>>> | "manual";
}

/** A set-up that has been checked. */
export interface SoundSetup {
  readonly players: readonly { readonly name: string; readonly token?: string | undefined }[];
  readonly rules: Rules;
  readonly seed: number;
  readonly first?: Seat | undefined;
  readonly dice?: readonly Throw[];
  readonly decks?: Partial<Readonly<Record<DeckName, readonly number[] | undefined>>>;
  readonly manualDice?: boolean;
  readonly manualCards?: boolean;
}

const name = text(LIMITS.name);
const topCards = optional(list(whole(1, LIMITS.cards), anyList(0, LIMITS.cards)));

const twoDice = list(whole(1, 6), anyList(2, 2));
const throwShape: Shape = {
  json: {},
  check: (value, path, problems) => isThrow(value) || twoDice.check(value, path, problems),
};

const setupShape = fields({
  players: list(fields({ name, token: optional(name) }), anyList(PLAYER_COUNT.least, PLAYER_COUNT.most)),
  rules: optional(anything),
  seed: optional(anyWhole),
  first: optional(whole(0, PLAYER_COUNT.most - 1)),
  dice: optional(list(throwShape, plain(Array.isArray, 'a list of throws, or "manual"'))),
  decks: optional(fields({ chance: topCards, chest: topCards })),
});

/**
 * The first state of a game. The same set-up always gives the same game.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function createGame(setup: Setup): GameState {
  const sound = readSetup(setup);
  const { problems } = lackOfPlugins(sound.rules);
  if (problems.length > 0) throw new InputError("rules", problems);
  return layOut(sound);
}

/** `createGame` for a set-up that is known to be sound. */
export function layOut(setup: SoundSetup): GameState {
  const { players: seats, rules, seed, dice = [], decks = {}, manualDice = false, manualCards = false } = setup;
  const chance = new Chance(seed);
  const pile = (deck: DeckName) => stacked(chance.shuffle(cardNumbers(rules.decks[deck])), decks[deck] ?? []);
  const piles = { chance: pile("chance"), chest: pile("chest") };
  const dealt = deal(rules, seats.length, chance);
  const start = startOf(setup, chance);
  const player = start?.player ?? 0;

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
  const turn: Turn = {
    player,
    round: 1,
    dice: null,
    hasThrown: false,
    throwDue: true,
    doubles: 0,
    beganInJail: false,
    offers: [],
  };

  return {
    rules,
    players,
    deeds,
    bank: bankFor({ rules, deeds }, 0),
    turn: start ? { ...turn, start } : turn,
    phase: { type: "roll", player },
    agenda: [],
    memo: null,
    secrets: { generator: chance.position, dice, chance: piles.chance, chest: piles.chest, manualDice, manualCards },
  };
}

function startOf({ rules, players, first }: SoundSetup, chance: Chance): StartingThrows | undefined {
  if (first === undefined && rules.throwForStart) return throwForStart(rules, [...players.keys()], chance);
  return first ? { player: first, throws: [] } : undefined;
}

/** The deeds to hand out round the table. */
function deal(rules: Rules, players: number, chance: Chance): number[] {
  if (rules.deedsDealt === 0) return [];
  const deeds = chance.shuffle([...rules.board.keys()].filter((place) => isInPlay(rules, place)));
  return rules.deedsDealt === "all" ? deeds : deeds.slice(0, rules.deedsDealt * players);
}

export function readSetup(setup: Setup): SoundSetup {
  const { dice: givenDice = [], decks: givenDecks = {} } = { ...setup };
  const [manualDice, manualCards] = [givenDice === "manual", givenDecks === "manual"];
  const dice = givenDice === "manual" ? [] : givenDice;
  const decks = givenDecks === "manual" ? {} : givenDecks;
  checkShape(setupShape, manualDice || manualCards ? { ...setup, dice, decks } : setup, "set-up");
  const { players, seed = 0, first } = setup;
  const rules = defineRules(setup.rules);

  const problems = new Problems("set-up");
  const { maxPlayers = PLAYER_COUNT.most } = rules;
  if (players.length > maxPlayers)
    problems.add(["players"], `these rules take at most ${maxPlayers} players, not ${players.length}`);
  if (first !== undefined) whole(0, players.length - 1).check(first, ["first"], problems);
  for (const [index, thrown] of dice.entries()) {
    if (checkDice(rules, [thrown], "")) twoDice.check(thrown, ["dice", index], problems);
  }
  for (const field of ["name", "token"] as const) {
    for (const [seat, { [field]: value }] of players.entries()) {
      const first = players.findIndex((other) => other[field] === value);
      if (value !== undefined && first < seat)
        problems.add(["players", seat, field], `repeats players[${first}].${field}`);
    }
  }
  for (const deck of DECK_NAMES) checkTopCards(rules, deck, decks[deck] ?? [], problems);
  problems.throwIfAny();
  return {
    players,
    rules,
    seed,
    first,
    dice: dice.map((thrown): Throw => [...thrown]),
    decks,
    manualDice,
    manualCards,
  };
}

function checkTopCards(rules: Rules, deck: DeckName, cards: readonly number[], problems: Problems): void {
  const { length } = rules.decks[deck];
  for (const [index, card] of cards.entries()) {
    const path = ["decks", deck, index];
    if (card > length) problems.add(path, `must be a card from 1 to ${length}`);
    if (cards.indexOf(card) < index) problems.add(path, `repeats decks.${deck}[${cards.indexOf(card)}]`);
  }
}
