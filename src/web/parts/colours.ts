import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Seat } from "../../index.js";

/** The tokens that the page can paint, in the order in which the engine hands them out. */
const COLOURS = new Map([
  ["black", "#2b3034"],
  ["white", "#fff"],
  ["red", "#c23b2b"],
  ["green", "#1d7d46"],
  ["blue", "#2563c4"],
  ["yellow", "#f2c81d"],
  ["orange", "#b85c00"],
  ["pink", "#bd2c7c"],
]);

/** The tokens of a new game on one screen, where the first players get the colours that stand out most. */
export const FIRST_TOKENS = ["red", "blue", "green", "orange", "pink", "yellow", "black", "white"];

export const isColour = (token: string) => COLOURS.has(token);
const isPale = (colour?: string) => colour === "white" || colour === "yellow";

/** Each player's colour: the one that their token names, or else one that nobody has. */
export function coloursOf(tokens: readonly (string | null)[]): string[] {
  const spare = [...COLOURS.keys()].filter((colour) => !tokens.includes(colour));
  return tokens.map((token) => (token !== null && isColour(token) ? token : (spare.shift() ?? "")));
}

export const ColoursContext = createContext<readonly string[]>(FIRST_TOKENS);

/** Gives the style that paints an element in a seat's colour. */
export function usePaint(): (seat: Seat) => Record<string, string | undefined> {
  const colours = useContext(ColoursContext);
  return (seat) => {
    const [lettering, edge] = isPale(colours[seat]) ? ["#1c2733", "var(--muted)"] : ["#fff", "var(--seat)"];
    return { "--seat": COLOURS.get(colours[seat] ?? ""), "--on-seat": lettering, "--seat-edge": edge };
  };
}
