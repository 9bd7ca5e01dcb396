/** Runs tasks one at a time, in the order in which they came. A task that fails does not hold up the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  get isIdle(): boolean {
    return this.#waiting === 0;
  }

  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    this.#waiting++;
    const result = this.#last.then(task).finally(() => this.#waiting--);
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Resolves when the tasks that came before it are done. */
  finish(): Promise<void> {
    return this.run(() => undefined);
  }
}
