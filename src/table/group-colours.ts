// The one table of groups' colours, for the page, the console and the reports.
import type { Rules } from "../rules/rules.js";

/** One colour in two strengths, each as `#rrggbb`. */
interface Shades {
  readonly full: string;
  /** Light enough to carry dark lettering. */
  readonly light: string;
}

/** The two shades, and then the names in English, Portuguese and Italian. */
const NAMED: readonly (readonly [full: string, light: string, names: string])[] = [
  ["#7b3f98", "#bfa0d8", "purple, violet, roxo, roxa, violeta, lilás, viola"],
  ["#8d5a2b", "#c9a383", "brown, marrom, castanho, marrone"],
  ["#8fcdee", "#abdcf0", "light blue, sky blue, azul claro, azul clara, celeste, azzurro, azzurra"],
  ["#ee6bb3", "#f3a9cb", "pink, magenta, rosa, cor de rosa, fucsia"],
  ["#f5921e", "#f7b267", "orange, laranja, arancione, arancio"],
  ["#de2f2f", "#ee8578", "red, vermelho, vermelha, rosso, rossa"],
  ["#f6d62b", "#f3dd6d", "yellow, amarelo, amarela, giallo, gialla"],
  ["#1e9e58", "#86c995", "green, verde"],
  ["#2f86e0", "#7fb0ee", "blue, azul, blu"],
  ["#2b4fae", "#93a3ea", "dark blue, indigo, navy, azul escuro, azul escura, anil, blu scuro, indaco"],
];

/** A name without what people write differently: letter case, accents, spaces and hyphens. */
const keyOf = (name: string) =>
  name
    .normalize("NFD")
    .replace(/[\p{M}\s_-]/gu, "")
    .toLowerCase();

const BY_NAME = new Map(
  NAMED.flatMap(([full, light, names]) => names.split(",").map((name) => [keyOf(name), { full, light }] as const)),
);

/** Below this luminance, near-black lettering has less than WCAG's contrast of 4.5, with some to spare. */
const LEAST_LUMINANCE = 0.33;

/** The red, green and blue of `#rrggbb`, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** How bright some channels look, from 0 to 1. */
export function luminanceOf(channels: readonly number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function lightened(colour: string): string {
  let channels = channelsOf(colour);
  while (luminanceOf(channels) < LEAST_LUMINANCE)
    channels = channels.map((channel) => Math.ceil(channel + (255 - channel) / 20));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** The colour that the rules give a group, or else the one that it is named after, if any. */
export function shadesOf(group: string, colours: Rules["colours"] = {}): Shades | undefined {
  const given = Object.hasOwn(colours, group) ? colours[group] : undefined;
  return given ? { full: given, light: lightened(given) } : BY_NAME.get(keyOf(group));
}

/** The colours of a group of streets, for CSS. The shades may change. */
export interface GroupColour {
  readonly group: string;
  /** For a band, with no lettering on it. */
  readonly full: string;
  /** Light enough to carry dark lettering. */
  readonly light: string;
}

/** Each group of streets, in the order of the board: from the rules' `colours`, or its name, or else a spare colour. */
export function groupColours({ board, colours }: Pick<Rules, "board" | "colours">): GroupColour[] {
  const groups = new Set(board.flatMap((place) => (place.kind === "street" ? [place.group] : [])));
  return [...groups].map((group, index) => {
    // Steps of the golden angle keep neighbours apart, however many there are.
    const hue = (200 + index * 137.5) % 360;
    return { group, ...(shadesOf(group, colours) ?? { full: `hsl(${hue} 62% 48%)`, light: `hsl(${hue} 62% 74%)` }) };
  });
}
