import type { Plan } from "../plan.js";
import type { GameRow } from "../play-study.js";
import { addTotals, type Totals } from "../totals.js";
import { isNarrow, nextLook } from "../until.js";
import { unpackRows } from "./packed-rows.js";
import type { Batch, Fault, Outcome } from "./protocol.js";
import { Thread } from "./thread.js";

interface PoolOptions {
  readonly workers: number;
  /** The seconds that one move may take. */
  readonly timeout: number;
  readonly signal: AbortSignal;
  readonly onProgress: (games: number) => void;
  /** Told of the rows that the workers send, in the order of their games. */
  readonly onRows?: ((rows: Iterable<GameRow>) => void) | undefined;
}

type PoolResult = { readonly totals: Totals; readonly games: number } | { readonly fault: Fault };

/** Long enough that messages cost nothing, and short enough that an interruption loses little. */
const BATCH_MS = 200;
/** A batch's rows are all in memory at once, in the worker and here. */
const MOST_ROWS = 300;

/**
 * Plays games on worker threads. Batches count in the order of their games, whichever ends first. So the fault that is
 * reported is the earliest, and an interrupted run has its first games, with no lean towards those that end quickly.
 */
export async function playOnWorkers(request: unknown, all: Plan, options: PoolOptions): Promise<PoolResult> {
  const { timeout, signal, onProgress, onRows } = options;
  const mostGames = onRows ? Math.ceil(MOST_ROWS / all.arms.length) : Infinity;
  const workers = Math.min(options.workers, all.end - all.first);
  const totals: Totals = [];
  const waiting = new Map<number, Outcome & Batch>();
  let [dealt, counted] = [all.first, all.first];
  let fault: Fault | undefined;
  let isDone = false;
  let finish: () => void;

  const count = (outcome: Outcome & Batch) => {
    waiting.set(outcome.first, outcome);
    for (let next; !isDone && !signal.aborted && (next = waiting.get(counted));) {
      waiting.delete(counted);
      if ("fault" in next) fault = next.fault;
      else {
        addTotals(totals, next.totals);
        onRows?.(unpackRows(next.rows));
        counted = next.end;
      }
      isDone = fault !== undefined || counted === all.end || isNarrow(all, totals, counted);
    }
    onProgress(counted - all.first);
    if (isDone) finish();
  };

  const work = async (thread: Thread) => {
    await thread.ready;
    for (let size = 1; dealt < all.end && !isDone;) {
      // Batches shrink towards the end, so that the workers finish together.
      const games = Math.ceil(Math.min(size, mostGames, (all.end - dealt) / (2 * workers)));
      const batch = { first: dealt, end: Math.min(dealt + games, nextLook(all, dealt)) };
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
    isDone = true;
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
