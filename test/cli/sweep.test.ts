import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { simulate } from "../../src/analysis/index.js";
import { sweepOption, untilOption } from "../../src/cli/simulation/options.js";
import { pageOf } from "../../src/report/findings/page.js";
import { simulationFindings } from "../../src/report/findings/simulation.js";
import { terminalText } from "../../src/report/findings/terminal.js";
import { project, workspace } from "./workspace.js";

const SHORT = '{ "extends": "official", "roundLimit": 3, "deedsDealt": 8 }';
const STUDY = ["simulate", "--rules", "short.json", "--bots", "easy,easy"];

test.each([
  ["salary=100,200", [100, 200]],
  ["salary=100..220:50", [100, 150, 200]],
  ["salary = 200, 3..1", [200, 3, 2, 1]],
  ['salary=TRUE,unlimited,"6"', [true, "unlimited", "6"]],
])("--sweep %s has its values", (text, salary) => {
  expect(sweepOption(text)).toEqual({ salary });
});

test.each([
  [sweepOption, "salary", "It must be an option and its values"],
  [sweepOption, "salary=1,,2", "It must be an option and its values"],
  [sweepOption, "salary=1..9:0", "with a step above 0"],
  [sweepOption, "salary=0..1000000000000", "is 1000000000001 values, and a study may have at most 100 arms"],
  [(text) => sweepOption(text, { salary: [1] }), "salary=2", "salary is swept already"],
  [untilOption, "rounds", "It must be a measure and a margin"],
  [untilOption, "rounds=0%", "It must be a measure and a margin"],
])("a bad value of an option is refused (%#)", (read, text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("--until and --csv give the same games whatever the workers, and the rows add up to the results", () => {
  const { cwd, run } = workspace({
    "short.json": SHORT,
    "ahead.mjs": `export default (events, { players: [one] }) => (one.position > 20 ? { "=lead,": -one.cash } : {});`,
  });
  const [one, three] = ["1", "3"].map((workers) => {
    const more = ["--sweep", "currency=@,$", "--measure", "ahead.mjs", "--until", "rent=7%", "--workers", workers];
    const { stdout } = run(...STUDY, ...more, "--json", "--csv", "games.csv");
    return { stdout, csv: readFileSync(join(cwd, "games.csv"), "utf8") };
  });
  expect(three).toEqual(one);

  const { games, arms, study } = JSON.parse(one.stdout);
  const rows = parse(one.csv, { columns: true });
  expect([study.until.reached, games > 100, rows.length]).toEqual([true, true, 2 * games]);
  expect(rows[0]).toMatchObject({ game: "1", arm: "currency=@", currency: "'@", seating: "easy easy" });
  const leads = rows.flatMap((row) => (row.currency === "$" && row["'=lead,"] ? Number(row["'=lead,"]) : []));
  const mean = leads.reduce((sum, lead) => sum + lead) / leads.length;
  expect(arms[1].results.measures["=lead,"]).toMatchObject({ games: leads.length, value: expect.closeTo(mean, 6) });
  const wins = rows.filter(({ currency, winner }) => currency === "$" && winner === "2");
  expect((100 * wins.length) / games).toBe(arms[1].results.seats[1].winPercent.value);
});

test("--csv alone prints the rows, and tells of a name that came too late for a column", () => {
  const { run } = workspace({
    "short.json": SHORT,
    "late.mjs": "let games = 0; export default () => (console.log(games), ++games > 1000 ? { late: 1 } : {});",
  });
  const { stdout, stderr } = run(...STUDY, "--games", "1001", "--workers", "1", "--measure", "late.mjs", "--csv");
  expect(parse(stdout, { columns: true })).toHaveLength(1001);
  expect(stderr).toContain('warning: the CSV has no column for "late"');
});

test("--compare may be repeated, and `comparison` is still the last", () => {
  const { run } = workspace({ "short.json": SHORT });
  const compares = ["--compare", "course", "--compare", "official"];
  const found = JSON.parse(run(...STUDY, ...compares, "--games", "2", "--max-rounds", "5", "--json").stdout);
  expect(found.arms.map(({ name }) => name)).toEqual(["short.json", "course", "official"]);
  expect([found.study.compare.name, found.comparison.results]).toEqual(["official", found.arms[2].results]);
  expect(terminalText(simulationFindings(found), false)).toMatch(
    /allows for 2 comparisons[^]*What differs in official\n[^]*\nRounds\n.*\n.*\n {2}short\.json +3\.00 .*\n.*\n {2}official +5\.00 .* \* \+2\.0/,
  );
});

test("a module's plug-in is swept, and a fault of its measure comes with a command that shows it again", () => {
  const { run } = project({
    "gift.mjs": `import { defineVariant } from "monopoly-accept";
      import { definePlugin } from "monopoly-accept/plugin";
      const gift = definePlugin({
        id: "gift",
        settings: { cash: 1 },
        rules: ({ startingCash }, { cash }) => ({ startingCash: startingCash + cash }),
        measures: { cash: (events, { rules }) => (rules.startingCash === 1513 ? rules.no.such : rules.startingCash) },
      });
      export default defineVariant({ rules: { roundLimit: 1 }, plugins: [gift] });`,
  });
  const swept = (values) =>
    run("simulate", "--rules", "gift.mjs", "--games", "1", "--json", "--sweep", `plugins.gift.cash=${values}`);
  const { arms } = JSON.parse(swept("0,50").stdout);
  expect(arms.map(({ results }) => results.measures["gift.cash"].value)).toEqual([1500, 1550]);

  const { status, stderr } = swept("0,13");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/the measure gift\.cash threw TypeError.*gift\.mjs:7/)]);
  const replay = /npx monopoly-accept (.*)/.exec(stderr)[1].replaceAll(/['"]/g, "").split(" ");
  expect(run(...replay).stderr.split("\n")[0]).toBe(stderr.split("\n")[0]);
});

test.each([
  [["--sweep", "salary=100,-1"], "Invalid sweep salary=-1: salary: must be a whole number from 0"],
  [["--measure", "data.mjs"], "data.mjs: its default export must be a function"],
  [["--csv", "short.json"], "--csv would overwrite short.json"],
  [["--csv", "--json"], "--csv needs the name of a file"],
  [["--measure", "one.mjs", "--until", "on=1"], 'there is no measure "on"; did you mean "one"?'],
])("simulate %j is refused", (args, message) => {
  const files = { "short.json": SHORT, "data.mjs": "export default {};", "one.mjs": "export default () => 1;" };
  const refusal = { status: 2, stdout: "", stderr: expect.stringContaining(message) };
  expect(workspace(files).run(...STUDY, ...args)).toMatchObject(refusal);
});

test("the page draws a measure to scale against the sweep with the most values, with a line for each of the rest", () => {
  const sweep = { currency: ["<b>", "$"], roundLimit: [5, 1, 2] };
  const page = pageOf(simulationFindings(simulate({ bots: ["easy"], games: 2, sweep })));
  const [chart] = /<svg[^>]*"rounds against roundLimit"[^]*?<\/svg>/.exec(page);
  const points = [...chart.matchAll(/cx="([\d.]+)%" cy="([\d.]+)%"/g)].map(([, x, y]) => `${x} ${y}`);
  expect(points).toEqual(["3 100", "26 75", "95 0", "5 100", "28 75", "97 0"]);
  expect(page).not.toContain("=<b>");
});
