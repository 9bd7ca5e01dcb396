import type { Building, Bundle, Lot, Party } from "../../engine/state.js";
import type { DeckName } from "../../rules/cards.js";
import { listBundle, type Names } from "../names.js";

// No article, adjective or participle agrees with a player or a place: their gender is unknown.

export const DECKS = { chance: "Imprevisti", chest: "Probabilità" };

export const A_BUILDING = { house: "una casa", hotel: "un albergo" };

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function buildings(count: number, building: Building): string {
  return building === "house" ? counted(count, "casa", "case") : counted(count, "albergo", "alberghi");
}

/** "a Bia", but "ad Ana". */
export function toName(name: string): string {
  return `${/^[aà]/i.test(name) ? "ad" : "a"} ${name}`;
}

export function toParty(who: Party, names: Names): string {
  if (typeof who === "number") return toName(names.player(who));
  return who === "bank" ? "alla banca" : "al montepremi del Posteggio Gratuito";
}

export function lot(what: Lot, names: Names): string {
  return typeof what === "number" ? names.place(what) : A_BUILDING[what];
}

export function jailCard(deck: DeckName): string {
  return `carta "Uscite gratis di prigione" (${DECKS[deck]})`;
}

export function bundle(side: Bundle, names: Names): string {
  return listBundle(side, names, (deck) => `una ${jailCard(deck)}`);
}
