import { playerAt } from "../../engine/core/lookup.js";
import { currentPlayer } from "../../engine/seats.js";
import type { GameState, Player } from "../../engine/state.js";
import { openFacade } from "../../facade/open.js";
import type { ScriptedGame } from "../../facade/scripted-game.js";
import { gameIn, isRefusal, newSession } from "../../facade/session.js";
import { type Call, callLine, commentLine, expectLine, textOf, type Value } from "../../facade/writing/lines.js";
import type { Chance } from "../../kit/chance.js";
import { messageOf } from "../../script/errors.js";
import { quoteValue } from "../../script/print.js";
import { describeEvent } from "../../text/describe.js";
import { type Novelty, situationsOf } from "./novelty.js";
import { deedQuestions, runningQuestions } from "./questions.js";
import { isSettled } from "./settled.js";
import { commandsBy, type Stories } from "./stories.js";

/** What a command would come to. All are missing if a script may not give it now. */
interface Trial {
  readonly answer?: Value;
  readonly error?: string;
  /** The game after it, if it is accepted. */
  readonly game?: ScriptedGame;
}

/** Writes a script by driving the facade, so that what it expects is what the facade answers. */
export class Author {
  readonly commands: readonly string[];
  readonly #session = newSession();
  readonly #facade = openFacade(this.#session);
  readonly #lines: string[] = [];
  /** The last answer to each query that the script follows. */
  readonly #known = new Map<string, string>();
  #knownDeeds: GameState["deeds"] | undefined;

  constructor(
    { last }: Stories,
    readonly chance: Chance,
    readonly novelty: Novelty,
  ) {
    this.commands = commandsBy(last);
  }

  get game(): ScriptedGame {
    return gameIn(this.#session);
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

  /** Tries a command, and leaves the game and the script as they were. */
  tryOut(call: Call): Trial {
    const { game } = this.#session;
    if (!this.commands.includes(call.command) || !isSettled(call, game)) return {};
    this.#session.game = game?.fork();
    try {
      return { answer: this.#run(call), game: this.#session.game };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { error: messageOf(error) };
    } finally {
      this.#session.game = game;
    }
  }

  /** Gives a command without a word, if it may be given and is accepted. Returns whether it was. */
  give(call: Call): boolean {
    const trial = this.tryOut(call);
    if (!("game" in trial)) return false;
    this.#session.game = trial.game;
    this.#lines.push(callLine(call));
    return true;
  }

  /** Likewise for a move, with what happens above it and what it changes below. */
  play(call: Call): boolean {
    const { game } = this.tryOut(call);
    if (!game) return false;
    const told = game.events.filter(({ type }) => type !== "turnStarted" && type !== "deedOffered");
    this.say(...told.map((event) => describeEvent(event, game.state)));
    this.give(call);
    this.novelty.note(situationsOf(game.steps));
    this.expectChanges();
    return true;
  }

  /** Expects the answer of a query, or the error of any command. */
  expect(call: Call): void {
    const { answer, error } = this.tryOut(call);
    if (error !== undefined) this.#lines.push(`expectError ${quoteValue(error)} ${callLine(call)}`);
    else if (answer !== undefined) this.#lines.push(expectLine(answer, call));
  }

  /** Expects each answer that has changed since the last call. The first call only takes note. */
  expectChanges(): void {
    const { state } = this;
    const isFirst = this.#knownDeeds === undefined;
    for (const query of [
      ...runningQuestions(state),
      ...(state.deeds === this.#knownDeeds ? [] : deedQuestions(state)),
    ]) {
      const { answer } = this.tryOut(query);
      const key = callLine(query);
      if (answer === undefined || this.#known.get(key) === textOf(answer)) continue;
      this.#known.set(key, textOf(answer));
      if (!isFirst) this.#lines.push(expectLine(answer, query));
    }
    this.#knownDeeds = state.deeds;
  }

  #run({ command, args }: Call): Value | undefined {
    return this.#facade.call(command, Object.values(args).map(textOf)) as Value | undefined;
  }
}
