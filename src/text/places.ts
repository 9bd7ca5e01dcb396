import { isProperty, type Place } from "../rules/board.js";
import type { ShippedCatalogue } from "./catalogue.js";

/** What the boards that ship call their places that are not deeds, less a deck's number. */
export type GenericName =
  | "Go"
  | "Jail"
  | "Jail - Just Visiting"
  | "Free Parking"
  | "Go To Jail"
  | "Income Tax"
  | "Luxury Tax"
  | "Super Tax"
  | "Chance"
  | "Community Chest"
  | "Auction"
  | "Bus Ticket"
  | "Birthday Gift";

/** The `italian` preset's, by their English names. "Via!" is not among them, since its cards keep it in every language. */
const ITALIAN: Readonly<Record<string, GenericName>> = {
  "Prigione - Transito": "Jail - Just Visiting",
  "Posteggio Gratuito": "Free Parking",
  "In Prigione!": "Go To Jail",
  "Tassa Patrimoniale": "Income Tax",
  "Tassa di Lusso": "Luxury Tax",
  Imprevisti: "Chance",
  Probabilità: "Community Chest",
};

/** A place may be called "constructor". */
export function entryOf<Text>(texts: Readonly<Record<string, Text>> | undefined, key: string): Text | undefined {
  return texts && Object.hasOwn(texts, key) ? texts[key] : undefined;
}

function withoutNumber({ kind }: Place, name: string): string {
  return kind === "chance" || kind === "chest" ? name.replace(/(?<=\S) \d+$/, "") : name;
}

function genericName(name: string): string {
  return entryOf(ITALIAN, name) ?? name;
}

/** A place's name in a language that ships. Places are known by name, so one that a board has renamed stays as it is. */
export function shippedName(place: Place, { places }: ShippedCatalogue): string {
  const stem = withoutNumber(place, place.name);
  const translation = isProperty(place) ? undefined : entryOf<string>(places, genericName(stem));
  return translation === undefined ? place.name : translation + place.name.slice(stem.length);
}

/** What a board prints on a place that goes by `name`. Prisoners stand on the jail too, so it leaves the visitors out. */
export function labelOf(place: Place, name: string): string {
  const isShared = place.kind === "jail" && genericName(place.name) === "Jail - Just Visiting";
  return isShared ? name.replace(/ - .*/, "") : withoutNumber(place, name);
}
