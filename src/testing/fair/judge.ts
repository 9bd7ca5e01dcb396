import type { GameEvent } from "../../engine/events.js";
import { openFacade } from "../../facade/open.js";
import type { ScriptedGame } from "../../facade/scripted-game.js";
import { isRefusal, newSession, type Session } from "../../facade/session.js";
import { type Call, textOf } from "../../facade/writing/lines.js";
import { messageOf } from "../../script/errors.js";
import type { Facade } from "../../script/facade.js";
import { resultText } from "../../script/values.js";
import { CORNER_RULES } from "./corners.js";
import { oneErrorAtATime } from "./errors.js";
import { isWellFormed, objectionToSetup } from "./forms.js";
import { type Case, isQuery, type Memory, NEW_GAME, remember } from "./memory.js";
import { MOMENT_RULES } from "./moments.js";
import { isTaught } from "./vocabulary.js";

/** What our facade makes of a command, and whether a student may be asked for that. */
export interface Ruling {
  readonly call: Call;
  /** There if it is a query, and is answered. */
  readonly answer?: string | undefined;
  readonly error?: string | undefined;
  readonly events: readonly GameEvent[];
  /** Why a script for students may not hold it. */
  readonly objection?: string | undefined;
  /** The judge of the command after it. */
  readonly next: Judge;
}

const RULES = [...MOMENT_RULES, oneErrorAtATime, ...CORNER_RULES];

/**
 * Says what a script for students may ask: only what the course's specification says or its own scripts show. A judge
 * stands at one point of a script and never changes, so any number of commands can be tried from there.
 */
export class Judge {
  private constructor(
    /** The last story that the student has done. */
    readonly story: number,
    private readonly session: Session,
    private readonly facade: Facade,
    readonly game: ScriptedGame | undefined,
    readonly memory: Memory,
  ) {}

  /** The judge of a script's first line. */
  static atStart(story: number): Judge {
    const session = newSession();
    return new Judge(story, session, openFacade(session), undefined, NEW_GAME);
  }

  rule(call: Call): Ruling {
    const { story, session, facade, game } = this;
    const { command } = call;
    const args = Object.values(call.args).map(textOf);
    const refuse = (objection: string) => ({ call, events: [], objection, next: this });
    if (!isTaught(story, command)) return refuse(`${command} is no command of stories 1 to ${story}`);
    if (!isWellFormed(command, args)) return refuse("its arguments are not in a form that the course uses");

    const { answer, error } = this.run(command, args);
    const after = session.game;
    const isUntaught = error !== undefined && !isTaught(story, command, error);
    const untaught = isUntaught ? `stories 1 to ${story} never expect "${error}" of ${command}` : undefined;
    if (!game || !after || command === "createGame") {
      const setup = command === "createGame" && (game ? "the last game has not been quit" : objectionToSetup(args));
      const next = error === undefined ? new Judge(story, session, facade, after, NEW_GAME) : this;
      return { call, error, events: [], objection: untaught ?? (setup || undefined), next };
    }

    const events = after.steps === game.steps ? [] : after.steps.flatMap((step) => step.events);
    const given = { command, args, answer, error, events, before: game.state, after: after.state, memory: this.memory };
    const next = isQuery(command) ? this : new Judge(story, session, facade, after, remember(given));
    return { call, answer, error, events, objection: untaught ?? objectionTo(given), next };
  }

  /** Leaves the game after the command in the session, which all the judges of a script share. */
  private run(command: string, args: readonly string[]): Pick<Ruling, "answer" | "error"> {
    this.session.game = isQuery(command) ? this.game : this.game?.fork();
    try {
      return { answer: resultText(this.facade.call(command, args)) ?? undefined };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { error: messageOf(error) };
    }
  }
}

function objectionTo(given: Case): string | undefined {
  for (const rule of RULES) {
    const objection = rule(given);
    if (objection) return objection;
  }
  return undefined;
}
