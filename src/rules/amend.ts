import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import { withoutUndefined } from "../kit/json.js";
import type { Board, Place } from "./board.js";
import { DECK_NAMES, type Decks } from "./cards.js";
import { InputError } from "./input-error.js";
import { LIMITS, placeSchema } from "./schema.js";
import { didYouMean, parse } from "./shape.js";

/** A board with changes to some of its places. Places that share a name all change. */
export function amendedBoard(board: Board, changes?: Readonly<Record<string, Partial<Place>>>): Board {
  if (!changes) return board;
  const names = board.map(({ name }) => name);
  const strangers = Object.keys(changes).filter((name) => !names.includes(name));
  const problems = strangers.map((name) => ({
    path: toDotPath(["places", name]),
    message: `is not on the board${didYouMean(name, names)}`,
  }));
  if (problems.length > 0) throw new InputError("rules", problems);

  const schema = z.object({ places: z.record(z.string(), placeSchema()) });
  return board.map((place) => {
    const { name, kind } = place;
    if (!Object.hasOwn(changes, name)) return place;
    const change = withoutUndefined(changes[name] ?? {});
    const amended = { ...((change.kind ?? kind) === kind ? place : { name }), ...change };
    parse(schema, { places: { [name]: amended } }, "rules");
    return amended as Place;
  });
}

export function amendedDecks(decks: Decks, extra: Partial<Decks> = {}): Decks {
  const { chance = [], chest = [] } = extra;
  const amended = { chance: [...decks.chance, ...chance], chest: [...decks.chest, ...chest] };
  const problems = DECK_NAMES.filter((deck) => amended[deck].length > LIMITS.cards).map((deck) => ({
    path: `extraCards.${deck}`,
    message: `makes a deck of over ${LIMITS.cards} cards`,
  }));
  if (problems.length > 0) throw new InputError("rules", problems);
  return amended;
}
