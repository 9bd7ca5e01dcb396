import { heatColour, heatStyle, type Palette } from "./colours.js";
import { figure } from "./figures.js";
import { type HeatMap, placeRow } from "./findings.js";
import { type Markup, markup } from "./markup.js";

/** Outside these a ring has no room in its middle, or its tiles are too small to read. The places are set in rows. */
const RING = { least: 11, most: 52 };
/** A name shrinks until its longest word fits its tile. A longer word than this is broken instead. */
const MOST_LETTERS = 14;
const MOST_LISTED = 5;
/** Most places lie near the top of the range, so the scale spends more of its colours there. */
const CONTRAST = 2;

export function heatMap({ title, rules, landings }: HeatMap, palette: Palette): Markup {
  const places = landings.filter(({ place }) => place !== "jail");
  const inJail = landings.find(({ place }) => place === "jail")?.percent ?? 0;
  const percents = places.map(({ percent }) => percent);
  const most = Math.max(...percents);
  // A place that sends every token on would squeeze all the others into one end of the scale.
  const least = Math.min(...percents.filter((percent) => percent >= 0.005), most);
  const ring = ringOf(places.length);

  const tiles = places.map((landing, index) => {
    const { name, place, percent } = landing;
    const heat = Math.max((percent - least) / (most - least || 1), 0) ** CONTRAST;
    const { group, colour } = placeRow(rules, landing);
    const letters = Math.min(Math.max(...name.split(/\s/).map((word) => word.length), 1), MOST_LETTERS);
    const style = `${heatStyle(heat)};--letters:${letters};--group:${palette({ group, colour })};${ring?.areaOf(index) ?? ""}`;
    return markup`<div class="${group === undefined ? "tile" : "tile street"}" style="${style}" title="${place}. ${name}: ${figure(percent, 2)}%">
<span>${name}</span><b>${figure(percent, 1)}</b></div>`;
  });
  const leaders = places.toSorted((one, other) => other.percent - one.percent).slice(0, MOST_LISTED);
  const scale = [0, 0.25, 0.5, 0.75, 1].map((step) => heatColour(step ** CONTRAST)).join(",");

  return markup`<div class="map"><div class="board ${ring ? "ring" : "rows"}" style="--columns:${ring?.columns};--rows:${ring?.rows}">
${tiles}
<div class="middle"><h3>${title}</h3>
<ol>${leaders.map(({ name, percent }) => markup`<li><span>${name}</span><b>${figure(percent, 2)}%</b></li>`)}</ol>
${inJail > 0 ? markup`<p>${figure(inJail, 2)}% of throws end in jail</p>` : undefined}
<div class="scale">${figure(least, 1)}%<i style="background:linear-gradient(90deg,${scale})"></i>${figure(most, 1)}%</div>
</div></div></div>`;
}

/** Go is at the bottom right, and play runs clockwise. Of an odd number of places, the last is twice as long. */
function ringOf(count: number) {
  if (count < RING.least || count > RING.most) return undefined;
  const half = Math.ceil(count / 2);
  const across = Math.ceil(half / 2);
  const up = half - across;
  const areaOf = (index: number) => {
    const step = index % half;
    const [left, above] = [Math.min(step, across), Math.max(step - across, 0)];
    const [row, column] = index < half ? [up - above, across - left] : [above, left];
    return `grid-area:${row + 1}/${column + 1}${index === count - 1 && count % 2 === 1 ? "/span 2" : ""}`;
  };
  return { columns: across + 1, rows: up + 1, areaOf };
}
