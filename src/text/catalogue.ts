import type { EventOf, GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import type { Names } from "./names.js";

/** One language's wording. The compiler asks for a sentence for every event and every refusal. */
export interface Catalogue {
  readonly events: { readonly [Type in GameEvent["type"]]: (event: EventOf<Type>, names: Names) => string };
  readonly refusals: {
    readonly [Code in Refusal["code"]]: (refusal: Extract<Refusal, { code: Code }>, names: Names) => string;
  };
}
