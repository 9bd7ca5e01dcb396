import type { Call } from "../../facade/writing/lines.js";
import type { Failure } from "../../script/errors.js";
import type { FacadeSource } from "../../script/node/facade-source.js";
import { createRunner } from "../../script/runner.js";
import { Judge, type Ruling } from "../fair/judge.js";
import { isQuery } from "../fair/memory.js";
import { lineOf } from "../fair/script.js";
import type { Stories } from "../fair/stories.js";
import { type StoryGame, storyGames } from "../generate/index.js";
import { turnQuestions } from "../generate/questions.js";
import { type Difference, isCaseOf, isHarmless, runsInto } from "./difference.js";
import { movesBefore, movesOf, showLeak } from "./leak.js";
import { Program } from "./program.js";
import { Shrinker } from "./shrink.js";
import { differences, firstDifference, type Probes, probesLike, type Showing } from "./trial.js";

/** One fault of a student's program. */
export interface Finding {
  /** A `leak` shows only after an earlier game. What is `unsteady` showed once, and not when it was tried again. */
  readonly kind: Difference["kind"] | "leak" | "unsteady";
  readonly command: string;
  /** A fair script that passes on our facade. Unless it is unsteady, its last line fails on a new process of theirs. */
  readonly lines: readonly string[];
  /** How that line fails. */
  readonly failure: Failure | undefined;
  /** How many games showed it. */
  games: number;
}

/** A program with more faults than this is better mended first. */
const MOST_FINDINGS = 20;
/** How many earlier games are kept, to explain a leak with. */
const MOST_EARLIER = 8;

/** Plays fair games on a student's program and on our facade, and gathers the ways in which they differ. */
export class Comparison {
  /** Games played to their end, or to the difference that ended them. */
  played = 0;
  readonly #known = new Map<Difference, Finding>();
  readonly #program: Program;
  readonly #start: Judge;
  readonly #games: Generator<StoryGame, never>;
  #earlier: Call[][] = [];

  constructor(source: FacadeSource, stories: Stories, seed: number) {
    this.#program = new Program(source);
    this.#start = Judge.atStart(stories.last);
    this.#games = storyGames(stories, seed, (ruling) => this.#avoids(ruling));
  }

  get findings(): Finding[] {
    return [...this.#known.values()];
  }

  get isFull(): boolean {
    return this.#known.size >= MOST_FINDINGS;
  }

  async playGame(): Promise<void> {
    const { rulings } = this.#games.next().value;
    const showings: Showing[] = [];
    await this.#program.reset();
    for await (const showing of differences(this.#program, rulings)) showings.push(showing);
    const shown = new Set<Finding>();
    for (const showing of showings) {
      const finding = this.#caseOf(showing) ?? (this.isFull ? undefined : await this.#explain(showing));
      if (finding) shown.add(finding);
    }
    for (const finding of shown) finding.games++;
    const parting = showings.find(({ difference }) => !isHarmless(difference));
    this.#earlier = [...this.#earlier.slice(1 - MOST_EARLIER), parting ? movesBefore(parting) : movesOf(rulings)];
    this.played++;
  }

  /**
   * A fault that ends every game early would hide the others, so two games in three keep clear of those that are known.
   * All keep clear of what is missing, or stops the program.
   */
  #avoids(ruling: Ruling): boolean {
    const isWary = this.played % 3 !== 0;
    for (const [difference, { kind }] of this.#known) {
      const isAvoided = kind === "missing" || kind === "stopped" || (isWary && !isHarmless(difference));
      if (isAvoided && kind !== "leak" && runsInto(ruling, difference)) return true;
    }
    return false;
  }

  #caseOf({ difference }: Showing): Finding | undefined {
    return [...this.#known].find(([known, { kind }]) => kind !== "leak" && isCaseOf(difference, known))?.[1];
  }

  async #explain(seen: Showing): Promise<Finding> {
    const program = this.#program;
    const first = await this.#locate(seen);
    if (first) {
      const known = this.#caseOf(first);
      if (known) return known;
      const shrink = () => new Shrinker(program, this.#start, first, [...this.#known.keys()]).shrink();
      const finding = await this.#confirm(await shrink());
      if (finding) return finding;
      // The tries of the shrinker itself left something behind.
      program.needsRestarts = true;
      const second = (await this.#confirm(await shrink())) ?? (await this.#confirm(first));
      if (second) return second;
    }
    const leak = await showLeak(program, this.#start, seen, this.#earlier);
    program.needsRestarts = true;
    return (leak && (await this.#confirm(leak, "leak"))) ?? this.#add(seen, "unsteady", undefined);
  }

  /** Plays the game again in a new process, with more questions, to find the very move after which the two differ. */
  async #locate(seen: Showing): Promise<Showing | undefined> {
    const { script, difference } = seen;
    const last = script.at(-1);
    if (!last || difference.kind === "missing" || difference.kind === "stopped") return seen;
    const probes: Probes = (move) => [
      ...(move.next.game && !isHarmless(difference) ? turnQuestions(move.next.game.state) : []),
      ...probesLike(last.call)(move),
    ];
    // With the queries only if it takes them, as when one of them changes the game.
    for (const lines of [script.filter((line) => line === last || !isQuery(line.call.command)), script]) {
      await this.#program.reset(true);
      const found = await firstDifference(this.#program, lines, difference, lines === script ? undefined : probes);
      if (found) return found;
    }
    return undefined;
  }

  /** Runs the script as a student would, and makes it a finding if it fails. */
  async #confirm(showing: Showing, kind: Finding["kind"] = showing.difference.kind): Promise<Finding | undefined> {
    let failure: Failure | undefined;
    const runner = createRunner({ facade: await this.#program.lend(), bail: true });
    await runner.runText(showing.script.map(lineOf).join("\n"), (result) => (failure ??= result.failure));
    return failure && this.#add(showing, kind, failure);
  }

  #add({ script, difference }: Showing, kind: Finding["kind"], failure: Failure | undefined): Finding {
    const finding = { kind, command: difference.command, lines: script.map(lineOf), failure, games: 0 };
    this.#known.set(difference, finding);
    return finding;
  }
}
