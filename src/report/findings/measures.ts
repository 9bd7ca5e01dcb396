// What reports call each measure, and in which order they show them.
import { botWins, builtInMeasures, seatEdge, seatWins, USES } from "../../analysis/measures.js";
import type { Measurement } from "../../analysis/results.js";
import type { Simulation } from "../../analysis/simulate.js";
import { counted } from "./figures.js";

export interface NamedMeasure {
  /** As the JSON, the CSV and `--until` have it. */
  readonly name: string;
  readonly label: string;
  /** What its column is headed, if it is neither a mean nor a share of games. */
  readonly unit?: string;
  readonly note?: string | undefined;
}

/** The measures of a simulation, by what they tell of. Shards from 1.0.0 lack some. */
export function measureGroups({ study, arms }: Simulation) {
  const { bots, players, maxRounds, rules } = study;
  const all = [...new Set(arms.flatMap(({ results }) => Object.keys(results.measures)))];
  const builtIn = new Set(builtInMeasures(study).map(([name]) => name));
  const present = (measures: readonly NamedMeasure[]) => measures.filter(({ name }) => all.includes(name));
  const bare = (name: string): NamedMeasure => ({ name, label: name });
  return {
    own: all.filter((name) => !builtIn.has(name) && !name.startsWith(USES)).map(bare),
    uses: all.filter((name) => name.startsWith(USES)).map(bare),
    length: present([
      { name: "rounds", label: "Rounds", note: `A capped game counts as ${counted(maxRounds, "round")}.` },
      { name: "throws", label: "Throws" },
      { name: "rent", label: `Rent, in ${rules.currency}` },
      { name: "capped", label: `Capped at ${counted(maxRounds, "round")}`, note: "Nobody wins such a game." },
      { name: "shared", label: "Shared win" },
    ]),
    course: present([
      {
        name: "leaderWins",
        label: "The leader at mid-game wins",
        note: "The leader is whoever is worth most after half of the rounds, in a game that was not capped.",
      },
      {
        name: "waitWhenOut",
        label: "Rounds of waiting once out",
        note: "The wait is that of players who go out while the game goes on.",
      },
    ]),
    edges: present(
      bots.map((_, seat) => ({
        name: seatEdge(seat),
        label: `Edge of player ${seat + 1}`,
        unit: "Points",
        note:
          seat === 0 ? "An edge is a seat's share of the wins less an equal share, in percentage points." : undefined,
      })),
    ),
    wins: players
      ? players.map((name, seat): NamedMeasure => ({ name: seatWins(seat), label: `${name} wins` }))
      : [...new Set(bots)].flatMap((bot, _, { length }): NamedMeasure[] =>
          length > 1 ? [{ name: botWins(bot), label: `${bot} wins` }] : [],
        ),
  };
}

export const USES_NOTE = "The moves of a game in which a plug-in, or one rule of it, made a difference.";

/** One decimal, or as many more as it takes to show three digits of the largest figure. */
export function decimalsFor(figures: readonly (Measurement | null | undefined)[]): number {
  const most = Math.max(0, ...figures.map((found) => Math.abs(found?.value ?? 0)));
  if (most === 0 || most >= 10 || figures.some((found) => found?.isShare)) return 1;
  return Math.min(2 - Math.floor(Math.log10(most)), 9);
}
