import type { Place, Property, Street } from "../../rules/board.js";
import type { Card, DeckName } from "../../rules/cards.js";
import { compile } from "../../rules/compile.js";
import type { Deed, Phase, PhaseOf, Player, Seat, Situation } from "../state.js";

// These are for seats and places that a check has already passed, so a miss is the caller's bug, and throws.

export function missing(what: string): never {
  throw new RangeError(`The game has no ${what}`);
}

// With the wording kept out of them, the commonest look-ups are small enough for V8 to inline wherever they stand.
function noSeat(seat: Seat): never {
  return missing(`seat ${seat}`);
}

function noPlace(place: number): never {
  return missing(`place ${place}`);
}

export function playerAt(game: Pick<Situation, "players">, seat: Seat): Player {
  return game.players[seat] ?? noSeat(seat);
}

export function deedAt(game: Pick<Situation, "deeds">, place: number): Deed {
  return game.deeds[place] ?? noPlace(place);
}

export function placeAt(game: Pick<Situation, "rules">, place: number): Place {
  return compile(game.rules).places[place] ?? noPlace(place);
}

export function propertyAt(game: Pick<Situation, "rules">, place: number): Property {
  const found = placeAt(game, place);
  // Not `isProperty`, which V8 has found slow on the many shapes of places that a rules file may hold.
  return "price" in found ? found : missing(`deed at ${place}`);
}

export function streetAt(game: Pick<Situation, "rules">, place: number): Street {
  const found = placeAt(game, place);
  return found.kind === "street" ? found : missing(`street at ${place}`);
}

export function cardAt(game: Pick<Situation, "rules">, deck: DeckName, card: number): Card {
  return pileOf(compile(game.rules).cards, deck)[card - 1] ?? missing(`${deck} card ${card}`);
}

/** `piles[deck]`, which V8 is slow on where the name varies. */
export function pileOf<Pile>(piles: Readonly<Record<DeckName, Pile>>, deck: DeckName): Pile {
  return deck === "chance" ? piles.chance : piles.chest;
}

/** The places that form a group with this one, itself included. Empty for a place that cannot be owned. */
export function groupOf(game: Pick<Situation, "rules">, place: number): readonly number[] {
  return compile(game.rules).groups[place] ?? noPlace(place);
}

/** Those of a place's group that have the same owner. Buildings are spread over these, and no other. */
export function ownedWith(game: Pick<Situation, "rules" | "deeds">, place: number): number[] {
  const { owner } = deedAt(game, place);
  return groupOf(game, place).filter((member) => deedAt(game, member).owner === owner);
}

export function phaseOf<Type extends Phase["type"]>(game: Situation, type: Type): PhaseOf<Type> {
  return game.phase.type === type ? (game.phase as PhaseOf<Type>) : missing(`open ${type}`);
}
