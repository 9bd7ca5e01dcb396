import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { BotName } from "../bots/index.js";
import { PLAYER_COUNT } from "../engine/setup.js";
import { isGame } from "../engine/variant.js";
import { firstDifference } from "../kit/json.js";
import { messageOf } from "../script/errors.js";
import { UsageError } from "../script/node/usage-error.js";
import { isBotName } from "../table/computer.js";
import { RoomError, type Table } from "../table/index.js";
import { Dialogue } from "../terminal/dialogue.js";
import { checkRecordFile, GameFiles } from "../terminal/game-files.js";
import { playLocally } from "../terminal/local-game.js";
import { localePhrases, phrasesFor } from "../terminal/phrases/index.js";
import type { Phrases } from "../terminal/phrases/en.js";
import { playRemotely } from "../terminal/remote-game.js";
import { Stdio } from "../terminal/stdio.js";
import { LANGUAGES } from "../text/languages.js";
import { RULES_NAMES, rulesOf } from "../variants/editions/index.js";
import { gameFor } from "../variants/game-for.js";
import { integerOption, rangeOption, RepeatableOption, warnOfIgnored } from "./options.js";
import { checkOutFile } from "./out-file.js";
import { orUsageError, warn, writing } from "./output.js";
import { loadRulesOption } from "./rules-option.js";
import { commandLine } from "./shell-word.js";

type BotSeats = readonly (BotName | undefined)[];

interface PlayOptions {
  readonly rules: string;
  readonly lang?: Phrases;
  readonly seed?: number;
  readonly bot?: BotSeats;
  readonly load?: string;
  readonly record?: string;
  readonly delay?: number;
  readonly join?: string;
}

const LANGUAGE_LIST = LANGUAGES.join(", ").replace(/, (?!.*,)/, " or ");
const LOCAL_OPTIONS = ["seed", "bot", "load", "record", "delay"];
const TERMINAL_DELAY = 600;
const LONGEST_DELAY = 60_000;

export function define(command: Command): void {
  command
    .description(
      "Play in the terminal, against people or the computer. For a computer player, type bot:easy, bot:normal or bot:hard as a player's name.",
    )
    .option("--rules <rules>", "a preset, an edition, a rules file, or a module that exports a variant", "course")
    .option("--lang <language>", `${LANGUAGE_LIST} (default: this computer's language)`, languageOption)
    .option("--seed <n>", "the random seed for a new game's dice and cards (default: a new seed)", integerOption)
    .addOption(
      new RepeatableOption(
        "--bot <seat=level>",
        "let the computer play a seat, such as 2=hard; can be repeated",
      ).argParser(botOption),
    )
    .option("--load <file>", "continue a saved game, under the rules that it was saved with")
    .option("--record <file>", "write the game to this file as an acceptance script")
    .option(
      "--delay <ms>",
      `the pause before a bot throws the dice (default: ${TERMINAL_DELAY} on a terminal)`,
      rangeOption(0, LONGEST_DELAY),
    )
    .addOption(
      new Option(
        "--join <link>",
        "play in a room on a server; if the room uses a variant, also give its module as --rules",
      ).conflicts(LOCAL_OPTIONS),
    )
    .action((options: PlayOptions) =>
      options.join === undefined ? play(options, command) : join(options.join, options, command),
    );
}

