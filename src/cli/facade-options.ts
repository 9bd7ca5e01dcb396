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
    .option("--classpath <paths>", "for Java: folders of classes and jars, as in 'bin:lib/*'")
    .option("--locale <tag>", "for Java: the locale that numbers and dates are written in, as in pt-BR", localeOption)
    .option("--strict", "make names case-sensitive, as they always are for Java and Python")
    .option(
      "--timeout <seconds>",
      "how long your own facade may take over one command",
      secondsOption,
      RUN_DEFAULTS.timeout,
    );
}

/** The options that name a user's facade, with a warning for any that then has no effect. */
export function addFacadeOptions(command: Command): Command {
  command
    .option("--facade <file>", "a Java, Python, JavaScript or TypeScript file; or with --classpath, a Java class")
    .addOption(new Option("--facade-cmd <command>", "a facade in any language, over JSON lines").conflicts("facade"));
  return addHostOptions(command).hook("preAction", () => {
    const options = command.opts<FacadeOptions>();
    if ((options.facade ?? options.facadeCmd) === undefined) {
      warnOfIgnored(command, ["timeout", "strict"], "without --facade or --facade-cmd");
    }
    if (!isJava(options)) warnOfIgnored(command, ["classpath", "locale"], "without a Java facade");
  });
}
