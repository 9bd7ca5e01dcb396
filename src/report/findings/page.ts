import { barsFor, histogram } from "./charts.js";
import { heatStyle, openPalette, type Palette } from "./colours.js";
import { curves } from "./curves.js";
import type { Findings, Section, Table } from "./findings.js";
import { page } from "./frame.js";
import { heatMap } from "./heat-map.js";
import { markup, type Markup } from "./markup.js";

/** A longer table under a chart is folded away. */
const MOST_ARMS_SHOWN = 8;

export function pageOf(findings: Findings): string {
  const palette = openPalette();
  const sections = findings.sections.map((section) => sectionOf(section, palette));
  return page(findings, sections);
}

function sectionOf({ heading, note, picture, table }: Section, palette: Palette): Markup {
  const figures = table && tableOf(table, palette);
  const folded = (what: string) => markup`<details><summary>Every ${what}, as a table</summary>${figures}</details>`;
  let body: (Markup | undefined)[] = [figures];
  if (picture?.kind === "heatMap") body = [heatMap(picture, palette), folded("place")];
  if (picture?.kind === "histogram") body = [histogram(picture), figures];
  if (picture?.kind === "curves")
    body = [curves(picture), (table?.rows.length ?? 0) > MOST_ARMS_SHOWN ? folded("arm") : figures];
  return markup`<section><h2>${heading}</h2><p>${note}</p>${body}</section>\n`;
}

function tableOf({ columns: [subject, ...columns], rows }: Table, palette: Palette): Markup {
  const estimates = rows.flatMap(({ bar }) => bar ?? []);
  const drawBar = barsFor(estimates);
  const hasGroups = rows.some(({ group }) => group !== undefined);
  const lines = rows.map(({ label, cells, group, colour, bar, heat }) => {
    const swatch = hasGroups
      ? markup`<i class="swatch" style="background:${palette({ group, colour })}"></i>`
      : undefined;
    const figures = cells.map((cell, column) => {
      const tint = heat?.[column];
      return tint === undefined ? markup`<td>${cell}</td>` : markup`<td style="${heatStyle(tint)}">${cell}</td>`;
    });
    const chart = bar && markup`<td class="chart">${drawBar(bar)}</td>`;
    return markup`<tr><th scope="row">${swatch}${label}</th>${figures}${chart}</tr>\n`;
  });
  const hasBars = estimates.length > 0;
  const layout = rows.some(({ heat }) => heat) ? "wide shaded" : columns.length > 2 ? "wide" : "narrow";
  const heads = [subject, ...columns].map((column) => markup`<th scope="col">${column}</th>`);
  return markup`<div class="scroll"><table class="${layout}" style="--figures:${columns.length}">
<thead><tr>${heads}${hasBars ? markup`<td class="chart"></td>` : undefined}</tr></thead><tbody>${lines}</tbody></table></div>`;
}
