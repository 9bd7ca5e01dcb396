import { Problem } from "./problem.js";

export const MOST_FILES = 20_000;

/** How much more one submission's copy may grow, whatever archives it is in. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  constructor(
    private readonly megabytes: number,
    readonly signal?: AbortSignal,
  ) {}

  /** Called before each file or folder is made. */
  spend(bytes: number): void {
    this.signal?.throwIfAborted();
    if (++this.files > MOST_FILES) {
      throw new Problem(`It holds more than ${MOST_FILES.toLocaleString("en-US")} files and folders`);
    }
    if ((this.bytes += bytes) > this.megabytes * 1e6) {
      throw new Problem(`It holds more than ${this.megabytes} MB (see --max-size)`);
    }
  }
}
