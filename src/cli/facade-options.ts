import { type Command, InvalidArgumentError, Option } from "commander";
import { isJava } from "../script/node/facade-kind.js";
import { secondsOption, warnOfIgnored } from "./options.js";
import { RUN_DEFAULTS, type RunOptions } from "./run-options.js";

export type FacadeOptions = Pick<RunOptions, "facade" | "facadeCmd" | "classpath" | "strict" | "locale" | "timeout">;

function localeOption(text: string): string {
  if (/^[a-z]{2,3}([-_][a-z]{2})?$/i.test(text)) return text;
  throw new InvalidArgumentError("It must be a language, with or without a country, as in pt-BR.");
}

/** How a user's facade is run, whichever way it is named. */
export function addHostOptions(command: Command): Command {
  return command
    .option("--classpath <paths>", "for Java: where compiled classes and jars are, such as 'bin:lib/*'")
    .option(
      "--locale <tag>",
      "for Java: how numbers and dates are written; pt-BR writes 1,50 (default: this computer's locale)",
      localeOption,
    )
    .option("--strict", "make command names case-sensitive, as they always are for Java and Python")
    .option(
      "--timeout <seconds>",
      "the time limit for each command that the program runs",
      secondsOption,
      RUN_DEFAULTS.timeout,
    );
}

/** The options that name a user's facade, with a warning for any that then has no effect. */
export function addFacadeOptions(command: Command): Command {
  command
    .option(
      "--facade <file>",
      "the program to test: its facade's Java, Python, JavaScript or TypeScript file, or a Java class name with --classpath",
    )
    .addOption(
      new Option(
        "--facade-cmd <command>",
        "the program to test, in any language: a shell command that reads and writes JSON lines",
      ).conflicts("facade"),
    );
  return addHostOptions(command).hook("preAction", () => {
    const options = command.opts<FacadeOptions>();
    if ((options.facade ?? options.facadeCmd) === undefined) {
      warnOfIgnored(command, ["timeout", "strict"], "without --facade or --facade-cmd");
    }
    if (!isJava(options)) warnOfIgnored(command, ["classpath", "locale"], "without a Java facade");
  });
}
