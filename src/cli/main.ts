import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { closest } from "../kit/suggest.js";
import { UsageError } from "../script/node/usage-error.js";
import { namesScripts } from "./find-scripts.js";
import { mustFinish } from "./finish.js";
import { warnOfRepeats } from "./options.js";
import { handleStreamErrors, reportingUsageErrors, withoutPasswords } from "./output.js";
import { SUBCOMMANDS } from "./subcommands.js";

const DEFAULT = "run";

/** Any other first word goes to the default subcommand, which would complain of a missing script or an unknown option. */
function refuseMisspelling(word: string): void {
  const near = /^\w+$/.test(word) ? closest(word, [...Object.keys(SUBCOMMANDS), "help"]) : undefined;
  if (near === undefined || near === word || namesScripts(word)) return;
  throw new UsageError(`${word}: no such command, script or folder. Did you mean ${near}?`);
}

async function main(args: string[]): Promise<void> {
  const program = new Command("monopoly-accept")
    .description("Monopoly rules, and a runner for EasyAccept acceptance scripts.")
    .version(version)
    .addHelpText("after", "\nTry:\n  monopoly-accept us5.txt\n  monopoly-accept help run")
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
    .exitOverride();
  const [first = "", second = ""] = args;
  refuseMisspelling(first);
  const named = first === "help" ? second : first;
  const chosen = Object.hasOwn(SUBCOMMANDS, named) ? named : DEFAULT;
  for (const [name, { summary, load }] of Object.entries(SUBCOMMANDS)) {
    const command = program.command(name, { isDefault: name === DEFAULT }).summary(summary);
    if (name === chosen) (await load()).define(command);
    warnOfRepeats(command);
  }
  if (args.length === 0) program.help({ error: true });
  await program.parseAsync(args, { from: "user" });
}

handleStreamErrors();
await mustFinish(() =>
  reportingUsageErrors(() => main(process.argv.slice(2))).catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = 2;
  }),
);
