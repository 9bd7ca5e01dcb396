import { missing } from "../engine/core/lookup.js";
import { seatEdge, seatWins } from "../analysis/measures.js";
import type { Plan } from "../analysis/plan.js";
import { type GameRow, ROW_COLUMNS, seatingOf } from "../analysis/play-study.js";
import type { Output } from "./output.js";
import { csvLines } from "../sheet/csv.js";

/** A user's measure may give a name in only some games, so the header waits for this many rows. */
const ROWS_BEFORE_HEADER = 1000;

/** Writes a row for each game of each arm, as they come. It has no byte-order mark, which R would read into a name. */
export class GamesCsv {
  readonly #plan: Plan;
  readonly #output: Output;
  readonly #warn: (text: string) => void;
  readonly #rowsBeforeHeader: number;
  /** The measures that have a column. */
  readonly #names = new Set<string>();
  readonly #late = new Set<string>();
  readonly #texts = new Map<string, string>();
  /** One game has no edge, but only a winner. */
  readonly #edges: readonly string[];
  /** Until the header is written. */
  #held: GameRow[] | undefined = [];

  constructor(plan: Plan, output: Output, warn: (text: string) => void) {
    this.#plan = plan;
    this.#output = output;
    this.#warn = warn;
    this.#edges = plan.outline.players ? [] : plan.bots.map((_, seat) => seatEdge(seat));
    this.#rowsBeforeHeader = plan.measures.length > 0 ? ROWS_BEFORE_HEADER : plan.arms.length;
  }

  readonly add = (rows: Iterable<GameRow>): void => {
    for (const row of rows) {
      if (!this.#held) this.#write(row);
      else if (this.#held.push(row) === this.#rowsBeforeHeader) this.#start(this.#held);
    }
    this.#output.flush();
  };

  close(): void {
    if (this.#held) this.#start(this.#held);
    this.#output.close();
    for (const name of [...this.#late].filter((name) => !this.#edges.includes(name))) {
      const cause = `no measure gave it in the first ${ROWS_BEFORE_HEADER} rows`;
      this.#warn(`the CSV has no column for "${name}", since ${cause}; give it in every game, if only as undefined`);
    }
  }

  #start(rows: readonly GameRow[]): void {
    this.#held = undefined;
    for (const { values } of rows) for (const name of values.keys()) this.#names.add(name);
    for (const name of this.#edges) this.#names.delete(name);
    const swept = Object.keys(this.#plan.arms[0]?.settings ?? {});
    this.#output.write(csvLines([[...ROW_COLUMNS, ...swept, ...this.#names]]));
    for (const row of rows) this.#write(row);
  }

  #write(row: GameRow): void {
    const { game, seed, values } = row;
    const measures = Array.from(this.#names, (name) => Number(values.get(name)));
    for (const [name, value] of values) if (value !== undefined && !this.#names.has(name)) this.#late.add(name);
    this.#output.write(`${numbersText([game + 1, seed])},${this.#textOf(row)},${numbersText(measures)}\n`);
  }

  /** The cells from `arm` to the swept values. There are few ways for them to be, and quoting is slow. */
  #textOf({ seed, arm, values }: GameRow): string {
    const { arms, bots } = this.#plan;
    const winner = bots.findIndex((_, seat) => values.get(seatWins(seat)));
    const key = `${arm} ${seed % bots.length} ${winner}`;
    const known = this.#texts.get(key);
    if (known !== undefined) return known;
    const { name, settings } = arms[arm] ?? missing("arm");
    const seating = seatingOf(this.#plan, seed).map((bot) => bot.name);
    const swept = Object.values(settings).map((value) => (typeof value === "boolean" ? String(value) : value));
    const text = csvLines([[name, seating.join(" "), winner + 1 || undefined, seating[winner], ...swept]]).slice(0, -1);
    this.#texts.set(key, text);
    return text;
  }
}

/** `NaN` is an empty cell. V8 keeps what `String` makes of a number in a cache, which would fill the heap with seeds. */
function numbersText(numbers: readonly number[]): string {
  return JSON.stringify(numbers).slice(1, -1).replaceAll("null", "");
}
