import type { PlayerAction } from "../engine/actions.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import type { Situation } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";
import type { Catalogue } from "./catalogue.js";
import { detailsOf } from "./label.js";
import type { Language } from "./languages.js";
import type { Names } from "./names.js";
import { wordingOf } from "./wording.js";

/** A name that brings its own stop, as "Via!" does, ends the sentence without another. */
function withOneStop(sentence: string): string {
  return sentence.replace(/([!?])\.$/, "$1");
}

/**
 * A player's move as the label of a button, with the sum that changes hands: "Buy Baltic Avenue ($60)". The move need
 * not be legal now. Names come as they were given, so escape the result for wherever it is shown.
 */
export function describeAction(action: PlayerAction, game: Situation, language: Language | Catalogue = "en"): string {
  const { own, shipped, names } = wordingOf(game, language);
  if (!Object.hasOwn(shipped.actions, action.type)) {
    throw new RangeError(`${JSON.stringify(action.type)} is not the type of a player's move.`);
  }
  const details = detailsOf(action, game);
  const words = (own.actions?.[action.type] ?? shipped.actions[action.type])(details, names);
  return details.sum === undefined ? words : `${words} (${names.sum(details.sum)})`;
}

/** An event as a sentence. Names come as they were given, so escape the result for wherever it is shown. */
export function describeEvent(
  event: GameEvent,
  game: Pick<Situation, "rules" | "players">,
  language: Language | Catalogue = "en",
): string {
  const { own, shipped, names } = wordingOf(game, language);
  const word = (own.events?.[event.type] ?? shipped.events[event.type]) as (event: GameEvent, names: Names) => string;
  return withOneStop(word(event, names));
}

/** A refusal as a sentence. Names come as they were given, so escape the result for wherever it is shown. */
export function describeError(
  error: Refusal,
  game: Pick<Situation, "rules" | "players">,
  language: Language | Catalogue = "en",
): string {
  const { own, shipped, names } = wordingOf(game, language);
  const word = (own.refusals?.[error.code] ?? shipped.refusals[error.code]) as (error: Refusal, names: Names) => string;
  return withOneStop(word(error, names));
}

/**
 * What a card says, given a `cardDrawn` event, a held jail card, or any deck and number. The presets' cards are
 * translated; any other comes as its author wrote it, unless a catalogue has it.
 */
export function describeCard(
  { deck, card }: { readonly deck: DeckName; readonly card: number },
  game: Pick<Situation, "rules" | "players">,
  language: Language | Catalogue = "en",
): string {
  return wordingOf(game, language).names.card(deck, card);
}

/** A sum in the game's currency, written as that language's events and refusals write it. */
export function describeSum(
  amount: number,
  game: Pick<Situation, "rules" | "players">,
  language: Language | Catalogue = "en",
): string {
  return wordingOf(game, language).names.sum(amount);
}
