import { Chance } from "../../kit/chance.js";
import type { DeckName } from "../../rules/cards.js";
import type { Rules } from "../../rules/rules.js";
import { type ActionRule, type FieldTest, isDeck, isListOf, isOneOf, isSetOf, isWhole } from "../core/action-rule.js";
import { checkPhase } from "../core/checks.js";
import { phaseOf } from "../core/lookup.js";
import type { Check } from "../refusals.js";
import type { Situation, Throw } from "../state.js";
import { playCard } from "../turn/cards.js";
import { playThrow } from "../turn/dice.js";

const areFaces = isListOf(isOneOf(0, 1, 2, 3, 4, 5, 6));
export const isThrow: FieldTest = (value) =>
  areFaces(value) && (value as unknown[]).length === 2 && (value as Throw)[0] > 0;

/** Only a game of one die takes a throw whose second die is 0. */
export function checkDice({ diceCount }: Rules, throws: readonly Throw[], field: string): Check {
  return diceCount !== 1 && throws.some(([, second]) => second === 0) ? { code: "malformedAction", field } : undefined;
}

export function checkInDeck(game: Situation, deck: DeckName, card: number): Check {
  if (card < 1 || card > game.rules.decks[deck].length) return { code: "noSuchCard", deck, card };
  const seat = game.players.findIndex(({ jailCards }) =>
    jailCards.some((held) => held.deck === deck && held.card === card),
  );
  return seat < 0 ? undefined : { code: "cardIsHeld", seat, deck, card };
}

/** A pile with some of its cards lifted to the top. */
export function stacked(pile: readonly number[], top: readonly number[]): number[] {
  return [...top, ...pile.filter((card) => !top.includes(card))];
}

export const supplyDice: ActionRule<"supplyDice"> = {
  fields: { dice: isThrow },
  check: (game, { dice }) => checkDice(game.rules, [dice], "dice") ?? checkPhase(game, "dice"),
  apply(draft, { dice: [first, second] }) {
    const { player, timesThrow } = phaseOf(draft.state, "dice");
    draft.close();
    playThrow(draft, player, timesThrow, [first, second]);
  },
};

export const supplyCard: ActionRule<"supplyCard"> = {
  fields: { card: isWhole },
  check: (game, { card }) => checkPhase(game, "card") ?? checkInDeck(game, phaseOf(game, "card").deck, card),
  apply(draft, { card }) {
    const { player, deck } = phaseOf(draft.state, "card");
    draft.close();
    playCard(draft, player, deck, card);
  },
};

export const queueDice: ActionRule<"queueDice"> = {
  traits: { setsChance: true },
  fields: { throws: isListOf(isThrow) },
  check: (game, { throws }) => checkDice(game.rules, throws, "throws"),
  apply(draft, { throws }) {
    draft.secrets().dice = draft.state.secrets.dice.concat(throws.map(([first, second]): Throw => [first, second]));
  },
};

export const stackDeck: ActionRule<"stackDeck"> = {
  traits: { setsChance: true },
  fields: { deck: isDeck, cards: isSetOf(isWhole) },
  check: (game, { deck, cards }) => cards.map((card) => checkInDeck(game, deck, card)).find(Boolean),
  apply(draft, { deck, cards }) {
    draft.setPile(deck, stacked(draft.state.secrets[deck], cards));
  },
};

export const shuffleDeck: ActionRule<"shuffleDeck"> = {
  traits: { setsChance: true },
  fields: { deck: isDeck },
  check: () => undefined,
  apply(draft, { deck }) {
    const secrets = draft.secrets();
    const chance = new Chance(secrets.generator);
    secrets[deck] = chance.shuffle(secrets[deck]);
    secrets.generator = chance.position;
  },
};
