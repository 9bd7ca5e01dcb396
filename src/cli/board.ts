import { statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { isGame } from "../engine/variant.js";
import { attempt } from "../kit/attempt.js";
import { printableLines } from "../kit/printable.js";
import { LIMITS } from "../rules/limits.js";
import { parseDefinition } from "../rules/load.js";
import type { Rules } from "../rules/rules.js";
import { isSameFile } from "../script/node/files.js";
import { isModuleName } from "../script/node/load-module.js";
import { UsageError } from "../script/node/usage-error.js";
import { rulesFileText } from "../sheet/definition.js";
import { boardSheet, cardSheet } from "../sheet/export.js";
import { importSheets } from "../sheet/import.js";
import type { Answers } from "../sheet/read-board.js";
import { SHEET_LIMITS, type SheetFile, TOO_LARGE } from "../sheet/read-sheet.js";
import { checkWritable, writeAtomically } from "../terminal/files.js";
import { rulesNamed, rulesOf } from "../variants/editions/index.js";
import { asUsage, readInput, rulesIn, withBaseFiles } from "../variants/node/rules-file.js";
import { rangeOption, RepeatableOption, warnOfRepeats } from "./options.js";
import { checkOutFile } from "./out-file.js";
import { complain, standardOutput, warn, writing } from "./output.js";
import { loadRulesOption } from "./rules-option.js";
import { commandLine } from "./shell-word.js";

interface SheetOptions {
  readonly out?: string;
  /** The cards' own file, or `true` if the one sheet is of cards. */
  readonly cards?: string | true;
}

interface ImportOptions extends SheetOptions, Answers {
  readonly extends: string;
  readonly column?: ReadonlyMap<string, string>;
}

const IMPORT_HELP = `
A sheet holds only places and cards. The salary, the currency and the other
options come from the base rules. A failed import leaves --out unchanged.

A single column of names needs no header. Sums are whole numbers, so a comma or
a point before three digits separates thousands.

Try:
  monopoly-accept board import streets.csv --out town.json`;

export function define(command: Command): void {
  command.description("Export a board and its cards as spreadsheets, or import spreadsheets as a rules file.");
  command
    .command("export")
    .description("Write a board, or its cards, as CSV.")
    .option(
      "--rules <rules>",
      "the rules to export: a preset, an edition, a rules file, or a module that exports a variant",
      "official",
    )
    .option("--out <file>", "write to this file instead of standard output")
    .option("--cards [file]", "export the cards to this file; with no file, export them instead of the board")
    .action(exportSheets);
  command
    .command("import")
    .description("Make a rules file from a CSV file that lists places, deeds, street names or cards.")
    .argument("[sheet]", "a CSV file")
    .option(
      "--extends <rules>",
      "the base rules, which supply whatever the sheet leaves out: a preset, an edition or a JSON rules file",
      "official",
    )
    .option("--out <file>", "write the rules to this file instead of standard output")
    .option("--cards [file]", "import cards from this file; with no file, the sheet itself holds cards")
    .addOption(
      new RepeatableOption(
        "--column <field=heading>",
        "which column holds a field, by heading or letter, such as price=deed_cost; price= ignores the field, and cards.amount=sum applies to the cards only; can be repeated",
      ).argParser(columnOption),
    )
    .option(
      "--go-at <number>",
      "Go's number in the sheet: 0, 1, or the number of the last place",
      rangeOption(0, LIMITS.places),
    )
    .option(
      "--places <count>",
      "how many places the board has; needed when the rows could also be just the start of the base board",
      rangeOption(2, LIMITS.places),
    )
    .addHelpText("after", IMPORT_HELP)
    .action(importRules);
  command.commands.forEach(warnOfRepeats);
}

function columnOption(text: string, earlier: ReadonlyMap<string, string> = new Map()): Map<string, string> {
  const [, field, heading = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError("It must be a field and a heading, as in price=deed_cost.");
  return new Map([...earlier, [field.trim(), heading.trim()]]);
}

async function loadRules(text: string): Promise<Rules> {
  const source = await loadRulesOption(text);
  return isGame(source) ? source.rules : rulesOf(source);
}

function print(text: string): void {
  const output = standardOutput();
  output.write(output.isTerminal ? printableLines(text) : text);
  output.close();
}

async function exportSheets({ rules: name, out, cards }: SheetOptions & { readonly rules: string }): Promise<void> {
  const rules = await loadRules(name);
  const files = [
    ...(out === undefined ? [] : [{ path: out, what: cards === true ? "cards" : "board" }]),
    ...(typeof cards === "string" ? [{ path: cards, what: "cards" }] : []),
  ];
  if (files.length === 0) print(cards ? cardSheet(rules) : boardSheet(rules));
  if (out !== undefined && typeof cards === "string" && (resolve(out) === resolve(cards) || isSameFile(out, cards))) {
    throw new UsageError("--out and --cards name the same file");
  }
  for (const { path } of files) {
    const inputs = rulesNamed(name) ? [] : withBaseFiles(name);
    if (inputs.some((input) => isSameFile(input, path))) throw new UsageError(`The export would overwrite ${path}`);
    if (/\.(xlsx?|ods|json)$/i.test(path)) warn(`${path} is written as CSV`);
    writing(path, checkWritable);
  }
  for (const { path, what } of files) {
    writing(path, () => writeAtomically(path, what === "cards" ? cardSheet(rules) : boardSheet(rules)));
    print(printableLines(`Wrote the ${what} of ${name} to ${path}.\n`));
  }
}

function sheetAt(name: string | undefined): SheetFile | undefined {
  if (name === undefined) return undefined;
  if (/\.(xlsx?|ods|numbers)$/i.test(name)) throw new UsageError(`${name}: save this workbook's sheet as CSV first`);
  if ((attempt(() => statSync(name).size) ?? 0) > SHEET_LIMITS.bytes) throw new UsageError(`${name} ${TOO_LARGE}`);
  return { name, text: readInput(name) };
}

/** How a rules file at `out` names its base: a file's path starts at the folder of the one that extends it. */
function baseName(base: string, out = "rules.json"): string {
  if (rulesNamed(base)) return base;
  const path = relative(dirname(out), base).replaceAll("\\", "/");
  return isAbsolute(path) || path.startsWith("../") ? path : `./${path}`;
}

async function importRules(sheet: string | undefined, options: ImportOptions): Promise<void> {
  const { out, cards, column: columns, goAt, places } = options;
  const [boardPath, cardsPath] = cards === true ? [undefined, sheet] : [sheet, cards];
  if ((boardPath ?? cardsPath) === undefined) throw new UsageError("Name a sheet, as in: board import board.csv");
  if (isModuleName(options.extends)) {
    throw new UsageError(`${options.extends}: only a preset, an edition or a JSON rules file can be extended`);
  }
  const sheets = { board: sheetAt(boardPath), cards: sheetAt(cardsPath) };
  const baseFile = rulesNamed(options.extends) ? undefined : options.extends;
  if (out !== undefined) checkOutFile("--out", out, "JSON", [boardPath, cardsPath, baseFile]);
  const base = await loadRules(options.extends);

  const { definition, account } = asUsage(() => importSheets({ base, ...sheets, columns, goAt, places }));
  const text = rulesFileText(baseName(options.extends, out), definition);
  rulesIn(out ?? "rules.json", parseDefinition(text));
  if (out === undefined) {
    complain(account.join("\n"));
    print(text);
    return;
  }
  writing(out, () => writeAtomically(out, text));
  const next = `Wrote ${out}, which extends ${options.extends}. To play: ${commandLine("serve", "--rules", out)}`;
  print(printableLines(`${[...account, next].join("\n")}\n`));
}
