// Stopping a study once one measure is known well enough.
import * as z from "zod/mini";
import { didYouMean } from "../kit/suggest.js";
import { estimateOf } from "./estimates.js";
import { builtInMeasures } from "./measures.js";
import { measuresOfPlugins } from "./own-measures.js";
import type { Plan } from "./plan.js";
import { PluginUses } from "./plugin-uses.js";
import { refuse } from "./refuse.js";
import type { Study } from "./study.js";
import type { Totals } from "./totals.js";

type Within = NonNullable<Study["until"]>["within"];

const numberIn = (within: Within) => (typeof within === "number" ? within : Number(within.slice(0, -1)));

export function isWithin(value: unknown): value is Within {
  const hasForm = typeof value === "number" || (typeof value === "string" && value.endsWith("%"));
  return hasForm && numberIn(value as Within) > 0 && Number.isFinite(numberIn(value as Within));
}

export const untilFields = {
  measure: z.string(),
  within: z.custom<Within>(isWithin, 'must be a number above 0, or a percentage such as "1%"'),
};

/** The interval is looked at only after each so many games, so that where a study stops depends on no worker. */
const GAMES_PER_LOOK = 100;
/** With fewer values than this, an interval may be narrow by luck. */
const FEWEST_VALUES = 100;

/** How far the games from `first` on may go before the next look. */
export function nextLook({ outline, end }: Plan, first: number): number {
  return outline.until ? Math.min(first - (first % GAMES_PER_LOOK) + GAMES_PER_LOOK, end) : end;
}

/** Refuses what it can before any game. The names that a user's measure gives are known only once it has run. */
export function checkUntil({ outline, arms, measures, shard }: Plan): void {
  if (!outline.until) return;
  if (shard) throw refuse("until", "a shard cannot tell when the whole study is narrow enough; give a number of games");
  if (measures.length > 0 || arms.some((arm) => measuresOfPlugins(arm).length > 0)) return;
  const builtIn = builtInMeasures(outline).map(([name]) => name);
  checkName(outline.until.measure, [...builtIn, ...arms.flatMap((arm) => PluginUses.of(arm)?.names ?? [])]);
}

function checkName(name: string, known: readonly string[]): void {
  if (known.includes(name)) return;
  const hint = didYouMean(name, known) || `; the measures are ${[...new Set(known)].join(", ")}`;
  throw refuse("until", `there is no measure "${name}"${hint}`);
}

/** Whether the study may stop after so many games: the measure is narrow enough in every arm that has it. */
export function isNarrow({ outline: { until }, measures: own, end }: Plan, totals: Totals, games: number): boolean {
  if (!until || games === 0 || (games % GAMES_PER_LOOK !== 0 && games < end)) return false;
  const { measure, within } = until;
  // A measure that gives a single value may have given none yet.
  checkName(measure, [...totals.flatMap(({ measures }) => [...measures.keys()]), ...own.map(({ name }) => name)]);
  const arms = totals.flatMap(({ measures }) => measures.get(measure) ?? []);
  return (
    arms.length > 0 &&
    arms.every((sums) => {
      const found = estimateOf(sums);
      if (!found || found.games < FEWEST_VALUES) return false;
      const { value, low, high, isShare } = found;
      const most =
        typeof within === "number" || isShare ? numberIn(within) : (Math.abs(value) * numberIn(within)) / 100;
      // What has only ever been 0 may be rare, and not absent.
      return (isShare || value !== 0 || high !== 0) && Math.max(value - (low ?? 0), (high ?? 0) - value) <= most;
    })
  );
}
