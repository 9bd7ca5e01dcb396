import { type AsyncBot, bots } from "../bots/index.js";
import type { PlayerAction } from "../engine/actions.js";
import { viewOf, waitingFor } from "../engine/seats.js";
import type { GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import { Chance } from "../kit/chance.js";
import { isThenable } from "../script/eventually.js";
import { type AnySeating, checkMove, checkSeating, messageOf } from "./computer.js";
import type { TableOptions } from "./options.js";
import type { BotFault } from "./snapshot.js";
import { type Question, type Reply, Thinking } from "./thinking.js";
import type { Timeline } from "./timeline.js";

/** Bots alone may never finish a game, so even at once they stop after this many moves, and wait for a `step`. */
const MOST_MOVES_AT_ONCE = 10_000;
/** A bot that makes this many moves running, with no throw among them, is going round in circles. */
const LONGEST_STREAK = 1000;
const USUAL_TIME_LIMIT = 10_000;
/** A bot that is asked again gets its time again, but only so many limits in all, or people could keep it from moving. */
const MOST_LIMITS_FOR_A_MOVE = 3;

/** Who plays each seat of a table, and the making of the bots' moves. Only one bot thinks at a time. */
export class BotRunner {
  seatings: readonly AnySeating[];
  readonly #game: MonopolyGame;
  readonly #timeline: Timeline;
  readonly #isStepped: boolean;
  readonly #timeLimit: number;
  readonly #onLateMove: () => void;
  readonly #faults: BotFault[] = [];
  #streak = { seat: -1, moves: 0 };
  #movesLeft = 0;
  #thinking: Thinking | undefined;
  /** Milliseconds spent on answers that people's moves made stale, since a bot last moved. */
  #timeLost = 0;
  readonly #waiters: { readonly resolve: () => void; readonly reject: (error: unknown) => void }[] = [];

  /** @param onLateMove Called when bots have moved outside any call of the table. */
  constructor(game: MonopolyGame, timeline: Timeline, options: TableOptions, onLateMove: () => void) {
    const { players } = timeline.state;
    const given = Array.from(options.bots ?? [], (seating, seat) => checkSeating(seating, seat, players.length));
    this.seatings = players.map((_, seat) => given[seat] ?? null);
    this.#game = game;
    this.#timeline = timeline;
    this.#isStepped = options.pace === "stepped";
    this.#timeLimit = options.botTimeLimit ?? USUAL_TIME_LIMIT;
    this.#onLateMove = onLateMove;
  }

  readonly isPerson = (seat: Seat): boolean => this.seatings[seat] === null;

  botToMove(): Seat | null {
    return this.#thinking?.seat ?? waitingFor(this.#timeline.state).find((seat) => !this.isPerson(seat)) ?? null;
  }

  /** The faults since the last call. */
  takeFaults(): BotFault[] {
    return this.#faults.splice(0);
  }

  handOver(seat: Seat, to: AnySeating): void {
    this.seatings = this.seatings.with(seat, checkSeating(to, seat, this.seatings.length));
    if (this.#thinking?.seat === seat) this.cancel();
  }

  /** To be called after each move that was not a bot's. */
  noteMove(): void {
    this.#streak.moves = 0;
    if (this.#thinking && !this.#thinking.isAbout(this.#view())) {
      this.#timeLost += this.#thinking.elapsed();
      this.#dropAnswer();
    }
    if (this.botToMove() === null) this.#timeLost = 0;
  }

  /** Drops the answer that is awaited, if any. */
  cancel(): void {
    this.#timeLost = 0;
    this.#dropAnswer();
  }

  /** Unless they are stepped, has bots move until none is awaited, or one has to think. */
  run(): void {
    this.#movesLeft = MOST_MOVES_AT_ONCE;
    this.#carryOn();
  }

  /** Asks one bot for one move. `idle` if none is awaited, or one is thinking already. */
  step(): "moved" | "asked" | "idle" {
    if (this.#thinking) return "idle";
    this.#movesLeft = MOST_MOVES_AT_ONCE;
    return this.#ask();
  }

  async wait(): Promise<void> {
    while (this.#thinking) await new Promise<void>((resolve, reject) => this.#waiters.push({ resolve, reject }));
  }

  #carryOn(): void {
    if (this.#isStepped) return;
    while (!this.#thinking && this.#movesLeft > 0 && this.#ask() !== "idle") this.#movesLeft--;
  }

  #ask(): "moved" | "asked" | "idle" {
    const seat = this.botToMove();
    const bot = seat === null ? null : this.seatings[seat];
    if (seat === null || !bot) return "idle";
    this.#streak = { seat, moves: this.#streak.seat === seat ? this.#streak.moves + 1 : 1 };
    const move =
      this.#streak.moves > LONGEST_STREAK
        ? `The bot made ${LONGEST_STREAK} moves without getting on with the game.`
        : this.#call(bot, seat);
    if (move === undefined) return "asked";
    if (!this.#tryMove(seat, move)) this.#makeFirstLegalMove(seat);
    return "moved";
  }

  /** A legal move, or what is wrong with the answer, or nothing if the bot has begun to think. */
  #call(bot: NonNullable<AnySeating>, seat: Seat): PlayerAction | string | undefined {
    const [game, view, chance] = [this.#game, this.#view(), this.#chance()];
    let answer: ReturnType<AsyncBot>;
    try {
      if (typeof bot === "string") answer = bots[bot](view, seat, chance, game);
      else {
        const request = new AbortController();
        answer = bot(view, seat, chance, { ...game, signal: request.signal });
        if (isThenable(answer)) {
          this.#think({ seat, view, promise: answer, request });
          return undefined;
        }
      }
    } catch (error) {
      return `The bot threw: ${messageOf(error)}`;
    }
    return checkMove(answer, game, view, seat);
  }

  #think(question: Question): void {
    const timeLeft = Math.max(0, this.#timeLimit * MOST_LIMITS_FOR_A_MOVE - this.#timeLost);
    this.#thinking = new Thinking(question, Math.min(this.#timeLimit, timeLeft), (reply) => {
      const waiters = this.#waiters.splice(0);
      this.#thinking = undefined;
      try {
        this.#playReply(question.seat, reply, timeLeft < this.#timeLimit);
        this.#carryOn();
      } catch (error) {
        // There is no caller to throw to. The seat goes to a person, since the same move would fail again.
        const seat = this.botToMove() ?? question.seat;
        this.#faults.push({ seat, message: `The bot's move could not be played: ${messageOf(error)}` });
        this.seatings = this.seatings.with(seat, null);
        for (const { reject } of waiters) reject(error);
      }
      for (const { resolve } of waiters) resolve();
      this.#onLateMove();
    });
  }

  #playReply(seat: Seat, reply: Reply, wasCutShort: boolean): void {
    const tooSlow = wasCutShort
      ? "The bot ran out of time, because the game kept changing while it thought."
      : `The bot did not answer within ${this.#timeLimit} ms.`;
    const move =
      reply.type === "answered"
        ? checkMove(reply.answer, this.#game, this.#view(), seat)
        : reply.type === "rejected"
          ? `The bot threw: ${messageOf(reply.error)}`
          : tooSlow;
    if (this.#tryMove(seat, move)) return;
    const fallback = this.#call("normal", seat);
    if (typeof fallback !== "object" || !this.#play(fallback)) this.#makeFirstLegalMove(seat);
  }

  /** Plays the move, or else reports the fault. */
  #tryMove(seat: Seat, move: PlayerAction | string): boolean {
    if (typeof move !== "string" && this.#play(move)) return true;
    this.#faults.push({ seat, message: typeof move === "string" ? move : `The bot's ${move.type} was refused.` });
    return false;
  }

  #makeFirstLegalMove(seat: Seat): void {
    if (this.#game.legalActions(this.#view(), seat).some((action) => this.#play(action))) return;
    // The rules leave it no move at all, so asking again would be for ever.
    this.seatings = this.seatings.with(seat, null);
  }

  #play(action: PlayerAction): boolean {
    if (this.#timeline.play(action)) return false;
    if (action.type === "roll") this.#streak.moves = 0;
    this.#timeLost = 0;
    return true;
  }

  #dropAnswer(): void {
    const thinking = this.#thinking;
    this.#thinking = undefined;
    for (const { resolve } of this.#waiters.splice(0)) resolve();
    thinking?.cancel();
  }

  #view(): GameView {
    return viewOf(this.#timeline.state);
  }

  /** Each move has a generator of its own, so bots repeat themselves after an undo or a save, and never see the dice's. */
  #chance(): Chance {
    const { state, actions } = this.#timeline;
    return new Chance(new Chance({ seed: ~state.secrets.generator.seed, drawn: actions.length }).below(2 ** 32));
  }
}
