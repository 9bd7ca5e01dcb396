import type { Invariant } from "monopoly-accept/kit";
import { AGES, type Card, CARDS, isGuild } from "./cards.js";
import {
  type Action,
  COINS,
  type Event,
  HAND_SIZE,
  STARTING_COINS,
  type StepName,
  STEPS,
  type Table,
  WONDERS,
  worth,
} from "./model.js";

function inPlay({ decks, guilds, players }: Table): Card[] {
  return [...AGES.flatMap((age) => decks[age]), ...guilds, ...players.flatMap(({ hand }) => hand)];
}

function inventory(cards: readonly Card[]): string {
  return cards
    .map(({ age, name, minPlayers }) => [age, name, minPlayers].join())
    .sort()
    .join();
}

/** What a step brings about, and no later one may undo. */
function after(step: StepName, name: string, holds: (table: Table) => boolean): Invariant<Table, Action, Event> {
  return { name, state: (table) => table.stepsDone <= STEPS.indexOf(step) || holds(table) };
}

export const invariants: readonly Invariant<Table, Action, Event>[] = [
  { name: "everyCardIsInOnePlace", state: (table) => inventory([...inPlay(table), ...table.box]) === inventory(CARDS) },
  after("formDecks", "eachDeckIsOfOneAge", ({ decks }) =>
    AGES.every((age) => decks[age].every((card) => card.age === age)),
  ),
  after("removeCards", "noCardIsForMorePlayers", (table) =>
    inPlay(table).every(({ minPlayers }) => (minPlayers ?? 0) <= table.players.length),
  ),
  after(
    "keepGuilds",
    "twoMoreGuildsThanPlayers",
    (table) => inPlay(table).filter(isGuild).length === table.players.length + 2,
  ),
  after("shuffleInGuilds", "eachAgeHasSevenCardsAPlayer", (table) =>
    AGES.every((age) => inPlay(table).filter((card) => card.age === age).length === HAND_SIZE * table.players.length),
  ),
  after(
    "dealWonders",
    "everyoneHasADifferentWonder",
    ({ players }) => WONDERS.filter((name) => players.some(({ wonder }) => wonder === name)).length === players.length,
  ),
  after("giveCoins", "everyoneHasThreeCoins", ({ players }) =>
    players.every(({ coins }) => worth(coins) === STARTING_COINS),
  ),
  after("giveCoins", "everyCoinIsInOnePlace", ({ players, bank }) =>
    ([1, 3] as const).every(
      (value) => players.reduce((sum, { coins }) => sum + coins[value], bank?.[value] ?? 0) === COINS[value],
    ),
  ),
  after(
    "formReserve",
    "theReserveLastsTheGame",
    ({ players: { length: borders }, reserve }) =>
      reserve !== null &&
      reserve[-1] >= AGES.length * borders &&
      Math.min(reserve[1], reserve[3], reserve[5]) >= borders,
  ),
  after("dealHands", "everyoneHoldsSevenCardsOfTheFirstAge", ({ players }) =>
    players.every(({ hand }) => hand.length === HAND_SIZE && hand.every(({ age }) => age === 1)),
  ),
];
