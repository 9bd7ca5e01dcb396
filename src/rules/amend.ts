import { withoutUndefined } from "../kit/json.js";
import type { Board, Place } from "./board.js";
import { type Card, type CardOption, DECK_NAMES, type Decks, targetOf, withPlaceRenamed } from "./cards.js";
import { LIMITS } from "./limits.js";
import type { Problems } from "./problems.js";
import type { Rules } from "./rules.js";
import { placeShape, type Uses } from "./schema.js";
import { anyObject } from "./shape.js";

type Changes = Readonly<Record<string, Partial<Place>>>;

/** A board with changes to some of its places. Places that share a name all change. */
export function amendedBoard(board: Board, changes: Changes, uses: Uses, problems: Problems): Board {
  const names = board.map(({ name }) => name);
  const shape = placeShape(uses);
  const amended = [...board];
  for (const name in changes) {
    const path = ["places", name];
    const change = changes[name];
    if (!names.includes(name)) problems.add(path, `is not on the board${problems.guess(name, names)}`);
    else anyObject.check(change, path, problems);
    for (const [index, place] of board.entries()) {
      if (place.name !== name || !anyObject.passes(change)) continue;
      const kept = (change.kind ?? place.kind) === place.kind ? place : { name };
      shape.check((amended[index] = { ...kept, ...withoutUndefined(change) } as Place), path, problems);
    }
  }
  return amended;
}

/** Figures that were left out, since the options make no use of them, come to nothing. */
export function withAllFigures(place: Place): Place {
  if (place.kind === "utility") return withDefaults(place, { price: 0, rents: [0] });
  if (place.kind !== "street") return place;
  const { rent } = place;
  return withDefaults(place, { houseRents: [rent, rent, rent, rent], hotelRent: rent, houseCost: 0 });
}

function withDefaults<Kind extends Place>(place: Kind, defaults: Partial<Kind>): Kind {
  return { ...place, ...defaults, ...withoutUndefined(place) };
}

/** The colours of those groups that the board still has. Nothing, if that leaves none. */
export function amendedColours(
  base: Rules,
  given: Rules["colours"] = {},
  board: Board,
  problems: Problems,
): Pick<Rules, "colours"> {
  const groups = [...new Set(board.flatMap((place) => (place.kind === "street" ? place.group : [])))];
  for (const group in given) {
    if (groups.includes(group) || Object.hasOwn(base.colours ?? {}, group)) continue;
    problems.add(["colours", group], `is not a group of streets${problems.guess(group, groups)}`);
  }
  problems.throwIfAny();
  const kept = Object.entries({ ...base.colours, ...given }).filter(([group]) => groups.includes(group));
  return kept.length > 0 ? { colours: Object.fromEntries(kept) } : {};
}

/** The decks with their extra cards, and with each card following its place from one board to the other. */
export function amendedDecks(
  decks: Decks,
  extra: Partial<Decks>,
  before: Board,
  after: Board,
  problems: Problems,
): Decks {
  const [chance = [], chest = []] = DECK_NAMES.map((deck) => {
    const cards = [...decks[deck], ...(extra[deck] ?? [])];
    if (cards.length > LIMITS.cards) problems.add(["extraCards", deck], `makes a deck of over ${LIMITS.cards} cards`);
    return cards.map((card) => following(card, before, after));
  });
  return { chance, chest };
}

function following<Kind extends Card | CardOption>(card: Kind, before: Board, after: Board): Kind {
  if (card.effect === "choice") {
    const options = card.options.map((option) => following(option, before, after));
    const text = card.options.reduce((text, option) => following({ ...option, text }, before, after).text, card.text);
    return { ...card, text, options };
  }
  const to = targetOf(card);
  if (to === undefined) return card;
  // A name that is still on the board, if only on another place, is where the card leads.
  if (after.some(({ name }) => name === to)) return card;
  const place = typeof to === "number" ? to : before.findIndex(({ name }) => name === to);
  const [old, name] = [before[place]?.name, after[place]?.name];
  if (old === undefined || name === undefined || old === name) return card;
  const isShared = after.filter((other) => other.name === name).length > 1;
  const text = withPlaceRenamed(card.text, old, name);
  return {
    ...card,
    text: text.length > LIMITS.cardText ? card.text : text,
    [card.effect === "plugin" ? "data" : "to"]: isShared || to === place ? place : name,
  };
}
