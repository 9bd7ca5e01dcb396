import type { CoverageReport, Tally } from "../../facade/coverage.js";

const WIDTH = 76;

/** The names are short ASCII words, so this needs no wrap-ansi, which a plain run would have to load. */
const wrapped = (names: readonly string[]) =>
  names.join(", ").match(new RegExp(`\\S.{0,${WIDTH - 1}}(?= |$)`, "g")) ?? [];

function section(title: string, { reached, total }: Tally<unknown>, missed: readonly string[]): string[] {
  const heading = `${title}: ${reached} of ${total} reached${missed.length > 0 ? ". Never reached:" : ""}`;
  return [heading, ...missed.map((line) => `  ${line}`)];
}

const clip = (text: string) => (text.length > WIDTH ? `${text.slice(0, WIDTH - 1)}…` : text);

/** Coverage for a person to read. Cards' texts may be a user's. */
export function coverageLines({ cards, events, refusals, plugins, lastStory }: CoverageReport): string[] {
  const cardLines = cards.missed.map(({ deck, card, text }) => clip(`${deck} ${card}: ${text.replace(/\s+/g, " ")}`));
  return [
    ...section("Cards", cards, cardLines),
    ...section("Events", events, wrapped(events.missed)),
    ...section("Refusals", refusals, wrapped(refusals.missed)),
    ...(plugins ? section("Parts of plug-ins", plugins, plugins.missed) : []),
    ...refusals.unreachable.map((code) => `Not counted: ${code}, which only a variant's code can give.`),
    ...(lastStory ? [`Not counted: anything that the course does not specify for stories 1-${lastStory}.`] : []),
  ];
}
