import { extname } from "node:path";
import { type Command, Option } from "commander";
import { findScripts } from "./find-scripts.js";
import { integerOption, secondsOption } from "./options.js";
import { REPORTER_NAMES, type ReporterName } from "./reporters/index.js";
import { RUN_DEFAULTS, type RunOptions } from "./run-options.js";
import { runScripts } from "./run-scripts.js";

const REPORTER_BY_EXTENSION: Partial<Record<string, ReporterName>> = { ".xml": "junit", ".json": "json" };

/** The options that set up the Monopoly facade, and mean nothing to another. */
const monopolyOption = (flags: string, description: string) =>
  new Option(flags, description).conflicts(["facade", "facadeCmd"]);

export function define(command: Command): void {
  command
    .description("Run acceptance scripts against the Monopoly facade, or against your own.")
    .argument(
      "<scripts...>",
      "files, folders or patterns with *, also looked for in ./acceptance-scripts and in this package",
    )
    .option("--facade <module>", "JavaScript or TypeScript that exports an object, a class or a factory by default")
    .addOption(new Option("--facade-cmd <command>", "a facade in any language, over JSON lines").conflicts("facade"))
    .addOption(monopolyOption("--rules <rules>", "a preset, a JSON rules file, or a module that exports a variant"))
    .addOption(monopolyOption("--seed <n>", "seed for the Monopoly facade's shuffles").argParser(integerOption))
    .addOption(
      new Option("--reporter <name>", "the report's format")
        .choices(REPORTER_NAMES)
        .default(RUN_DEFAULTS.reporter, "junit for --out *.xml, json for --out *.json, else pretty"),
    )
    .addOption(monopolyOption("--coverage", "tell which cards, events and refusals the scripts never reached"))
    .option("--out <file>", "write the report to a file, and the pretty one to the terminal")
    .option("--bail", "stop at the first failure")
    .option("--isolate", "give each file a fresh facade and fresh variables")
    .option(
      "--timeout <seconds>",
      "how long your own facade may take over one command",
      secondsOption,
      RUN_DEFAULTS.timeout,
    )
    .option("--watch", "run again whenever a script, the rules or the facade changes")
    .action(async (names: string[], given: RunOptions) => {
      const implied =
        command.getOptionValueSource("reporter") === "default" &&
        REPORTER_BY_EXTENSION[extname(given.out ?? "").toLowerCase()];
      const options = implied ? { ...given, reporter: implied } : given;
      const scripts = findScripts(names);
      if (options.watch) await (await import("./watch.js")).watchScripts(names, scripts, options);
      else process.exitCode = await runScripts(scripts, options);
    });
}
