// What the teacher is told of the whole class: as a sheet, as a page, and in the terminal.
import stringWidth from "string-width";
import { clipped } from "../../grade/failures.js";
import type { MarkBook } from "../../grade/mark-book.js";
import { rounded, sum } from "../../grade/weights.js";
import { printable } from "../../kit/printable.js";
import { counted } from "../findings/figures.js";
import { markup } from "../findings/markup.js";
import { framed, markTable, section } from "./frame.js";

const HARDEST_SHOWN = 20;

const mean = (numbers: readonly number[]) => rounded(sum(numbers) / numbers.length);

function overview({ entries, scripts }: MarkBook): string {
  const checks = counted(sum(scripts.map(({ total }) => total)), "check");
  const problems = entries.filter(({ problem }) => problem !== "").length;
  const average = mean(entries.map(({ mark }) => mark));
  return `${counted(entries.length, "submission")}, ${checks} each. The mean mark is ${average}, and ${problems} had a problem.`;
}

export function marksSheet({ entries, scripts }: MarkBook) {
  const names = scripts.map(({ name }) => printable(name));
  return {
    columns: ["submission", "mark", "passed", "failed", "problem", ...names],
    rows: entries.map(({ name, mark, passed, failed, problem, byScript }) => ({
      ...Object.fromEntries(names.map((script, index) => [script, byScript[index]])),
      ...{ submission: printable(name), mark, passed, failed, problem },
    })),
  };
}

export function marksText(book: MarkBook): string {
  const rows = [
    { name: "submission", mark: "mark", problem: "problem" },
    ...book.entries.map(({ name, mark, problem }) => ({ name: printable(name), mark: mark.toFixed(2), problem })),
  ];
  const width = Math.max(...rows.map(({ name }) => stringWidth(name)));
  const lines = rows.map(({ name, mark, problem }) =>
    `${name}${" ".repeat(width - stringWidth(name))}  ${mark.padStart(6)}  ${problem}`.trimEnd(),
  );
  return `${lines.join("\n")}\n\n${overview(book)}\n`;
}

/** @param pages The file name of each submission's page. */
export function summaryPage(book: MarkBook, pages: readonly string[]): string {
  const { entries, scripts } = book;
  const hardest = book
    .hardestChecks()
    .slice(0, HARDEST_SHOWN)
    .map(({ place, source, count }) => ({
      label: markup`<code>${clipped(source)}</code><small>${place}</small>`,
      cells: [`${count} of ${entries.length}`],
      percent: (100 * count) / entries.length,
    }));
  const byScript = scripts.map(({ name, total, share }, index) => {
    const percent = mean(entries.map((entry) => entry.byScript[index] ?? 0));
    return { label: name, cells: [total, rounded(share), total === 0 ? "" : `${percent}%`], percent };
  });
  const students = entries.map(({ name, mark, problem }, index) => ({
    label: markup`<a href="${encodeURIComponent(pages[index] ?? "")}">${name}</a><small>${problem}</small>`,
    cells: [mark.toFixed(2)],
    percent: mark,
  }));
  const advice =
    "Checks that were never run are not counted here. If nearly everyone fails a check, make sure that the assignment states its rule.";
  return framed("Class summary", overview(book), [
    hardest.length > 0
      ? section("The checks that failed most often", advice, markTable(["Check", "Wrong"], hardest, "bar fall"))
      : section("The checks that failed most often", "No check that was run failed."),
    section(
      "Scripts",
      "What each script is worth, and how the class did.",
      markTable(["Script", "Checks", "Worth", "Mean"], byScript),
    ),
    section(
      "Submissions",
      "This page names everyone. Give each student only their own page.",
      markTable(["Submission", "Mark"], students),
    ),
  ]);
}
