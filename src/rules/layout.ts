import { type Board, groupName, isProperty, type Place } from "./board.js";

/** What follows from a board and is asked for on most moves. */
export interface Layout {
  /** A copy of the board that is quicker to read: V8 is slow on frozen arrays, and on objects of over four shapes. */
  readonly places: readonly Place[];
  /** For each place, the places of its group, itself included. Empty for one that cannot be owned. */
  readonly groups: readonly (readonly number[])[];
  readonly jail: number | undefined;
  /** The first place of each name. */
  readonly named: ReadonlyMap<string, number>;
}

export function layOutBoard(board: Board): Layout {
  const members = new Map<string, number[]>();
  const named = new Map<string, number>();
  const groups = board.map((place, index) => {
    if (!named.has(place.name)) named.set(place.name, index);
    if (!isProperty(place)) return [];
    const key = `${place.kind} ${groupName(place)}`;
    const group = members.get(key) ?? [];
    members.set(key, group);
    group.push(index);
    return group;
  });
  const jail = board.findIndex((place) => place.kind === "jail");
  return { places: board.map(inCommonShape), groups, jail: jail < 0 ? undefined : jail, named };
}

/** Whichever optional fields a rules file gave, and in whatever order, a place comes out in one of four shapes. */
function inCommonShape(place: Place): Place {
  const { name } = place;
  switch (place.kind) {
    case "street": {
      const { kind, group, price, rent, houseRents, hotelRent, houseCost, hotelCost } = place;
      return { kind, name, group, price, rent, houseRents: [...houseRents], hotelRent, houseCost, hotelCost };
    }
    case "railroad":
    case "utility":
      return { kind: place.kind, name, price: place.price, rents: [...place.rents], timesThrow: place.timesThrow };
    case "tax":
      return { kind: place.kind, name, amount: place.amount };
    case "bonus":
      return { kind: place.kind, name, amount: place.amount };
    case "plugin":
      return place;
    default:
      return { kind: place.kind, name };
  }
}
