import { expect, test } from "vitest";
import { outlineOf } from "../../src/analysis/outline.js";
import { defineRules } from "../../src/index.js";
import { histogram } from "../../src/report/findings/charts.js";
import { openPalette } from "../../src/report/findings/colours.js";
import { heatMap } from "../../src/report/findings/heat-map.js";
import { terminalText } from "../../src/report/findings/terminal.js";
import { workspace } from "./workspace.js";

test.each([11, 12, 13, 14, 40, 47, 52])("a ring of %i places goes from cell to neighbouring cell", (count) => {
  const landings = Array.from({ length: count }, (_, place) => ({ place, name: "", percent: 1 }));
  const { text } = heatMap({ rules: { board: [] }, landings }, () => "");
  const cells = [...text.matchAll(/grid-area:(\d+)\/(\d+)/g)].map(([, row, column]) => [row, column]);
  expect(new Set(cells.map(String)).size).toBe(count);
  const strides = cells.slice(1).map(([row, column], i) => Math.hypot(row - cells[i][0], column - cells[i][1]));
  expect(new Set(strides)).toEqual(new Set([1]));
});

test("a histogram keeps the rare long games in a last bar", () => {
  const lengths = [0, 500, 495, ...new Array(400).fill(0), 5];
  const { text } = histogram({ games: 1000, series: [{ name: "", lengths }] });
  expect([...text.matchAll(/title="(.*?)"/g)].map(([, title]) => title)).toEqual([
    "Round 1: 50.0%",
    "Round 2: 49.5%",
    "Round 3 or later: 0.5%",
  ]);
});

test("columns line up under wide and combining characters", () => {
  const rows = ["東京", "Se\u0301", "Roma"].map((label) => ({ label, cells: ["1"] }));
  const sections = [{ heading: "", table: { columns: ["", ""], rows } }];
  expect(terminalText({ title: "", subtitle: "", sections }, false)).toContain(
    "  東京  1\n  Se\u0301    1\n  Roma  1\n",
  );
});

test("a group has the colour that the rules give it, or else the one of its name", () => {
  const rules = outlineOf(defineRules({ extends: "official", colours: { purple: "#123456" } }), "mine");
  const landings = rules.board.map(({ place, name }) => ({ place, name, percent: 1 }));
  const { text } = heatMap({ rules, landings }, openPalette());
  expect(text).toMatch(/--group:#123456;[^>]*Baltic Avenue/);
  expect(text).toMatch(/--group:#2b4fae;[^>]*Boardwalk/);
});

test("companies that charge the same however many one owns have one column", () => {
  const { stdout } = workspace().run("odds", "--rules", "brazil");
  expect(stdout).toMatch(/Expected rent of companies\n.*\n +Deed\n {2}Companhia Ferroviária +7\.\d\d\n/);
});
