import type { GameState, Situation } from "../engine/state.js";
import { Chance } from "../kit/chance.js";
import { cardNumbers, type DeckName } from "../rules/cards.js";
import { InputError } from "../rules/input-error.js";

/**
 * A whole state that fits a view, for a search to play out: fresh dice, and decks shuffled without the jail cards that
 * players hold. It depends on the view and the seed alone. Given a state, it ignores that state's secrets.
 *
 * @throws {@link InputError} if the seed is not a whole number.
 */
export function sampleState(view: Situation, seed: number): GameState {
  if (!Number.isSafeInteger(seed)) throw new InputError("seed", [{ path: "", message: "must be a whole number" }]);
  const { rules, players, deeds, bank, turn, phase, agenda, memo, plugins } = view;
  const luck = new Chance(seed);
  const held = players.flatMap(({ jailCards }) => jailCards);
  const pile = (deck: DeckName) =>
    luck.shuffle(
      cardNumbers(rules.decks[deck]).filter((card) => !held.some((kept) => kept.deck === deck && kept.card === card)),
    );
  const [chance, chest] = [pile("chance"), pile("chest")];
  const secrets = { generator: luck.position, dice: [], chance, chest, manualDice: false, manualCards: false };
  return { rules, players, deeds, bank, turn, phase, agenda, memo, secrets, ...(plugins && { plugins }) };
}
