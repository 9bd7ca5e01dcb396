// What the editions are written with.
import { deepFreeze } from "../../kit/json.js";
import type { Board, Place } from "../../rules/board.js";
import type { Card } from "../../rules/cards.js";
import { presets } from "../../rules/presets/index.js";
import type { Rules } from "../../rules/rules.js";

/** `official` with some changes. It is checked when it is first used, so that merely loading it costs next to nothing. */
export function edition(changes: () => Partial<Rules>): Rules {
  return deepFreeze({ ...presets.official, ...changes() });
}

/** The classic board as it is printed today: the cheapest group is brown, and the dearest dark blue. */
export function modernBoard(): Board {
  const groups: Readonly<Record<string, string>> = { purple: "brown", indigo: "dark blue" };
  return presets.official.board.map((place) =>
    place.kind === "street" ? { ...place, group: groups[place.group] ?? place.group } : place,
  );
}

/** Tells the places of each deck apart, as "Chance 2", which is how scripts and `places` know them. */
export function withNumberedDecks(board: Board): Board {
  return board.map((place, index): Place => {
    if (place.kind !== "chance" && place.kind !== "chest") return place;
    const count = board.slice(0, index + 1).filter(({ kind }) => kind === place.kind).length;
    return { ...place, name: `${place.name} ${count}` };
  });
}

export const advance = (to: string): Card => ({ text: `Advance to ${to}`, effect: "advance", to });
export const collect = (amount: number, why: string): Card => ({
  text: `${why}: collect {amount}`,
  effect: "collect",
  amount,
});
export const pay = (amount: number, why: string): Card => ({ text: `${why}: pay {amount}`, effect: "pay", amount });

export function repairs(perHouse: number, perHotel: number, why: string): Card {
  return {
    text: `${why}: pay {perHouse} for each house and {perHotel} for each hotel`,
    effect: "repairs",
    perHouse,
    perHotel,
  };
}

export function birthday(amount: number): Card {
  return { text: "Many happy returns: each player gives you {amount}", effect: "collectFromEach", amount };
}

export const TO_GO: Card = { text: "Advance to Go, and collect {salary}", effect: "advance", to: 0 };
export const BACK_THREE: Card = { text: "You dropped your keys: go back three places", effect: "move", steps: -3 };
export const ARREST: Card = { text: "You are under arrest: go straight to jail, with no salary", effect: "goToJail" };
export const PARDON: Card = { text: "A pardon: keep this card, and use it to leave jail", effect: "jailCard" };
