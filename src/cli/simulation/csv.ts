import { missing } from "../../engine/core/lookup.js";
import { seatEdge, seatWins } from "../../analysis/measures.js";
import type { Plan } from "../../analysis/plan.js";
import { type GameRow, ROW_COLUMNS, seatingOf } from "../../analysis/play-study.js";
import type { Output } from "../../report/output.js";
import { csvLines } from "../../sheet/csv.js";
import { warn } from "../output.js";

/** A user's measure may give a name in only some games, so the header waits for this many rows. */
const ROWS_BEFORE_HEADER = 1000;

/** Writes a row for each game of each arm, as they come. It has no byte-order mark, which R would read into a name. */
export class GamesCsv {
  readonly #plan: Plan;
  readonly #output: Output;
  readonly #rowsBeforeHeader: number;
  /** The measures that have a column. */
  readonly #names = new Set<string>();
  readonly #late = new Set<string>();
  /** One game has no edge, but only a winner. */
  readonly #edges: readonly string[];
  /** Until the header is written. */
  #held: GameRow[] | undefined = [];

  constructor(plan: Plan, output: Output) {
    this.#plan = plan;
    this.#output = output;
    this.#edges = plan.outline.players ? [] : plan.bots.map((_, seat) => seatEdge(seat));
    this.#rowsBeforeHeader = plan.measures.length > 0 ? ROWS_BEFORE_HEADER : plan.arms.length;
  }

  readonly add = (rows: readonly GameRow[]): void => {
    const ready: GameRow[] = [];
    for (const row of rows) {
      if ((this.#held ?? ready).push(row) === this.#rowsBeforeHeader && this.#held) this.#start(this.#held);
    }
    this.#write(ready);
  };

  close(): void {
    if (this.#held) this.#start(this.#held);
    this.#output.close();
    for (const name of [...this.#late].filter((name) => !this.#edges.includes(name))) {
      const cause = `no measure gave it in the first ${ROWS_BEFORE_HEADER} rows`;
      warn(`the CSV has no column for "${name}", since ${cause}; give it in every game, if only as undefined`);
    }
  }

  #start(rows: readonly GameRow[]): void {
    this.#held = undefined;
    for (const { values } of rows) for (const name of values.keys()) this.#names.add(name);
    for (const name of this.#edges) this.#names.delete(name);
    const swept = Object.keys(this.#plan.arms[0]?.settings ?? {});
    this.#output.write(csvLines([[...ROW_COLUMNS, ...swept, ...this.#names]]));
    this.#write(rows);
  }

  #write(rows: readonly GameRow[]): void {
    if (rows.length === 0) return;
    this.#output.write(csvLines(rows.map((row) => this.#cellsOf(row))));
    this.#output.flush();
  }

  #cellsOf({ game, seed, arm, values }: GameRow): (string | number | undefined)[] {
    const { name, settings } = this.#plan.arms[arm] ?? missing("arm");
    const seating = seatingOf(this.#plan, seed).map((bot) => bot.name);
    const winner = seating.findIndex((_, seat) => values.get(seatWins(seat)));
    const cells = [game + 1, seed, name, seating.join(" "), winner + 1 || undefined, seating[winner]];
    for (const value of Object.values(settings)) cells.push(typeof value === "boolean" ? String(value) : value);
    for (const measure of this.#names) {
      const value = values.get(measure);
      cells.push(value === undefined ? undefined : Number(value));
    }
    for (const [measure, value] of values)
      if (value !== undefined && !this.#names.has(measure)) this.#late.add(measure);
    return cells;
  }
}
