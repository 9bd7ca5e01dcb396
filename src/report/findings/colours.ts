import type { Row } from "./findings.js";

const GOLDEN_ANGLE = 137.5;

export type Palette = (row: Pick<Row, "group" | "colour">) => string;

/** A group's own colour, or else one far from those handed out so far. */
export function openPalette(): Palette {
  const others = new Map<string, string>();
  return ({ group, colour: given }) => {
    if (group === undefined) return "transparent";
    const spare = `hsl(${(205 + others.size * GOLDEN_ANGLE) % 360} 62% 50%)`;
    const colour = given ?? others.get(group) ?? spare;
    if (colour === spare) others.set(group, colour);
    return colour;
  };
}

/** One scale from pale to deep, on which a heat from 0 to 1 is told by lightness alone. Dark text reads on all of it. */
export function heatColour(heat: number): string {
  const [lightness, chroma, hue] = [97 - 33 * heat, 0.025 + 0.095 * heat, 105 + 125 * heat];
  return `oklch(${lightness.toFixed(1)}% ${chroma.toFixed(3)} ${hue.toFixed(0)})`;
}

export function heatStyle(heat: number): string {
  return `background:${heatColour(heat)};color:#0b1418`;
}
