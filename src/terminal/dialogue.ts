import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "../kit/printable.js";
import { closest } from "../kit/suggest.js";
import { means, numberIn, meansOrInitial } from "./answers.js";
import { COMMAND_NAMES, type CommandName, type Phrases } from "./phrases/en.js";
import { Overtaken, type Terminal } from "./terminal.js";

/** What each command does, given whatever was typed after its word. */
export type Commands = Partial<Record<CommandName, (argument: string) => void | Promise<void>>>;

/** An answer that will not do, and why. */
export class Wrong {
  constructor(readonly reason: string) {}
}

const TAKE_ARGUMENTS: readonly CommandName[] = ["as", "status", "undo", "save", "open"];

/** Questions and answers in one language. Each question also takes commands, and is then asked again. */
export class Dialogue {
  readonly #commands: Commands;
  readonly #current: { controller: AbortController };

  constructor(
    readonly terminal: Terminal,
    readonly phrases: Phrases,
    commands: Commands = {},
    current = { controller: new AbortController() },
  ) {
    this.#commands = commands;
    this.#current = current;
  }

  /** The same dialogue, with more commands at its prompts. */
  with(commands: Commands): Dialogue {
    return new Dialogue(this.terminal, this.phrases, { ...this.#commands, ...commands }, this.#current);
  }

  /** Fires at the next `overtake`. */
  get signal(): AbortSignal {
    return this.#current.controller.signal;
  }

  /** Drops every question that is open. */
  overtake(): void {
    this.#current.controller.abort();
    this.#current.controller = new AbortController();
  }

  /** The lines may hold users' text. */
  say(...lines: readonly string[]): void {
    const { columns } = this.terminal;
    const fit = (line: string) =>
      columns === Infinity || stringWidth(line) <= columns
        ? line
        : wrapAnsi(line, columns, { trim: line === line.trimStart() });
    this.terminal.write(lines.map((line) => `${fit(printable(line))}\n`).join(""));
  }

  /** Asks until `read` accepts an answer. The last line is the prompt. */
  async ask<Value>(lines: readonly string[], read: (answer: string) => Value | Wrong): Promise<Value> {
    const { signal } = this;
    for (;;) {
      this.say(...lines.slice(0, -1));
      const answer = (await this.terminal.readLine(printable(lines.at(-1) ?? ""), signal)).trim();
      const { name, argument } = this.#commandIn(answer);
      const command = name && this.#commands[name];
      if (name === "help") this.#help();
      else if (command) await command(argument);
      else {
        const value = read(answer);
        if (!(value instanceof Wrong)) return value;
        this.say(value.reason);
      }
      if (signal.aborted) throw new Overtaken();
    }
  }

  /** A prompt for commands alone. It ends when one of them changes the table, or throws. */
  askCommands(...lines: readonly string[]): Promise<never> {
    const { commands, wrong, turn } = this.phrases;
    return this.ask<never>([...lines, turn.enter], (answer) => {
      const { name } = this.#commandIn(answer);
      if (name) return new Wrong(wrong.notNow(commands[name][0]));
      const words = this.#names().map((known) => commands[known][0]);
      const guess = answer && closest(answer, words);
      return new Wrong(guess ? wrong.didYouMean(guess) : wrong.unknownCommand(answer));
    });
  }

  /** A question of yes or no. */
  confirm(...lines: readonly string[]): Promise<boolean> {
    const { words, wrong } = this.phrases;
    return this.ask(
      lines,
      (answer) =>
        meansOrInitial(answer, words.yes) || (meansOrInitial(answer, words.no) ? false : new Wrong(wrong.yesOrNo)),
    );
  }

  askNumber(lines: readonly string[], least: number, most: number): Promise<number> {
    return this.ask(lines, (answer) => this.readNumber(answer, least, most));
  }

  readNumber(answer: string, least: number, most: number): number | Wrong {
    const number = numberIn(answer) ?? -1;
    return number >= least && number <= most ? number : new Wrong(this.phrases.wrong.number(least, most));
  }

  #commandIn(answer: string): { name: CommandName | undefined; argument: string } {
    const [word = ""] = answer.split(/\s/);
    const argument = answer.slice(word.length).trim();
    const name = word === "?" ? "help" : COMMAND_NAMES.find((known) => means(word, this.phrases.commands[known][0]));
    return { name: name && (!argument || TAKE_ARGUMENTS.includes(name)) ? name : undefined, argument };
  }

  #names(): CommandName[] {
    return COMMAND_NAMES.filter((name) => name === "help" || this.#commands[name]);
  }

  #help(): void {
    const rows = this.#names().map((name) => this.phrases.commands[name]);
    const width = Math.max(...rows.map(([word]) => word.length));
    this.say(...rows.map(([word, help]) => `  ${word.padEnd(width)}  ${help}`));
  }
}
