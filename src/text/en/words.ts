import type { Bundle, Lot, Party } from "../../engine/state.js";
import type { DeckName } from "../../rules/cards.js";
import { listBundle, type Names } from "../names.js";

export const DECKS = { chance: "Chance", chest: "Community Chest" };

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function party(who: Party, names: Names): string {
  if (typeof who === "number") return names.player(who);
  return who === "bank" ? "the bank" : "the Free Parking pot";
}

export function lot(what: Lot, names: Names): string {
  return typeof what === "number" ? names.place(what) : `a ${what}`;
}

export function jailCard(deck: DeckName): string {
  return `the ${DECKS[deck]} jail card`;
}

export function bundle(side: Bundle, names: Names): string {
  return listBundle(side, names, jailCard);
}
