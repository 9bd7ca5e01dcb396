import { isProperty, type Place, type PluginStep } from "../rules/board.js";
import { type Card, type CardOption, DECK_NAMES, isMoveCard, withItsOptions } from "../rules/cards.js";
import type { Rules } from "../rules/rules.js";
import { type BoardField, HOUSE_COLUMNS } from "./board-words.js";
import type { CardField } from "./card-words.js";
import { type Cells, writeCsv } from "./csv.js";
import { indexText } from "./destination.js";

type Fields<Field extends string> = Partial<Record<Field, string | number>>;

// prettier-ignore
const BOARD_COLUMNS: readonly BoardField[] = [
  "position", "kind", "name", "group", "colour", "price", "rent", ...HOUSE_COLUMNS, "hotel", "house_cost", "hotel_cost",
  "rents_by_count", "times_throw", "amount",
];

// prettier-ignore
const CARD_COLUMNS: readonly CardField[] = [
  "deck", "option", "text", "effect", "amount", "steps", "destination", "per_house", "per_hotel", "times_rent",
  "times_throw", "salary",
];

/** The usual columns, and then any other that a row has. */
function sheetOf(usual: readonly string[], rows: readonly Cells[]): string {
  return writeCsv([...new Set([...usual, ...rows.flatMap((row) => Object.keys(row))])], rows);
}

const stepCells = ({ plugin, step, data }: PluginStep) => ({ plugin, step, data: JSON.stringify(data) });

function placeCells(place: Place, colours: ReadonlyMap<string, string>): Fields<BoardField> {
  switch (place.kind) {
    case "street": {
      const { group, price, rent, houseRents, hotelRent, houseCost, hotelCost } = place;
      const houses = Object.fromEntries(HOUSE_COLUMNS.map((column, index) => [column, houseRents[index]]));
      const costs = { house_cost: houseCost, hotel_cost: hotelCost };
      return { group, colour: colours.get(group), price, rent, ...houses, hotel: hotelRent, ...costs };
    }
    case "railroad":
    case "utility":
      return { price: place.price, [place.timesThrow ? "times_throw" : "rents_by_count"]: place.rents.join(" ") };
    case "tax":
    case "bonus":
      return { amount: place.amount };
    case "plugin":
      return stepCells(place);
    default:
      return {};
  }
}

/** A row for each place, with Go at position 0. */
export function boardSheet({ board, colours = {} }: Rules): string {
  const byGroup = new Map(Object.entries(colours));
  const rows = board.map((place, position) => {
    const figures = Object.entries((isProperty(place) ? place.figures : undefined) ?? {});
    const cells = Object.fromEntries(figures.map(([name, value]) => [`figure: ${name}`, value]));
    return { position, kind: place.kind, name: place.name, ...placeCells(place, byGroup), ...cells };
  });
  return sheetOf(BOARD_COLUMNS, rows);
}

function cardCells(card: Card | CardOption): Fields<CardField> {
  if ("amount" in card) return { amount: card.amount };
  switch (card.effect) {
    case "advance":
    case "backTo":
      return { destination: typeof card.to === "number" ? indexText(card.to) : card.to };
    case "nearest":
      return { destination: card.kind, times_rent: card.timesRent, times_throw: card.timesThrow };
    case "move":
      return { steps: card.steps };
    case "repairs":
      return { per_house: card.perHouse, per_hotel: card.perHotel };
    case "draw":
      return { destination: card.deck };
    case "plugin":
      return stepCells(card);
    default:
      return {};
  }
}

/** A row for each card, and under a choice one for each of its options. */
export function cardSheet({ decks }: Rules): string {
  const rows = DECK_NAMES.flatMap((deck): Fields<CardField>[] => {
    // A deck that the sheet did not mention would be taken from the base.
    if (decks[deck].length === 0) return [{ deck, effect: "emptyDeck" }];
    return decks[deck].flatMap((card) =>
      withItsOptions(card).map((part, option) => {
        const salary = isMoveCard(part) && part.salary !== undefined ? (part.salary ? "yes" : "no") : undefined;
        return { deck, option: option || undefined, text: part.text, effect: part.effect, ...cardCells(part), salary };
      }),
    );
  });
  return sheetOf(CARD_COLUMNS, rows);
}
