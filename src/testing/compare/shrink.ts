import type { GameState } from "../../engine/state.js";
import type { Call } from "../../facade/writing/lines.js";
import { Chance } from "../../kit/chance.js";
import type { Judge, Ruling } from "../fair/judge.js";
import { lineOf } from "../fair/script.js";
import { CHANGES, CUTS } from "./changes.js";
import { cutDown } from "./cut.js";
import { changesGame, type Difference, isCaseOf, showsAlike } from "./difference.js";
import { type Plan, planOf } from "./plan.js";
import type { Program } from "./program.js";
import { route } from "./route.js";
import { withQuickSpending } from "./spending.js";
import { callsOf, firstDifference, judged, type Probes, probesLike, type Showing } from "./trial.js";

/** What one fault may cost, in commands given to either program. */
const MOST_WORK = 150_000;
/** How many sets of changes to try at random, once no single change helps. */
const LEAPS = 500;
/** With less than the dearest deed costs, a fault may be one of running out of cash. */
const LITTLE_CASH = 400;

/** Fewer lines are better, and then fewer things going on in the last move. */
const sizeOf = ({ script, difference }: Showing) => script.length + difference.causes.length / 100;

/** Looks for ever shorter fair scripts that show one fault. */
export class Shrinker {
  private best: Showing;
  readonly #probes: Probes;
  readonly #tried = new Map<string, Showing | undefined>();
  readonly #chance = new Chance(0);
  /** The program's work at which to stop. Our own work brings it nearer. */
  #limit: number;

  /** @param known The faults that it must not slide into. */
  constructor(
    private readonly program: Program,
    private readonly start: Judge,
    first: Showing,
    private readonly known: readonly Difference[],
  ) {
    this.best = first;
    const last = first.script.at(-1);
    this.#probes = last && first.difference.kind !== "stopped" ? probesLike(last.call) : () => [];
    this.#limit = program.work + MOST_WORK;
  }

  async shrink(): Promise<Showing> {
    const { script } = this.best;
    const opening = script.filter((line) => changesGame(line) && !line.next.memory.hasBegun);
    for (const before of [[], opening.slice(0, 1), opening])
      await this.#tryCalls(callsOf([...before, ...script.slice(-1)]));
    for (let size = Infinity; sizeOf(this.best) < size && !this.#isSpent();) {
      size = sizeOf(this.best);
      const plan = planOf(this.best.script);
      const board = this.best.script.find(({ next }) => next.game)?.next.game?.state;
      if (plan && board) await this.#shrinkPlan(plan, board);
      await cutDown(callsOf(this.best.script), (rest) => this.#tryCalls(rest), this.#isSpent);
    }
    return { script: this.best.script, difference: { ...this.best.difference, causes: this.#commonCauses() } };
  }

  /** What happened in every script that showed the fault, if anything did. The rest of its causes were beside the point. */
  #commonCauses(): readonly string[] {
    const { causes } = this.best.difference;
    const others = [...this.#tried.values()].flatMap((showing) => (showing ? [showing.difference.causes] : []));
    const common = causes.filter((cause) => others.every((each) => each.includes(cause)));
    return common.length > 0 ? common : causes;
  }

  readonly #isSpent = () => this.program.work >= this.#limit;

  async #shrinkPlan(whole: Plan, board: GameState): Promise<void> {
    let plan = whole;
    let size = Infinity;
    /** Takes a plan that shows the fault in a script below this size. */
    const adopt = async (other: Plan, below: number) => {
      if (this.#isSpent()) return false;
      const script = route(this.start, other);
      this.#limit -= script.length;
      const showing = script.length <= below + 1 && (await this.#try(script));
      if (!showing || sizeOf(showing) >= below) return false;
      [plan, size] = [other, sizeOf(showing)];
      return true;
    };
    /** Makes one kind of change for as long as it helps. */
    const repeat = async (change: (typeof CHANGES)[number], slack: number) => {
      for (let others = change(plan, board), at = 0; at < others.length; at++) {
        if (await adopt(others[at] ?? plan, size + slack))
          [others, at] = [change(plan, board), slack > 0 ? at - 1 : at];
      }
    };

    const isShort = this.best.script.at(-1)?.next.game?.state.players.some(({ cash }) => cash < LITTLE_CASH);
    for (const other of isShort ? withQuickSpending(whole, board) : []) await adopt(other, Infinity);
    await cutDown(plan.goals, (goals) => adopt({ ...plan, goals }, Infinity), this.#isSpent);
    for (const cut of CUTS) await repeat(cut, Infinity);
    for (let before = Infinity; size < before;) {
      before = size;
      for (const change of CHANGES) await repeat(change, 0);
      // Some changes help only together. One that does no harm is kept, to go on from.
      for (let leap = 0; leap < LEAPS && size >= before; leap++) await adopt(this.#leap(plan, board), size + 0.001);
    }
  }

  #leap(from: Plan, board: GameState): Plan {
    let plan = from;
    for (let count = 1 + this.#chance.below(3); count > 0 && !this.#isSpent(); count--) {
      const others = this.#chance.pick(CHANGES)(plan, board);
      if (others.length > 0) plan = this.#chance.pick(others);
    }
    return plan;
  }

  async #tryCalls(calls: readonly Call[]): Promise<boolean> {
    this.#limit -= calls.length;
    const script = judged(this.start, calls);
    return script !== undefined && (await this.#try(script)) !== undefined;
  }

  async #try(script: readonly Ruling[]): Promise<Showing | undefined> {
    const text = script.map(lineOf).join("\n");
    if (this.#tried.has(text)) return this.#tried.get(text);
    const wanted = this.best.difference;
    // Each script that hangs the program costs a whole timeout, which only a shorter one is worth.
    if (wanted.kind === "stopped" && script.length >= this.best.script.length) return undefined;
    await this.program.reset();
    const found = await firstDifference(this.program, script, wanted, this.#probes);
    const isSameFault =
      found && showsAlike(found.difference, wanted) && !this.known.some((each) => isCaseOf(found.difference, each));
    const showing = isSameFault ? found : undefined;
    this.#tried.set(text, showing);
    if (showing && sizeOf(showing) < sizeOf(this.best)) this.best = showing;
    return showing;
  }
}
