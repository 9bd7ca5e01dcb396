import { barsFor, histogram } from "./charts.js";
import { heatStyle, openPalette, type Palette } from "./colours.js";
import type { Findings, Section, Table } from "./findings.js";
import { heatMap } from "./heat-map.js";
import { Markup, markup } from "./markup.js";
import { STYLE } from "./style.js";

/** One page that needs no other file, no script and no network. */
export function pageOf({ title, subtitle, warning, sections }: Findings): string {
  const palette = openPalette();
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><p class="maker">monopoly-accept</p><h1>${title}</h1><p>${subtitle}</p>
${warning === undefined ? undefined : markup`<p class="warning">${warning}</p>`}</header>
<main>${sections.map((section) => sectionOf(section, palette))}</main>
</body>
</html>
`.text;
}

function sectionOf({ heading, note, picture, table }: Section, palette: Palette): Markup {
  const figures = table && tableOf(table, palette);
  const body =
    picture?.kind === "heatMap"
      ? markup`${heatMap(picture, palette)}<details><summary>Every place, as a table</summary>${figures}</details>`
      : [picture && histogram(picture), figures];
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