async function play(
  { rules, lang, seed, bot: bots = [], load, record, delay }: PlayOptions,
  command: Command,
): Promise<void> {
  const phrases = lang ?? localePhrases(process.env);
  const game = await loadRulesOption(rules);
  const { maxPlayers = PLAYER_COUNT.most } = gameFor(game).rules;
  if (load === undefined && bots.length > maxPlayers)
    throw new UsageError(`--bot names player ${bots.length}, but these rules take at most ${maxPlayers} players`);
  // The script is written when the game ends, which is too late to find that it cannot be.
  if (record !== undefined) {
    writing(record, checkRecordFile);
    checkOutFile("--record", record, "a script", [rules, load]);
  }
  await inTerminal(phrases, async (dialogue) => {
    const gameFiles = new GameFiles(dialogue, game);
    const loaded = load === undefined ? undefined : orUsageError(`Cannot open ${load}`, () => gameFiles.open(load));
    if (loaded) {
      seatBots(loaded, bots);
      warnOfIgnored(command, ["seed"], "with --load");
      if (!isGame(game) && firstDifference(rulesOf(game), loaded.getState().rules)) {
        warnOfIgnored(command, ["rules"], "with --load: the save holds other rules");
      }
    }
    if (loaded && record !== undefined && !loaded.getRecord()) throw new UsageError(phrases.files.noPast);

    // A save holds its rules, but not a variant's code.
    const flags = [
      ...(RULES_NAMES.some((name) => name === rules) ? [] : ["--rules", rules]),
      ...(lang ? ["--lang", lang.language] : []),
    ];
    const kept = await playLocally(dialogue, gameFiles, {
      game,
      seed: seed ?? randomInt(2 ** 48 - 1),
      bots,
      loaded,
      record,
      delay: delay ?? (dialogue.terminal.interactive ? TERMINAL_DELAY : 0),
      resumeCommand: (path) => commandLine("play", "--load", path, ...flags),
    }).catch((error: unknown) => {
      throw new UsageError(`${rules} could not be played: ${messageOf(error)}`);
    });
    if (!kept) process.exitCode = 2;
  });
}

async function join(link: string, { lang, rules }: PlayOptions, command: Command): Promise<void> {
  const { WebSocket } = await import("ws");
  // A room has its own rules. All that a client may lack is a variant's code.
  const game = command.getOptionValueSource("rules") === "default" ? undefined : await loadRulesOption(rules);
  if (game && !isGame(game))
    throw new UsageError("--join takes --rules only for a variant's module: a room has its own rules");
  const flags = [...(game ? ["--rules", rules] : []), ...(lang ? ["--lang", lang.language] : [])];
  const joinCommand = (to: string) => commandLine("play", "--join", to, ...flags);
  const play = (dialogue: Dialogue) => playRemotely(dialogue, { link, WebSocket, game, joinCommand });
  await inTerminal(lang ?? localePhrases(process.env), play).catch((error: unknown) => {
    throw error instanceof RoomError ? new UsageError(error.message) : error;
  });
}

async function inTerminal(phrases: Phrases, work: (dialogue: Dialogue) => Promise<void>): Promise<void> {
  const words = Object.values(phrases.commands).map(([word]) => word);
  const terminal = orUsageError("Cannot read the input", () => new Stdio(words));
  await work(new Dialogue(terminal, phrases)).finally(() => terminal.close());
}

function seatBots(table: Table, bots: BotSeats): void {
  const { length } = table.getSnapshot().bots;
  if (bots.length > length) throw new UsageError(`--bot names player ${bots.length}, but this game has ${length}`);
  for (const [seat, bot] of bots.entries()) if (bot) table.handOver(seat, bot);
}

function languageOption(text: string): Phrases {
  const phrases = phrasesFor(text);
  if (!phrases) throw new InvalidArgumentError(`It must be ${LANGUAGE_LIST}.`);
  return phrases;
}

function botOption(text: string, earlier: BotSeats = []): BotSeats {
  const [, number = "", level = "normal"] = /^(\d+)(?:[=:](.*))?$/.exec(text.toLowerCase()) ?? [];
  const seat = Number(number) - 1;
  if (seat < 0 || seat >= PLAYER_COUNT.most || !isBotName(level)) {
    throw new InvalidArgumentError(
      `It must be a player from 1 to ${PLAYER_COUNT.most} and easy, normal or hard, as in 2=hard.`,
    );
  }
  if ((earlier[seat] ?? level) !== level)
    warn(`--bot names player ${seat + 1} more than once; using the last, ${level}`);
  return Array.from({ length: Math.max(earlier.length, seat + 1) }, (_, each) =>
    each === seat ? level : earlier[each],
  );
}
