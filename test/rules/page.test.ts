import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { presets } from "../../src/index.js";
import { LIMITS } from "../../src/rules/limits.js";
import * as variants from "../../src/variants/index.js";
import { EDITIONS } from "../../src/variants/shipped.js";
import { membersOf } from "../docs/unions.js";
import { expectCurrent, formatted } from "../support/generated.js";
import { optionsOf, rulesJsonSchema } from "./rules-schema.js";

const read = (path) => readFileSync(path, "utf8");
const code = (value) => `\`${JSON.stringify(value)}\``;
const number = (value) => value.toLocaleString("en-GB");
const tableOf = (head, rows) => [head, head.map(() => "-"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

function valuesOf(option) {
  if (option.anyOf) return option.anyOf.map(valuesOf).join(", or ");
  if (option.enum ?? option.const) return (option.enum ?? [option.const]).map(code).join(", ");
  if (option.type === "string") return `up to ${option.maxLength} characters`;
  if (option.type === "boolean") return "a switch";
  return option.maximum === LIMITS.money ? "a sum" : `${option.minimum} to ${number(option.maximum)}`;
}

function presetTable(options) {
  const rules = Object.values(presets);
  const unpaid = (decks) => decks.chance.flatMap(({ salary }, index) => (salary === false ? [index + 1] : []));
  const rows = [
    ...options.map(([name]) => [`\`${name}\``, ...rules.map((preset) => code(preset[name]))]),
    ["Dearest street", ...rules.map(({ board }) => board.at(-1).name)],
    ["Railroad rents", ...rules.map(({ board }) => board.find(({ kind }) => kind === "railroad").rents.join(", "))],
    ["Cards in each deck", ...rules.map(({ decks }) => decks.chance.length)],
    ["Chance cards that pay no salary", ...rules.map(({ decks }) => unpaid(decks).join(", ") || "none")],
  ]
    .filter(([, ...values]) => new Set(values).size > 1)
    .map(([name, first, ...others]) => [name, first, ...others.map((value) => (value === first ? "" : value))]);
  return tableOf(["", ...Object.keys(presets).map((name) => `\`${name}\``)], rows);
}

function editionTable() {
  const rows = Object.entries(EDITIONS).map(([name, rules]) => [
    `\`${name}\``,
    rules.board.length,
    `2 to ${rules.maxPlayers}`,
    rules.board.at(-1).name,
    (variants.gameFor(name).rules.plugins ?? []).map(({ id }) => `\`${id}\``).join(", "),
    `[edition-${name}.txt](../acceptance-scripts/edition-${name}.txt)`,
  ]);
  return tableOf(["Name", "Places", "Players", "Last street", "Plug-ins", "Its rules, case by case"], rows);
}

const listOf = (union) =>
  membersOf(union)
    .map(({ type, fields, comment }) => `- \`${type} { ${fields.join(", ")} }\`${comment ? `: ${comment}` : ""}`)
    .join("\n");

function parts() {
  const options = optionsOf(rulesJsonSchema());
  return {
    presets: presetTable(options),
    editions: editionTable(),
    events: listOf("GameEvent"),
    referee: listOf("RefereeAction"),
    options: tableOf(
      ["Option", "Default", "Values", "Meaning"],
      options.map(([name, option]) => [`\`${name}\``, code(option.default), valuesOf(option), option.description]),
    ),
    limits: tableOf(
      ["What", "At most"],
      [
        ["Places on a board (at least 2)", LIMITS.places],
        ["Cards in a deck", LIMITS.cards],
        ["Options of a card (at least 2)", LIMITS.cardOptions],
        ["Figures of a deed", LIMITS.figures],
        ["A sum, which is a whole number from 0", LIMITS.money],
        ["Houses or hotels in a limited stock", LIMITS.stock],
        ["Characters in a name", LIMITS.name],
        ["Characters on a card", LIMITS.cardText],
      ].map(([what, most]) => [what, number(most)]),
    ),
  };
}

const listing = (path) => `<!-- prettier-ignore -->\n\`\`\`${path.split(".").at(-1)}\n${read(path)}\`\`\``;

const tables = parts();

test.each(["rules", "plugins", "editions", "library"])(
  "the tables and listings in %s.md are those of the code",
  async (name) => {
    const path = `docs/${name}.md`;
    const page = read(path).replace(
      /(<!-- generated: (\S+) -->).*?(<!-- end -->)/gs,
      (_, start, name, end) => `${start}\n\n${tables[name] ?? listing(name)}\n\n${end}`,
    );
    expectCurrent(path, await formatted(path, page));
  },
);

test("library.md names every phase and every action of a player", () => {
  const page = read("docs/library.md");
  const names = ["Phase", "PlayerAction"].flatMap(membersOf).flatMap(({ type }) => type ?? []);
  expect(names).toEqual(expect.arrayContaining(["auction", "counterTrade"]));
  expect(names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(page))).toEqual([]);
});
