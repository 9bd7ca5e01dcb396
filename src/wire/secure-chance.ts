import type { Action } from "../engine/actions.js";
import { isInPlay } from "../engine/property/purchase.js";
import type { Setup } from "../engine/setup.js";
import type { Throw } from "../engine/state.js";
import { nthThrow } from "../engine/turn/dice.js";
import type { MonopolyGame } from "../engine/variant.js";
import { cardNumbers } from "../rules/cards.js";
import type { Rules } from "../rules/rules.js";
import type { GameRecord } from "../save/record.js";

const WORD = 2 ** 32;

/** From the system's secure generator: in Node, the global `crypto` is that of `node:crypto`. */
function below(limit: number): number {
  // Words past the last whole multiple of the limit would favour the low numbers.
  const fair = WORD - (WORD % limit);
  for (;;) {
    const [word = fair] = crypto.getRandomValues(new Uint32Array(1));
    if (word < fair) return word % limit;
  }
}

function shuffled<Item>(items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(left.length), 1));
}

/** 128 random bits, as text. */
export function secureKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** What a table needs to answer every throw, and every chance of a plug-in's, from the secure generator. */
export const SECURE_CHANCE = {
  throwDice: (): Throw => nthThrow(below(36)),
  takeChance: (outcomes: readonly string[]) => outcomes[below(outcomes.length)] ?? "",
};

/**
 * The start of a game in which the seeded generator settles nothing but who starts and the whims of bots. Its dice are manual, both
 * decks are given in full, and any deeds that the seed dealt are taken back and dealt again.
 */
export function secureStart(game: MonopolyGame, players: Setup["players"], rules: Rules): GameRecord {
  const decks = { chance: shuffled(cardNumbers(rules.decks.chance)), chest: shuffled(cardNumbers(rules.decks.chest)) };
  const setup: Setup = { players, rules, seed: below(WORD), dice: "manual", decks };
  const dealt = game.createGame(setup).players.flatMap(({ deeds }) => deeds).length;
  if (dealt === 0) return { setup, actions: [] };

  const places = [...rules.board.keys()].filter((place) => isInPlay(rules, place));
  const hands = shuffled(places).slice(0, dealt);
  const actions: Action[] = [
    { type: "setDeeds", deeds: places.map((place) => ({ place, owner: null })) },
    { type: "setDeeds", deeds: hands.map((place, index) => ({ place, owner: index % players.length })) },
  ];
  return { setup, actions };
}
