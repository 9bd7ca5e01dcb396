import type { Building, Bundle, Lot, Party } from "../../engine/state.js";
import type { DeckName } from "../../rules/cards.js";
import { listBundle, type Names } from "../names.js";

// No article or adjective agrees with a player or a place: their gender is unknown.

export const DECKS = { chance: "Sorte/Revés", chest: "Cofre Comunitário" };

export const A_BUILDING = { house: "uma casa", hotel: "um hotel" };

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function buildings(count: number, building: Building): string {
  return building === "house" ? counted(count, "casa", "casas") : counted(count, "hotel", "hotéis");
}

export function toParty(who: Party, names: Names): string {
  if (typeof who === "number") return `a ${names.player(who)}`;
  return who === "bank" ? "ao banco" : "ao bolão da Parada Livre";
}

export function lot(what: Lot, names: Names): string {
  return typeof what === "number" ? `o título de ${names.place(what)}` : A_BUILDING[what];
}

export function jailCard(deck: DeckName): string {
  return `carta de saída livre da prisão (${DECKS[deck]})`;
}

export function bundle(side: Bundle, names: Names): string {
  return listBundle(side, names, (deck) => `uma ${jailCard(deck)}`);
}
