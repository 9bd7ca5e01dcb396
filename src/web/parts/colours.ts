import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Seat } from "../../index.js";

/** The tokens that the page can paint, in the order in which the engine hands them out. */
const COLOURS = ["black", "white", "red", "green", "blue", "yellow", "orange", "pink"];

/** The tokens of a new game on one screen, where the first players get the colours that stand out most. */
export const FIRST_TOKENS = ["red", "blue", "green", "orange", "pink", "yellow", "black", "white"];

export const isColour = (token: string) => COLOURS.includes(token);

/** Each player's colour: the one that their token names, or else one that nobody has. */
export function coloursOf(tokens: readonly (string | null)[]): string[] {
  const spare = COLOURS.filter((colour) => !tokens.includes(colour));
  return tokens.map((token) => (token !== null && isColour(token) ? token : (spare.shift() ?? "")));
}

export const ColoursContext = createContext<readonly string[]>(FIRST_TOKENS);

/** Gives the class that paints an element in a seat's colour. */
export function usePaint(): (seat: Seat) => string {
  const colours = useContext(ColoursContext);
  return (seat) => `paint-${colours[seat] ?? ""}`;
}
