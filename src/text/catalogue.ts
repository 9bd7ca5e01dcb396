import type { PlayerAction } from "../engine/actions.js";
import type { EventOf, GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import type { DeckName } from "../rules/cards.js";
import type { Label } from "./label.js";
import type { Names, Notation } from "./names.js";

type Four = readonly [string, string, string, string];
type Sixteen = readonly [...Four, ...Four, ...Four, ...Four];

/** An edition's card texts in the order of its decks, or `"asPrinted"` in the edition's own language. */
type Translation<Deck> = Readonly<Record<DeckName, Deck>> | "asPrinted";

/** One language's wording. The compiler asks for a sentence for every action, event and refusal, and every card that ships. */
export interface Catalogue extends Notation {
  readonly actions: Readonly<Record<PlayerAction["type"], (label: Label, names: Names) => string>>;
  readonly events: { readonly [Type in GameEvent["type"]]: (event: EventOf<Type>, names: Names) => string };
  readonly refusals: {
    readonly [Code in Refusal["code"]]: (refusal: Extract<Refusal, { code: Code }>, names: Names) => string;
  };
  /** Sums are written as on the printed card, `$50` or `€50`, and reach the reader through `money`. */
  readonly cards: { readonly classic: Translation<Sixteen>; readonly italian: Translation<Four> };
}
