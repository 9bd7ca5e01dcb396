import type { BotName } from "../bots/index.js";
import type { GameSource } from "../engine/variant.js";
import { printable } from "../kit/printable.js";
import { createTable, type Table } from "../table/index.js";
import { gameFor } from "../variants/game-for.js";
import { bracketed, meansOrInitial } from "./answers.js";
import type { Dialogue } from "./dialogue.js";
import type { GameFiles } from "./game-files.js";
import { playAt } from "./play-at.js";
import { askPlayers } from "./setup.js";
import { Left } from "./terminal.js";

interface LocalGame {
  readonly game: GameSource;
  readonly seed: number;
  /** The seats that go to the computer in a new game, whatever they are named. */
  readonly bots: readonly (BotName | undefined)[];
  /** A game to go on with, instead of a new one. */
  readonly loaded: Table | undefined;
  /** Where to keep the game as a script. */
  readonly record: string | undefined;
  readonly delay: number;
  /** The command that goes on with a save. */
  readonly resumeCommand: (path: string) => string;
}

/** Unwinds whatever was being asked when another game is opened. */
class Opened extends Error {}

/** A game on this machine, from the first question to the last file. `false` if a file could not be written. */
export async function playLocally(plain: Dialogue, gameFiles: GameFiles, options: LocalGame): Promise<boolean> {
  const { ask, files, setup, turn } = plain.phrases;
  const { record, delay } = options;
  let table = options.loaded;
  let kept = true;

  const dialogue = plain.with({
    async open(argument) {
      const opened = await gameFiles.askToOpen(argument);
      if (!opened) return;
      if (record !== undefined && !opened.getRecord()) {
        plain.say(files.noPast);
        if (table) kept = gameFiles.record(table, record);
      }
      table = opened;
      throw new Opened();
    },
    save: (argument) => (table ? gameFiles.askToSave(table, argument) : plain.say(notNow(plain, "save"))),
    async quit() {
      if (await dialogue.confirm(ask.quit)) throw new Left(true);
    },
  });

  async function play(): Promise<void> {
    try {
      const running = (table ??= await newTable(dialogue, options));
      const isHere = (seat: number) => running.getSnapshot().bots[seat] === null;
      await playAt(running, dialogue.with({ undo: (argument) => undo(running, plain, argument) }), {
        isHere,
        step: running.step,
        delay,
      });
    } catch (error) {
      if (!(error instanceof Opened)) throw error;
      await play();
    }
  }

  let quit = false;
  try {
    if (plain.terminal.interactive) plain.say(setup.welcome, ...(table ? [] : [setup.botHint]), "");
    await play();
  } catch (error) {
    if (!(error instanceof Left)) throw error;
    quit = error.onPurpose;
  } finally {
    // This holds too when a variant's code has thrown.
    if (table && record !== undefined) kept = gameFiles.record(table, record) && kept;
    if (table && !quit && table.getState().phase.type !== "over") {
      const path = gameFiles.saveUnfinished(table);
      if (path === undefined) kept = false;
      else {
        plain.say(files.unfinished(path));
        plain.terminal.write(`  ${printable(options.resumeCommand(path))}\n`);
      }
    } else plain.say(turn.ended);
  }
  return kept;
}

async function newTable(dialogue: Dialogue, { game, seed, bots }: LocalGame): Promise<Table> {
  const entrants = await askPlayers(dialogue, bots, gameFor(game).rules.maxPlayers);
  const players = entrants.map(({ name, token }) => ({ name, token }));
  const table = createTable({ players, seed }, { game, bots: entrants.map(({ bot }) => bot), pace: "stepped" });
  dialogue.say(dialogue.phrases.setup.started);
  return table;
}

function undo(table: Table, dialogue: Dialogue, argument: string): void {
  const { commands, turn, words, wrong } = dialogue.phrases;
  const [word] = commands.undo;
  if (argument && !meansOrInitial(argument, words.newDice))
    dialogue.say(wrong.oneOf(bracketed([word, `${word} ${words.newDice}`])));
  else if (table.undo({ dice: argument ? "new" : "same" }))
    dialogue.say(argument ? turn.undoneWithNewDice : turn.undone);
  else dialogue.say(notNow(dialogue, "undo"));
}

function notNow({ phrases }: Dialogue, name: "save" | "undo"): string {
  return phrases.wrong.notNow(phrases.commands[name][0]);
}
