import { statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { isGame } from "../engine/variant.js";
import { attempt } from "../kit/attempt.js";
import { printableLines } from "../kit/printable.js";
import { LIMITS } from "../rules/limits.js";
import { parseDefinition } from "../rules/load.js";
import type { Rules } from "../rules/rules.js";
import { isSameFile, reasonOf } from "../script/node/files.js";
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
import { complain, standardOutput, warn } from "./output.js";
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

export function define(command: Command): void {
  command.description("Write a board or its cards as a spreadsheet, or make a rules file from one.");
  command
    .command("export")
    .description("Write a board, or its cards, as CSV.")
    .option("--rules <rules>", "a preset, an edition, a rules file, or a variant's module", "official")
    .option("--out <file>", "where to write it, instead of standard output")
    .option("--cards [file]", "write the cards instead; or with a file, write them there")
    .action(exportSheets);
  command
    .command("import")
    .description("Make a rules file from a CSV file of places, of deeds, of names or of cards.")
    .argument("[sheet]", "a CSV file")
    .option("--extends <rules>", "the preset, edition or rules file that gives what the sheet leaves out", "official")
    .option("--out <file>", "where to write the rules, instead of standard output")
    .option("--cards [file]", "the sheet holds cards; or with a file, read them from there")
    .addOption(
      new RepeatableOption(
        "--column <field=heading>",
        "name a column by its heading or letter, as in price=deed_cost; repeat it for more",
      ).argParser(columnOption),
    )
    .option("--go-at <number>", "the position that the sheet gives Go: 0, 1 or the last", rangeOption(0, LIMITS.places))
    .option(
      "--places <count>",
      "how many places the board has, if the sheet leaves that in doubt",
      rangeOption(2, LIMITS.places),
    )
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

function writing(path: string, work: (path: string) => void): void {
  try {
    work(path);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${reasonOf(error)}`);
  }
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
