import picocolors from "picocolors";
import stringWidth from "string-width";
import { printable } from "../../kit/printable.js";
import type { Findings, Table } from "./findings.js";

const clean = (text: string) => printable(text.replaceAll("\t", " "));

function tableLines({ columns, rows }: Table): string[] {
  const grid = [columns, ...rows.map(({ label, cells }) => [label, ...cells])].map((cells) => cells.map(clean));
  const widths = columns.map((_, column) => Math.max(...grid.map((cells) => stringWidth(cells[column] ?? ""))));
  const padded = (cell: string, column: number) => {
    const gap = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return grid.map((cells) => `  ${cells.map(padded).join("  ")}`.trimEnd());
}

export function terminalText({ title, subtitle, warning, sections }: Findings, hasColour: boolean): string {
  const { bold, dim, yellow } = picocolors.createColors(hasColour);
  const warnings = warning ? [yellow(warning)] : [];
  const blocks = sections.map(({ heading, note, table }) => {
    const lines = table ? tableLines(table).map((line, index) => (index === 0 ? dim(line) : line)) : [];
    return [bold(clean(heading)), ...(note ? [dim(clean(note))] : []), ...lines];
  });
  const all = [[bold(clean(title)), clean(subtitle), ...warnings], ...blocks, warnings];
  return `${all.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}
