import { type Call, call, textOf } from "../../facade/writing/lines.js";
import { Failed, FacadeStopped, messageOf } from "../../script/errors.js";
import { commandFinder } from "../../script/evaluate.js";
import type { FacadeSource } from "../../script/node/facade-source.js";
import { resultText } from "../../script/values.js";

/** What a student's program made of a command. */
export interface Reply {
  readonly type: "answer" | "error" | "missing" | "stopped";
  readonly text: string;
}

/** Shrinking is limited by work and not by the clock, so that a seed gives the same scripts. A command is one unit. */
const RESTART_WORK = 300;
/** Only waiting for a program that hangs is counted by the clock. */
const WORK_PER_MS = 4;
const HANG_MS = 500;

/** A student's program, kept ready for one game after another whatever it does. */
export class Program {
  /** How much it has been made to do. */
  work = 0;
  /** Whether each game needs a process of its own, because `quitGame` does not clear the last. */
  needsRestarts = false;
  #isUsed = false;
  #hasStopped = false;
  readonly #find: (name: string) => string;

  constructor(readonly source: FacadeSource) {
    this.#find = commandFinder(source.facade);
  }

  /** Leaves it with no game; and if `fresh`, with no past. */
  async reset(fresh = false): Promise<void> {
    if (this.#isUsed && !fresh && !this.needsRestarts && !this.#hasStopped) {
      const { type } = await this.ask(call("quitGame"));
      if (type === "answer" || type === "error") return;
      this.needsRestarts = true;
    }
    if (!this.#isUsed) return;
    this.work += RESTART_WORK;
    await this.source.prepare(true);
    this.#isUsed = this.#hasStopped = false;
  }

  async ask({ command, args }: Call): Promise<Reply> {
    const start = Date.now();
    this.#isUsed = true;
    this.work++;
    try {
      const result: unknown = await this.source.facade.call(this.#find(command), Object.values(args).map(textOf));
      return { type: "answer", text: resultText(result) ?? "null" };
    } catch (error) {
      if (!(error instanceof FacadeStopped))
        return { type: error instanceof Failed ? "missing" : "error", text: messageOf(error) };
      const waited = Date.now() - start;
      if (waited >= HANG_MS) this.work += waited * WORK_PER_MS;
      this.#hasStopped = true;
      return { type: "stopped", text: error.message };
    }
  }

  /** Lends the facade, in a new process, to one who calls it directly. */
  async lend(): Promise<FacadeSource["facade"]> {
    await this.reset(true);
    // What the borrower does to it cannot be seen from here.
    this.#isUsed = this.#hasStopped = true;
    return this.source.facade;
  }
}
