import type { Odds, DeedStage } from "../../analysis/exact-odds.js";
import { figure } from "./figures.js";
import { type Findings, landingsSection, placeRow, type Section } from "./findings.js";

type Deeds = Odds["deeds"];

const POLICIES = { leave: "prisoners leave as soon as they may", stay: "prisoners stay for as long as they may" };

export function oddsFindings(odds: Odds): Findings {
  const { rules, deeds } = odds;
  const streets = deeds.filter((deed) => placeRow(rules, deed).group !== undefined);
  const companies = deeds.filter((deed) => !streets.includes(deed));
  return {
    title: `Exact odds: ${rules.name}`,
    subtitle: `The long run, by Markov chain, when ${POLICIES[odds.jail]}.${(odds.choices ?? []).map(({ card, option }) => ` On the card "${card}", players choose "${option}".`).join("")}`,
    sections: [
      landingsSection(rules, odds.landings, 4),
      ...returnSections(odds, "streets", streets, streetStage),
      ...(companies.every(hasOneRent)
        ? returnSections(odds, "companies", companies, () => "Deed")
        : returnSections(odds, "railroads and utilities", companies, ({ owned }) => `${owned} owned`)),
    ],
  };
}

function hasOneRent({ stages }: Deeds[number]): boolean {
  return stages.every(({ rentPerThrow }) => rentPerThrow === stages[0]?.rentPerThrow);
}

function streetStage({ owned, houses, hotel }: DeedStage): string {
  if (hotel) return "Hotel";
  if (houses > 0) return `House ${houses}`;
  return owned > 1 ? "Group" : "Deed";
}

function returnSections(
  { rules }: Odds,
  subject: string,
  deeds: Deeds,
  nameOf: (stage: DeedStage) => string,
): Section[] {
  if (deeds.length === 0) return [];
  const fullestFirst = deeds.toSorted((one, other) => other.stages.length - one.stages.length);
  const names = [...new Set(fullestFirst.flatMap(({ stages }) => stages.map(nameOf)))];

  const tableOf = (cellOf: (stage: DeedStage) => string, meritOf: (stage: DeedStage) => number) => {
    const best = Math.max(...deeds.flatMap(({ stages }) => stages.map(meritOf))) || 1;
    const rows = deeds.map((deed) => {
      const stages = names.map((name) => deed.stages.find((stage) => nameOf(stage) === name));
      return {
        ...placeRow(rules, deed),
        cells: stages.map((stage) => (stage ? cellOf(stage) : "")),
        heat: stages.map((stage) => stage && meritOf(stage) / best),
      };
    });
    return { columns: ["", ...names], rows };
  };
  return [
    {
      heading: `Expected rent of ${subject}`,
      note: `In ${rules.currency}, from each throw by an opponent.`,
      table: tableOf(
        ({ rentPerThrow }) => figure(rentPerThrow, 2),
        ({ rentPerThrow }) => rentPerThrow,
      ),
    },
    {
      heading: `Payback of ${subject}`,
      note: "The opponents' throws that earn back a deed's price, or a building's cost from the rent that it adds.",
      table: tableOf(
        ({ paybackThrows }) => (paybackThrows === null ? "never" : figure(paybackThrows)),
        ({ paybackThrows }) => (paybackThrows === null ? 0 : 1 / Math.max(paybackThrows, 1)),
      ),
    },
  ];
}
