import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import type { Catalogue } from "./catalogue.js";
import { events } from "./en/events.js";
import { refusals } from "./en/refusals.js";
import { type Named, type Names, namesOf } from "./names.js";

const english: Catalogue = { events, refusals };

/** An event as a sentence. Names come as they were given, so escape the result for wherever it is shown. */
export function describeEvent(event: GameEvent, game: Named): string {
  const word = english.events[event.type] as (event: GameEvent, names: Names) => string;
  return word(event, namesOf(game, "en-GB"));
}

/** A refusal as a sentence. Names come as they were given, so escape the result for wherever it is shown. */
export function describeError(error: Refusal, game: Named): string {
  const word = english.refusals[error.code] as (error: Refusal, names: Names) => string;
  return word(error, namesOf(game, "en-GB"));
}
