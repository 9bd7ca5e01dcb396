import { page } from "../findings/frame.js";
import { markup, type Markup } from "../findings/markup.js";

const OWN_STYLE = `
pre { margin: .4rem 0 0; padding: .7rem .9rem; border-radius: .5rem; background: var(--page); font-size: .82rem;
  white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
h3 { margin-top: 1.3rem; font: 600 .95rem/1.35 system-ui, sans-serif; overflow-wrap: anywhere; }
.track i { left: 0; }
a { color: inherit; }
small { display: block; color: var(--soft); font-size: .85em; font-weight: 400; }
.marks tr { display: table-row; }
.marks td { width: 1%; vertical-align: top; white-space: nowrap; }
.marks .chart { width: 22%; padding-top: .55rem; }
@media (max-width: 44rem) { .marks .chart { display: none; } }
`;

export interface MarkRow {
  readonly label: Markup | string;
  readonly cells: readonly (string | number)[];
  /** The length of its bar, from 0 to 100. */
  readonly percent: number;
}

export function framed(title: string, subtitle: string, sections: readonly (Markup | undefined)[]): string {
  return page({ title, subtitle }, sections, OWN_STYLE);
}

export function section(heading: string, note: string, body?: Markup | readonly Markup[]): Markup {
  return markup`<section><h2>${heading}</h2><p>${note}</p>${body}</section>\n`;
}

/** Lines as a terminal would show them. */
export function block(lines: readonly string[]): Markup {
  return markup`<pre>${lines.flatMap((text) => text.split(/\r?\n/)).map((line) => markup`${line}\n`)}</pre>`;
}

/** @param bar The class that colours the bars. */
export function markTable(columns: readonly string[], rows: readonly MarkRow[], bar = "bar"): Markup {
  const heads = columns.map((column) => markup`<th scope="col">${column}</th>`);
  const lines = rows.map(({ label, cells, percent }) => {
    const chart = markup`<td class="chart"><div class="track"><i class="${bar}" style="width:${percent}%"></i></div></td>`;
    return markup`<tr><th scope="row">${label}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}${chart}</tr>\n`;
  });
  return markup`<table class="marks"><thead><tr>${heads}<td class="chart"></td></tr></thead><tbody>${lines}</tbody></table>`;
}
