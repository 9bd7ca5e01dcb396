/** Runs tasks, a limited number at a time and in the order given. Tasks must not reject. */
export class Pool {
  /** 0 until `threadPool` sets it. */
  size = 0;
  private readonly waiting: (() => Promise<void>)[] = [];
  private readonly workers = new Set<Promise<void>>();

  add(task: () => Promise<void>): void {
    this.waiting.push(task);
    if (this.workers.size >= this.size) return;
    const worker: Promise<void> = Promise.resolve().then(async () => {
      for (let next = this.waiting.shift(); next; next = this.waiting.shift()) await next();
      this.workers.delete(worker);
    });
    this.workers.add(worker);
  }

  /** Waits for every task, those added meanwhile too. */
  async drain(): Promise<void> {
    while (this.workers.size > 0) await Promise.all(this.workers);
  }
}
