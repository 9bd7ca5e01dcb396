import type { Estimate } from "../../analysis/statistics.js";
import { figure } from "./figures.js";
import type { Histogram } from "./findings.js";
import { type Markup, markup } from "./markup.js";

/** Draws bars from zero, each with a whisker for its interval, on a scale that holds all of these. */
export function barsFor(estimates: readonly Estimate[]): (estimate: Estimate) => Markup {
  const reach = estimates.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
  const least = Math.min(0, ...reach);
  const span = Math.max(0, ...reach) - least || 1;
  const stretch = (kind: string, from: number, to: number) =>
    markup`<i class="${kind}" style="left:${(100 * (from - least)) / span}%;width:${(100 * (to - from)) / span}%"></i>`;
  return ({ value, low, high }) =>
    markup`<div class="track">${[
      stretch("zero", 0, 0),
      value < 0 ? stretch("bar fall", value, 0) : stretch("bar", 0, value),
      low === null || high === null ? undefined : stretch("whisker", low, high),
    ]}</div>`;
}

const MOST_BINS = 40;
const MOST_TICKS = 8;
/** The rare long games go in one last bin, or they would squeeze the rest into a corner. */
const SHARE_SPREAD = 0.99;

/** 1, 2 or 5 times a power of ten. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

const sum = (counts: readonly number[]) => counts.reduce((total, count) => total + count, 0);

function spreadOf(lengths: readonly number[]): number {
  let left = sum(lengths) * SHARE_SPREAD;
  return lengths.findIndex((count) => (left -= count) <= 0);
}

export function histogram({ series, games }: Histogram): Markup | undefined {
  const spread = Math.max(...series.map(({ lengths }) => spreadOf(lengths)));
  if (spread < 1) return undefined;
  const width = roundStep(Math.max(spread / MOST_BINS, 1));
  const whole = Math.ceil(spread / width);
  const hasTail = series.some(({ lengths }) => lengths.length > whole * width + 1);
  const bins = Array.from({ length: whole + Number(hasTail) }, (_, bin) => {
    const [from, to] = [bin * width + 1, bin === whole ? Infinity : (bin + 1) * width];
    const percents = series.map(({ lengths }) => (100 * sum(lengths.slice(from, to + 1))) / games);
    const rounds = to === Infinity ? `${from} or later` : [...new Set([from, to])].join(" to ");
    return {
      to,
      percents,
      title: `Round ${rounds}: ${percents.map((percent) => `${figure(percent, 1)}%`).join(", ")}`,
    };
  });
  const rise = roundStep(Math.max(...bins.flatMap(({ percents }) => percents)) / 4);
  const levels = Math.ceil(Math.max(...bins.flatMap(({ percents }) => percents)) / rise);
  const tick = roundStep(Math.max(whole / MOST_TICKS, 1) * width);

  const inks = series.length > 1 ? ["before", "after"] : ["bar"];
  const lines = Array.from({ length: levels + 1 }, (_, level) => {
    return markup`<div class="level" style="bottom:${(100 * level) / levels}%"><span>${level * rise}%</span></div>`;
  });
  const columns = bins.map(({ to, percents, title }) => {
    const bars = percents.map(
      (percent, side) => markup`<i class="${inks[side]}" style="height:${(100 * percent) / (levels * rise)}%"></i>`,
    );
    return markup`<div class="bin" title="${title}">${bars}${to % tick === 0 ? markup`<span>${to}</span>` : undefined}</div>`;
  });
  const key =
    series.length > 1 ? series.map(({ name }, side) => markup` <span><i class="${inks[side]}"></i>${name}</span>`) : [];
  const tail = hasTail ? " The last bar holds all that ended later." : "";
  return markup`<figure><div class="histogram" role="img" aria-label="Games by their length in rounds">${lines}${columns}</div>
<figcaption>Games by the round in which they ended.${tail}${key}</figcaption></figure>`;
}
