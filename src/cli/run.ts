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

const AFTER_HELP = `
A script is looked for as given, then in ./acceptance-scripts, and then among
this package's own. A folder means all the .txt and .easy files below it, except
hidden ones and node_modules. Reports of earlier runs are skipped.

The exit code is 0 if every test passed, and 1 if one failed. It is 2 for a bad
option, a facade that cannot start, or a script that is missing or invalid.

Try:
  monopoly-accept us5.txt
  monopoly-accept tests --facade src/game/Facade.java --out report.xml`;

export function define(command: Command): void {
  command
    .description(
      "Run acceptance scripts against the built-in Monopoly game, or against your own program's facade: the class whose methods the scripts call.",
    )
    .argument("<scripts...>", "script files, folders, or patterns such as 'us*.txt'");
  addFacadeOptions(command)
    .addOption(
      monopolyOption(
        "--rules <rules>",
        "start each built-in game with all of these rules on: a preset, an edition, a JSON rules file, or a module that exports a variant",
      ),
    )
    .addOption(
      monopolyOption("--seed <n>", "the random seed for the built-in game's shuffles").argParser(integerOption),
    )
    .addOption(
      new Option("--reporter <name>", "the report's format")
        .choices(REPORTER_NAMES)
        .default(RUN_DEFAULTS.reporter, "junit for --out *.xml, json for --out *.json, else pretty"),
    )
    .addOption(
      monopolyOption(
        "--coverage",
        "list the built-in game's cards, events and refusals that the scripts never reached",
      ),
    )
    .addOption(
      storiesOption("with --coverage: count only what the course specifies for these user stories, such as 1-4"),
    )
    .option("--out <file>", "write the report to this file; the terminal still shows the pretty one")
    .option("--bail", "stop at the first failure")
    .option("--isolate", "start each script with a new facade and no variables")
    .option(
      "--watch",
      "run again when a script, the rules or the facade changes, or a source or JSON file in their folders (with --facade-cmd, in the current folder)",
    )
    .addHelpText("after", AFTER_HELP)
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
