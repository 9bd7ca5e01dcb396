import { type Age, AGES } from "./cards.js";
import {
  type Coins,
  type ConflictTokens,
  type Event,
  type Refusal,
  type StepName,
  type Table,
  worth,
} from "./model.js";

const WIDTH = 80;
const MARGIN = 12;
const AGE_NAMES: Record<Age, string> = { 1: "Age I", 2: "Age II", 3: "Age III" };

export const TITLES: Record<StepName, string> = {
  formDecks: "1. Form a deck for each age",
  removeCards: "2. Remove the cards marked for more players",
  keepGuilds: "3. Keep two more guilds than there are players",
  shuffleInGuilds: "4. Shuffle the guilds into Age III",
  dealWonders: "5. Deal the wonders",
  giveCoins: "6. Give each player three coins",
  formReserve: "7. Form the reserve of conflict tokens",
  dealHands: "Last, deal the hands for Age I",
};

export const coinsText = (coins: Coins): string => `${coins[3]} coins of 3, ${coins[1]} of 1`;

export function tokensText(tokens: ConflictTokens): string {
  return `${tokens[-1]} tokens of -1, ${tokens[1]} of +1, ${tokens[3]} of +3, ${tokens[5]} of +5`;
}

export function explain(refusal: Refusal): string {
  switch (refusal.code) {
    case "alreadyPrepared":
      return "The table is already prepared";
    case "outOfOrder":
      return `The next step is ${refusal.next}`;
    case "badDraw":
      return `Name ${refusal.count} different ones of ${refusal.from.join(", ")}`;
  }
}

export function describe(event: Event): string {
  switch (event.type) {
    case "deckFormed":
      return `${AGE_NAMES[event.age]} has ${event.cards} cards.`;
    case "cardsRemoved":
      return `${AGE_NAMES[event.age]} loses ${event.cards} cards.`;
    case "guildsKept":
      return `${event.names.length} guilds are kept.`;
    case "guildsShuffledIn":
      return `With ${event.guilds} guilds, Age III has ${event.cards} cards.`;
    case "wonderDealt":
      return `Player ${event.seat} gets ${event.wonder}.`;
    case "coinsGiven":
      return `Player ${event.seat} gets ${event.coins} coins.`;
    case "reserveFormed":
      return `The reserve has ${tokensText(event.tokens)}.`;
    case "handDealt":
      return `Player ${event.seat} gets ${event.cards} cards.`;
  }
}

/** A heading with its items beside it, wrapped between items. No items give no lines. */
function row(heading: string, items: readonly string[], separator = ","): string[] {
  const lines: string[] = [];
  for (const [index, item] of items.entries()) {
    const text = index < items.length - 1 ? item + separator : item;
    const last = lines.at(-1);
    if (last !== undefined && last.length + text.length < WIDTH) lines[lines.length - 1] = `${last} ${text}`;
    else lines.push((last === undefined ? `  ${heading}` : "").padEnd(MARGIN) + text);
  }
  return lines;
}

export const drawEvents = (events: readonly Event[]): string[] => row("Done", events.map(describe), "");

export function drawTable({ decks, guilds, box, bank, reserve, players }: Table): string[] {
  return [
    ...row(
      "Decks",
      AGES.map((age) => `${AGE_NAMES[age]}: ${decks[age].length}`),
    ),
    ...row("Box", [`${box.length} ${box.length === 1 ? "card" : "cards"}`]),
    ...row(
      "Guilds",
      guilds.map(({ name }) => name),
    ),
    ...row("Bank", bank ? [coinsText(bank)] : []),
    ...row("Reserve", reserve ? [tokensText(reserve)] : []),
    ...players.flatMap(({ wonder, coins, hand }, index) => [
      ...row(`Player ${index + 1}`, [
        ...(wonder ? [wonder] : []),
        ...(worth(coins) > 0 ? [`${worth(coins)} coins`] : []),
      ]),
      ...row(
        "",
        hand.map(({ name }) => name),
      ),
    ]),
  ];
}
