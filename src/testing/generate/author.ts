import { missing, playerAt } from "../../engine/core/lookup.js";
import { currentPlayer } from "../../engine/seats.js";
import type { GameState, Player } from "../../engine/state.js";
import type { ScriptedGame } from "../../facade/scripted-game.js";
import { type Call, callLine, commentLine } from "../../facade/writing/lines.js";
import type { Chance } from "../../kit/chance.js";
import { describeEvent } from "../../text/describe.js";
import { Judge, type Ruling } from "../fair/judge.js";
import { lineOf } from "../fair/script.js";
import type { Stories } from "../fair/stories.js";
import { commandsBy } from "../fair/vocabulary.js";
import { type Novelty, situationsOf } from "./novelty.js";
import { deedQuestions, runningQuestions } from "./questions.js";

/** Writes a script by driving the facade, so that what it expects is what the facade answers. It writes only what is fair. */
export class Author {
  readonly commands: readonly string[];
  /** The script's commands so far. */
  readonly rulings: Ruling[] = [];
  judge: Judge;
  readonly #lines: string[] = [];
  /** The last answer to each query that the script follows. */
  readonly #known = new Map<string, string>();
  #knownDeeds: GameState["deeds"] | undefined;

  /** @param avoids Whether to leave out a command, though it is fair. */
  constructor(
    { last }: Stories,
    readonly chance: Chance,
    readonly novelty: Novelty,
    private readonly avoids: (ruling: Ruling) => boolean,
  ) {
    this.commands = commandsBy(last);
    this.judge = Judge.atStart(last);
  }

  get game(): ScriptedGame {
    return this.judge.game ?? missing("start");
  }

  get state(): GameState {
    return this.game.state;
  }

  /** Whom the game waits for. */
  get player(): Player {
    return playerAt(this.state, currentPlayer(this.state));
  }

  get text(): string {
    return `${this.#lines.join("\n")}\n`;
  }

  /** Starts a paragraph with these comments. */
  say(...comments: string[]): void {
    if (this.#lines.length > 0) this.#lines.push("");
    this.#lines.push(...comments.map(commentLine));
  }

  /** What a command would come to, if the script may hold it now. */
  tryOut(call: Call): Ruling | undefined {
    const ruling = this.judge.rule(call);
    return ruling.objection === undefined && !this.avoids(ruling) ? ruling : undefined;
  }

  /** The game after a command, if it may be given and is accepted. */
  gameAfter(call: Call): ScriptedGame | undefined {
    const ruling = this.tryOut(call);
    return ruling?.error === undefined ? ruling?.next.game : undefined;
  }

  /** Gives a command without a word, if it may be given and is accepted. Returns whether it was. */
  give(call: Call): boolean {
    const ruling = this.tryOut(call);
    return ruling?.error === undefined && this.#write(ruling);
  }

  /** Likewise for a move, with what happens above it and what it changes below. */
  play(call: Call): boolean {
    const game = this.gameAfter(call);
    if (!game) return false;
    const told = game.events.filter(({ type }) => type !== "turnStarted" && type !== "deedOffered");
    this.say(...told.map((event) => describeEvent(event, game.state)));
    this.give(call);
    this.novelty.note(situationsOf(game.steps));
    this.expectChanges();
    return true;
  }

  /** Expects the answer of a query, or the error of any command. Returns whether it could. */
  expect(call: Call): boolean {
    const ruling = this.tryOut(call);
    return (ruling?.answer ?? ruling?.error) !== undefined && this.#write(ruling);
  }

  /** Expects each answer that has changed since the last call. The first call only takes note. */
  expectChanges(): void {
    const { state } = this;
    const isFirst = this.#knownDeeds === undefined;
    for (const query of [
      ...runningQuestions(state),
      ...(state.deeds === this.#knownDeeds ? [] : deedQuestions(state, this.#knownDeeds)),
    ]) {
      const ruling = this.tryOut(query);
      const key = callLine(query);
      if (ruling?.answer === undefined || this.#known.get(key) === ruling.answer) continue;
      this.#known.set(key, ruling.answer);
      if (!isFirst) this.#write(ruling);
    }
    this.#knownDeeds = state.deeds;
  }

  #write(ruling: Ruling | undefined): boolean {
    if (!ruling) return false;
    this.rulings.push(ruling);
    this.#lines.push(lineOf(ruling));
    this.judge = ruling.next;
    return true;
  }
}
