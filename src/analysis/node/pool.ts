import { addTotals, type Totals } from "../totals.js";
import type { Batch, Fault, Outcome } from "./protocol.js";
import { Thread } from "./thread.js";

interface PoolOptions {
  readonly workers: number;
  /** The seconds that one move may take. */
  readonly timeout: number;
  readonly signal: AbortSignal;
  readonly onProgress: (games: number) => void;
}

type PoolResult = { readonly totals: Totals; readonly games: number } | { readonly fault: Fault };

/** Long enough that messages cost nothing, and short enough that an interruption loses little. */
const BATCH_MS = 200;

/**
 * Plays games on worker threads. Batches count in the order of their games, whichever ends first. So the fault that is
 * reported is the earliest, and an interrupted run has its first games, with no lean towards those that end quickly.
 */
export async function playOnWorkers(request: unknown, all: Batch, options: PoolOptions): Promise<PoolResult> {
  const { timeout, signal, onProgress } = options;
  const workers = Math.min(options.workers, all.end - all.first);
  const totals: Totals = {};
  const waiting = new Map<number, Outcome & Batch>();
  let [dealt, counted] = [all.first, all.first];
  let fault: Fault | undefined;
  let finish: () => void;

  const count = (outcome: Outcome & Batch) => {
    waiting.set(outcome.first, outcome);
    for (let next; (next = waiting.get(counted)) && !signal.aborted; counted = next.end) {
      if ("fault" in next) {
        fault = next.fault;
        break;
      }
      waiting.delete(counted);
      addTotals(totals, next.totals);
    }
    onProgress(counted - all.first);
    if (fault || counted === all.end) finish();
  };

  const work = async (thread: Thread) => {
    await thread.ready;
    for (let size = 1; dealt < all.end;) {
      // Batches shrink towards the end, so that the workers finish together.
      const batch = { first: dealt, end: dealt + Math.ceil(Math.min(size, (all.end - dealt) / (2 * workers))) };
      dealt = batch.end;
      const began = performance.now();
      const outcome = await thread.play(batch);
      size = Math.min(2 * size, ((batch.end - batch.first) * BATCH_MS) / (performance.now() - began));
      if ("fault" in outcome) dealt = all.end;
      count({ ...outcome, ...batch });
    }
  };

  const threads = Array.from({ length: workers }, () => new Thread(request, timeout));
  try {
    await new Promise<void>((resolve, reject) => {
      finish = resolve;
      signal.addEventListener("abort", () => resolve());
      for (const thread of threads) work(thread).catch(reject);
    });
    return fault ? { fault } : { totals, games: counted - all.first };
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
