const MOST_SHOWN = 2000;
const MOST_KEPT = 50;
const WIDTH = 2000;

/** What a facade prints: passed on as it comes, marked as its own, and kept until the command at hand is judged. */
export class Prints {
  #count = 0;
  #kept: string[] = [];

  constructor(private readonly show: (line: string) => void) {}

  readonly add = (whole: string): void => {
    const line = whole.slice(0, WIDTH);
    if (++this.#count <= MOST_SHOWN) this.show(`facade | ${line}`);
    else if (this.#count === MOST_SHOWN + 1) this.show("facade | (further output is left out)");
    this.#kept[Math.min(this.#kept.length, MOST_KEPT)] =
      this.#kept.length < MOST_KEPT ? line : "(further output is left out)";
  };

  /** The lines since the last call. */
  readonly take = (): string[] => this.#kept.splice(0);
}
