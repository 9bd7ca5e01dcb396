import type { PlayerAction } from "../engine/actions.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import type { Situation } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";
import { translateCard } from "./cards.js";
import type { Catalogue } from "./catalogue.js";
import { english } from "./en/index.js";
import { italian } from "./it/index.js";
import { labelOf } from "./label.js";
import { type Named, type Names, namesOf } from "./names.js";
import { portuguese } from "./pt-BR/index.js";

/** English, Brazilian Portuguese or Italian. Players and places keep their own names in each. */
export type Language = "en" | "pt-BR" | "it";

const CATALOGUES: Readonly<Record<Language, Catalogue>> = { en: english, "pt-BR": portuguese, it: italian };

function wordingOf(game: Named, language: Language): { catalogue: Catalogue; names: Names } {
  if (!Object.hasOwn(CATALOGUES, language)) {
    const known = Object.keys(CATALOGUES).join(", ");
    throw new RangeError(`Unknown language ${JSON.stringify(language)}. The languages are ${known}.`);
  }
  const catalogue = CATALOGUES[language];
  return { catalogue, names: namesOf(game, catalogue, (card) => translateCard(card, game.rules.board, catalogue)) };
}

/** A name that brings its own stop, as "Via!" does, ends the sentence without another. */
function withOneStop(sentence: string): string {
  return sentence.replace(/([!?])\.$/, "$1");
}

/**
 * A player's move as the label of a button, with the sum that changes hands: "Buy Baltic Avenue ($60)". The move need
 * not be legal now. Names come as they were given, so escape the result for wherever it is shown.
 */
export function describeAction(action: PlayerAction, game: Situation, language: Language = "en"): string {
  const { catalogue, names } = wordingOf(game, language);
  if (!Object.hasOwn(catalogue.actions, action.type)) {
    throw new RangeError(`${JSON.stringify(action.type)} is not the type of a player's move.`);
  }
  const label = labelOf(action, game);
  const words = catalogue.actions[action.type](label, names);
  return label.sum === undefined ? words : `${words} (${names.sum(label.sum)})`;
}

/** An event as a sentence. Names come as they were given, so escape the result for wherever it is shown. */
export function describeEvent(
  event: GameEvent,
  game: Pick<Situation, "rules" | "players">,
  language: Language = "en",
): string {
  const { catalogue, names } = wordingOf(game, language);
  const word = catalogue.events[event.type] as (event: GameEvent, names: Names) => string;
  return withOneStop(word(event, names));
}

/** A refusal as a sentence. Names come as they were given, so escape the result for wherever it is shown. */
export function describeError(
  error: Refusal,
  game: Pick<Situation, "rules" | "players">,
  language: Language = "en",
): string {
  const { catalogue, names } = wordingOf(game, language);
  const word = catalogue.refusals[error.code] as (error: Refusal, names: Names) => string;
  return withOneStop(word(error, names));
}

/**
 * What a card says, given a `cardDrawn` event, a held jail card, or any deck and number. The presets' cards are
 * translated; any other comes as its author wrote it.
 */
export function describeCard(
  { deck, card }: { readonly deck: DeckName; readonly card: number },
  game: Pick<Situation, "rules" | "players">,
  language: Language = "en",
): string {
  return wordingOf(game, language).names.card(deck, card);
}

/** A sum in the game's currency, written as that language's events and refusals write it. */
export function describeSum(
  amount: number,
  game: Pick<Situation, "rules" | "players">,
  language: Language = "en",
): string {
  return wordingOf(game, language).names.sum(amount);
}
