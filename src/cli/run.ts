import { type Command, Option } from "commander";
import { hasExtensionOf } from "../report/file-format.js";
import { REPORT_FORMATS, REPORTER_NAMES } from "../report/run/index.js";
import { addFacadeOptions } from "./facade-options.js";
import { integerOption, warnOfIgnored } from "./options.js";
import { RUN_DEFAULTS, type RunOptions } from "./run-options.js";
import { runScripts, scriptsToRun } from "./run-scripts.js";
import { storiesOption } from "./stories-option.js";

/** The options that set up the Monopoly facade, and mean nothing to another. */
const monopolyOption = (flags: string, description: string) =>
  new Option(flags, description).conflicts(["facade", "facadeCmd"]);

export function define(command: Command): void {
  command
    .description("Run acceptance scripts against the Monopoly facade, or against your own.")
    .argument(
      "<scripts...>",
      "files, folders or patterns with *, also looked for in ./acceptance-scripts and in this package",
    );
  addFacadeOptions(command)
    .addOption(
      monopolyOption("--rules <rules>", "a preset, an edition, a JSON rules file, or a module that exports a variant"),
    )
    .addOption(monopolyOption("--seed <n>", "seed for the Monopoly facade's shuffles").argParser(integerOption))
    .addOption(
      new Option("--reporter <name>", "the report's format")
        .choices(REPORTER_NAMES)
        .default(RUN_DEFAULTS.reporter, "junit for --out *.xml, json for --out *.json, else pretty"),
    )
    .addOption(monopolyOption("--coverage", "tell which cards, events and refusals the scripts never reached"))
    .addOption(storiesOption("for --coverage: count only what fair scripts for these stories can reach, as in 1-4"))
    .option("--out <file>", "write the report to a file, and the pretty one to the terminal")
    .option("--bail", "stop at the first failure")
    .option("--isolate", "give each file a fresh facade and fresh variables")
    .option("--watch", "run again whenever a script, the rules or the facade changes")
    .action(async (names: string[], given: RunOptions) => {
      if (!given.coverage) warnOfIgnored(command, ["stories"], "without --coverage");
      const implied =
        command.getOptionValueSource("reporter") === "default" &&
        REPORTER_NAMES.find((name) => hasExtensionOf(given.out ?? "", REPORT_FORMATS[name]));
      const options = implied ? { ...given, reporter: implied } : given;
      if (options.watch) {
        const { scripts } = await scriptsToRun(names, options);
        await (await import("./watch.js")).watchScripts(names, scripts, options);
      } else process.exitCode = await runScripts(names, options);
    });
}
