import { type Command, Option } from "commander";
import { exactOdds } from "../analysis/exact-odds.js";
import type { JailPolicy } from "../odds/moves.js";
import { oddsFindings } from "../report/findings/odds.js";
import { asUsage } from "../variants/node/rules-file.js";
import { rulesNamed } from "../variants/editions/index.js";
import { gameFor } from "../variants/game-for.js";
import { warn } from "./output.js";
import { checkPagePath, present, type PresentOptions } from "./present.js";
import { loadRulesOption } from "./rules-option.js";

interface OddsOptions extends PresentOptions {
  readonly rules: string;
  readonly jail: JailPolicy;
}

export function define(command: Command): void {
  command
    .description("Work out where throws end in the long run, and the rent and payback of each deed and building.")
    .option("--rules <rules>", "a preset, an edition, a rules file, or a variant's module", "course")
    .addOption(
      new Option("--jail <policy>", "whether prisoners leave at once, or stay while they may")
        .choices(["leave", "stay"])
        .default("leave"),
    )
    .option("--json", "print JSON instead of tables")
    .option("--html <file>", "also write a page with a heat map and charts")
    .action(odds);
}

async function odds(options: OddsOptions): Promise<void> {
  checkPagePath(options, [options.rules]);
  const source = await loadRulesOption(options.rules);
  const game = gameFor(source);
  const found = asUsage(() => exactOdds(game, options.jail), `${options.rules}: `);
  if (game === source || (game.plugins && !rulesNamed(options.rules)))
    warn("odds follow a variant's rules but not its code; simulate follows both");
  const named = { ...found, rules: { ...found.rules, name: options.rules } };
  present(named, oddsFindings(named), options);
}
