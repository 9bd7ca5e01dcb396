// Colours for a terminal that has 256 of them, by their numbers.
import type { Rules } from "../rules/rules.js";
import { channelsOf, luminanceOf, shadesOf } from "../table/group-colours.js";

/** Of the tokens and the companies. */
const HUES = new Map(
  Object.entries({
    pink: 212,
    orange: 208,
    red: 160,
    yellow: 220,
    green: 34,
    blue: 33,
    black: 238,
    white: 255,
    railroad: 244,
    utility: 250,
  }),
);
const SPARE_HUES = [97, 117, 212, 208, 160, 220, 34, 26];

/** Colours 16 to 231 are each mix of these levels of red, green and blue. The rest are greys, from dark to light. */
const LEVELS = [0, 95, 135, 175, 215, 255];
const [FIRST_MIX, FIRST_GREY] = [16, 232];

/** Stands in for black and white ink, one of which would vanish on any background. */
const GREY = 244;

function nearestHue(colour: string): number {
  const levelOf = (channel: number) => {
    const gaps = LEVELS.map((level) => Math.abs(level - channel));
    return gaps.indexOf(Math.min(...gaps));
  };
  return FIRST_MIX + channelsOf(colour).reduce((mix, channel) => mix * LEVELS.length + levelOf(channel), 0);
}

function isDark(hue: number): boolean {
  if (hue >= FIRST_GREY) return hue < GREY;
  const channels = [36, 6, 1].map((step) => LEVELS[Math.floor((hue - FIRST_MIX) / step) % LEVELS.length] ?? 0);
  return luminanceOf(channels) < 0.19;
}

export const tokenHue = (token: string, seat: number) => HUES.get(token) ?? SPARE_HUES[seat];

/** @param index Which of the board's groups it is, for one that has no colour of its own. */
export function groupHue(group: string, index: number, { colours }: Rules): number | undefined {
  const shades = shadesOf(group, colours);
  return shades ? nearestHue(shades.full) : (HUES.get(group) ?? SPARE_HUES[index % SPARE_HUES.length]);
}

export type Paint = (text: string, hue: number | undefined) => string;

export const inInk: Paint = (text, hue) =>
  `\x1b[38;5;${hue === undefined || hue >= FIRST_GREY ? GREY : hue}m${text}\x1b[0m`;

export const onColour: Paint = (text, hue) =>
  hue === undefined ? text : `\x1b[48;5;${hue};38;5;${isDark(hue) ? 231 : 16}m${text}\x1b[0m`;
