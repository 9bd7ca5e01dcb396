// A measure against a swept value. Places are in percent and text is not scaled, so the chart reads at any width.
import { roundStep } from "./charts.js";
import { figure, interval } from "./figures.js";
import type { Curves } from "./findings.js";
import { type Markup, markup } from "./markup.js";

type At = Curves["lines"][number]["points"][number]["at"];

const MOST_LABELS = 8;
/** Okabe and Ito's colours, which most people can tell apart, less those too pale or too dark for one of the two themes. */
const INKS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9"];
/** The percentage of the width by which lines are set apart, so that their whiskers do not hide each other. */
const SPREAD = 2;

export function curves({ measure, unit, across, lines }: Curves): Markup {
  const points = lines.flatMap((line) => line.points);
  const { levels, decimals, y } = upright(
    points.flatMap(({ estimate: { value, low, high } }) => [low ?? value, high ?? value]),
  );
  const { labels, isOrdered, x } = along([...new Set(points.map(({ at }) => at))]);
  const inkOf = (line: number) =>
    (lines.length <= INKS.length ? INKS[line] : undefined) ??
    `oklch(62% 0.15 ${(280 - (260 * line) / lines.length).toFixed(0)})`;

  const grid = levels.map(
    (
      level,
    ) => markup`<line class="${level === 0 ? "base" : "rule"}" x1="0" x2="100%" y1="${y(level)}%" y2="${y(level)}%"/>
<text x="-8" y="${y(level)}%" dy=".35em" text-anchor="end">${figure(level, decimals)}${unit}</text>`,
  );
  const ticks = labels.map(
    (at) => markup`<text x="${x(at)}%" y="100%" dy="1.5em" text-anchor="middle">${textOf(at)}</text>`,
  );
  const drawn = lines.map(({ name, points }, line) => {
    const shift = lines.length > 1 ? SPREAD * (line / (lines.length - 1) - 0.5) : 0;
    const placed = points
      .map((point) => ({ ...point, left: x(point.at) + shift }))
      .sort((one, other) => one.left - other.left);
    const marks = placed.map(({ at, estimate, left }, index) => {
      const { value, low, high } = estimate;
      const next = isOrdered ? placed[index + 1] : undefined;
      const title = `${[name, textOf(at)].filter(Boolean).join(", ")}: ${figure(value, decimals + 1)}${unit} (${interval(estimate, decimals + 1)})`;
      return markup`${next && markup`<line class="join" x1="${left}%" y1="${y(value)}%" x2="${next.left}%" y2="${y(next.estimate.value)}%"/>`}
<line x1="${left}%" x2="${left}%" y1="${y(low ?? value)}%" y2="${y(high ?? value)}%"/>
<circle cx="${left}%" cy="${y(value)}%" r="3.5"><title>${title}</title></circle>`;
    });
    return markup`<g stroke="${inkOf(line)}" fill="${inkOf(line)}">${marks}</g>`;
  });
  const key =
    lines.length > 1
      ? lines.map(({ name }, line) => markup` <span><i style="background:${inkOf(line)}"></i>${name}</span>`)
      : [];
  return markup`<figure><div class="curves"><svg role="img" aria-label="${measure} against ${across ?? "the rules"}">${grid}${ticks}${drawn}</svg></div>
<figcaption><b>${across}</b>${key.length > 0 ? markup`<br>${key}` : undefined}</figcaption></figure>`;
}

const textOf = (at: At) => (typeof at === "number" ? figure(at) : String(at));

/** Round levels that hold all these figures. They need not start at 0, where a small change would not show. */
function upright(figures: readonly number[]) {
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const step = roundStep((most - least || Math.abs(most) || 1) / 5);
  const bottom = Math.floor(least / step + 1e-9);
  const steps = Math.max(Math.ceil(most / step - 1e-9) - bottom, 1);
  return {
    levels: Array.from({ length: steps + 1 }, (_, level) => (bottom + level) * step),
    decimals: Math.min(Math.max(-Math.floor(Math.log10(step) + 1e-9), 0), 12),
    y: (value: number) => 100 - (100 * (value / step - bottom)) / steps,
  };
}

/** Numbers are set to scale and joined by lines. Anything else is set evenly, in the order given. */
function along(values: readonly At[]) {
  const numbers = values.filter((at) => typeof at === "number").sort((one, other) => one - other);
  const isOrdered = numbers.length === values.length && values.length > 1;
  const [least = 0, most = 0] = [numbers[0], numbers.at(-1)];
  const x = (at: At) =>
    isOrdered ? 4 + (92 * (Number(at) - least)) / (most - least) : (100 * (values.indexOf(at) + 0.5)) / values.length;
  const labels: At[] = [];
  for (const at of isOrdered ? numbers : values) {
    const last = labels.at(-1);
    if (last === undefined || x(at) - x(last) >= 92 / MOST_LABELS) labels.push(at);
  }
  return { labels, isOrdered, x };
}
