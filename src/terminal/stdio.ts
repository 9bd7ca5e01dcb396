import { closeSync, fstatSync, readFileSync } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import { isatty } from "node:tty";
import { printable } from "../kit/printable.js";
import { decodeScript } from "../script/decode.js";
import { Left, Overtaken, type Terminal } from "./terminal.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const CTRL_C = 3;
const CTRL_D = 4;

/** The process's own input and output. */
export class Stdio implements Terminal {
  readonly interactive = process.stdin.isTTY && process.stdout.isTTY;
  readonly colour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  /** Lines that arrived before their prompt. */
  readonly #lines: string[] = [];
  readonly #words: readonly string[];
  readonly #terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  #history: string[] = [];
  #pipe: Interface | undefined;
  #ended = false;
  #left = false;
  #wake: (() => void) | undefined;

  /** @param words What the Tab key completes. */
  constructor(words: readonly string[]) {
    this.#words = words;
    if (fstatSync(0).isFile()) {
      this.#lines = decodeScript(readFileSync(0)).split(/\r\n?|\n/);
      if (this.#lines.at(-1) === "") this.#lines.pop();
      this.#ended = true;
    }
    for (const signal of SIGNALS) process.on(signal, this.#leave);
    // The reader has gone, as `head` does, or the window has been closed.
    process.stdout.on("error", this.#leave);
    process.stdin.on("error", this.#leave);
  }

  get columns(): number {
    return (process.stdout.isTTY && process.stdout.columns) || Infinity;
  }

  write(text: string): void {
    process.stdout.write(text);
  }

  async readLine(prompt: string, signal: AbortSignal): Promise<string> {
    const typed = this.interactive && this.#lines.length === 0;
    const editor = typed ? this.#openEditor(prompt) : undefined;
    if (!typed) this.write(prompt);
    if (!this.interactive && !this.#ended && this.#lines.length === 0) (this.#pipe ??= this.#openPipe()).resume();
    try {
      await this.#until(() => this.#lines.length > 0 || this.#ended, signal);
      const line = this.#lines.shift();
      if (line === undefined) throw new Left();
      // Nothing else shows an answer that was not typed here and now, and a transcript needs it.
      if (!typed && (this.interactive || !process.stdin.isTTY)) this.write(`${printable(line.trim())}\n`);
      return line;
    } catch (error) {
      this.write("\n");
      throw error;
    } finally {
      editor?.off("close", this.#end).close();
    }
  }

  async waitForKey(prompt: string): Promise<void> {
    if (!this.interactive || this.#lines.length > 0) return;
    let pressed = false;
    const onKey = (bytes: Buffer) => {
      pressed = true;
      if (bytes.includes(CTRL_C) || bytes.includes(CTRL_D)) this.#leave();
      else this.#wake?.();
    };
    process.stdin.setRawMode(true).on("data", onKey).resume();
    this.write(prompt);
    try {
      await this.#until(() => pressed);
    } finally {
      process.stdin.off("data", onKey).setRawMode(false).pause();
      this.write(process.env.TERM === "dumb" ? "\n" : "\r\x1b[K");
    }
  }

  async rest(time: number, signal?: AbortSignal): Promise<void> {
    let due = false;
    const ring = () => {
      due = true;
      this.#wake?.();
    };
    // Even no rest at all lets signals and errors in.
    if (time === 0) setImmediate(ring);
    const timer = time > 0 && time < Infinity ? setTimeout(ring, time) : undefined;
    await this.#until(() => due, signal).finally(() => clearTimeout(timer));
  }

  close(): void {
    for (const signal of SIGNALS) process.off(signal, this.#leave);
    this.#pipe?.close();
    process.stdin.destroy();
    // As it exits, Node restores each terminal that is still open, and aborts over one whose window has gone.
    for (const descriptor of this.#terminals) if (!isatty(descriptor)) closeSync(descriptor);
  }

  async #until(isDone: () => boolean, signal?: AbortSignal): Promise<void> {
    const wake = () => this.#wake?.();
    signal?.addEventListener("abort", wake);
    while (!this.#left && !signal?.aborted && !isDone()) await new Promise<void>((resolve) => (this.#wake = resolve));
    signal?.removeEventListener("abort", wake);
    if (this.#left) throw new Left();
    if (signal?.aborted) throw new Overtaken();
  }

  /** One for each question, so that between questions the keyboard is the terminal's own again. */
  #openEditor(prompt: string): Interface {
    const editor = createInterface({
      input: process.stdin,
      output: process.stdout,
      prompt,
      history: this.#history,
      completer: (start: string) => [this.#words.filter((word) => word.startsWith(start)), start],
    });
    editor.on("line", this.#receive).on("close", this.#end).on("SIGINT", this.#leave);
    // readline passes on the errors of a window that has been closed.
    editor.on("error", this.#leave);
    editor.on("history", (history) => (this.#history = history));
    editor.prompt();
    return editor;
  }

  /** It is read only as far as it is needed, for it may never end. */
  #openPipe(): Interface {
    const pipe = createInterface({ input: process.stdin, crlfDelay: Infinity });
    return pipe
      .on("line", this.#receive)
      .on("line", () => this.#ended || pipe.pause())
      .on("close", this.#end)
      .on("error", this.#leave);
  }

  readonly #receive = (line: string) => {
    this.#lines.push(line);
    this.#wake?.();
  };

  readonly #end = () => {
    this.#ended = true;
    this.#wake?.();
  };

  readonly #leave = () => {
    this.#left = true;
    this.#wake?.();
  };
}
