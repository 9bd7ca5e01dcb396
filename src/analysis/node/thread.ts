import { Worker } from "node:worker_threads";
import { messageOf } from "../../script/errors.js";
import { UsageError } from "../../script/node/usage-error.js";
import { type Batch, type WorkerData, faultAt, type Outcome, type Reply } from "./protocol.js";
import { WorkerStatus } from "./worker-status.js";

/** Silence is counted in looks, not by the clock, so that a suspended process is not taken for a hung one. */
const LOOKS_PER_TIMEOUT = 10;

/** V8 would let the space for new objects grow all through a long run, to four times this, though few outlast a game. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

/** A worker thread that plays one batch at a time, and gives a fault if it hangs or dies. */
export class Thread {
  readonly #status = new WorkerStatus();
  readonly #worker: Worker;
  readonly #timeout: number;
  /** Rejects if the worker cannot load the study. */
  readonly ready: Promise<void>;
  #answer: ((outcome: Outcome) => void) | undefined;
  #death: Outcome | undefined;

  /** @param timeout The seconds that one move may take. */
  constructor(request: unknown, timeout: number) {
    const workerData: WorkerData = { request, memory: this.#status.memory };
    this.#timeout = timeout;
    this.#worker = new Worker(new URL("simulation-worker.js", import.meta.url), {
      workerData,
      resourceLimits,
      stdout: true,
    });
    // What a bot prints must not end up in the JSON.
    this.#worker.stdout.on("data", (chunk: Buffer) => process.stderr.write(chunk));
    this.ready = new Promise((resolve, reject) => {
      const die = (what: string) => {
        reject(new UsageError(`A worker could not load the study: it ${what}`));
        this.#death ??= { fault: faultAt(this.#status.position, what) };
        this.#answer?.(this.#death);
      };
      this.#worker.on("message", (reply: Reply) => (reply === "ready" ? resolve() : this.#answer?.(reply)));
      this.#worker.on("error", (error) => die(`crashed: ${messageOf(error)}`));
      this.#worker.on("exit", (code) => die(`exited with code ${code}`));
    });
  }

  async play(batch: Batch): Promise<Outcome> {
    if (this.#death) return this.#death;
    let [moves, silentLooks] = [this.#status.moves, 0];
    const look = () => {
      silentLooks = this.#status.moves === moves ? silentLooks + 1 : 0;
      moves = this.#status.moves;
      if (silentLooks < LOOKS_PER_TIMEOUT) return;
      const { position } = this.#status;
      const silence = `${position.isMeasuring ? "gave no answer" : "made no move"} for ${this.#timeout} s`;
      this.#answer?.({ fault: faultAt(position, `${silence}: it is in an endless loop, or needs a longer --timeout`) });
    };
    const watch = setInterval(look, (1000 * this.#timeout) / LOOKS_PER_TIMEOUT).unref();
    const outcome = await new Promise<Outcome>((resolve) => {
      this.#answer = resolve;
      this.#worker.postMessage(batch);
    });
    clearInterval(watch);
    return outcome;
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }
}
