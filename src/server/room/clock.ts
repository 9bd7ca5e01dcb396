import type { GameEvent } from "../../engine/events.js";
import { waitingFor } from "../../engine/seats.js";
import type { GameView, Phase, Seat } from "../../engine/state.js";
import type { Settings } from "../messages.js";

/** The time that people have for what they are asked. */
export interface Deadline {
  readonly kind: "auction" | "offer" | "turn";
  readonly endsAt: number;
  readonly duration: number;
}

const KINDS: Partial<Record<Phase["type"], Deadline["kind"]>> = { auction: "auction", trade: "offer" };
/** When a bidder goes out, those who had passed may be asked again. */
const RESTARTS: readonly GameEvent["type"][] = ["auctionStarted", "bidPlaced", "tradeProposed", "playerOut"];

/**
 * When things happen in a game by themselves. It follows from the times of the journal's lines alone, so every server
 * arrives at the same. `since` is when people could last begin to play: nothing counts from before it.
 */
export class Clock {
  readonly #seconds: Record<Deadline["kind"], number | undefined>;
  #question = "";
  #kind: Deadline["kind"] | undefined;
  #askedAt = 0;
  #bot: { readonly askedAt: number; readonly pauses: number } | undefined;

  constructor({ auctionSeconds, offerSeconds, turnSeconds }: Settings) {
    this.#seconds = { auction: auctionSeconds, offer: offerSeconds, turn: turnSeconds };
  }

  /** @param mover Who made the change, if it was a move. */
  follow(
    view: GameView,
    events: readonly GameEvent[],
    mover: Seat | undefined,
    isBot: (seat: Seat) => boolean,
    at: number,
  ): void {
    const awaited = waitingFor(view);
    const people = awaited.filter((seat) => !isBot(seat));
    const kind = KINDS[view.phase.type] ?? (people.length > 0 ? "turn" : undefined);
    const question = kind === "turn" ? `${view.phase.type} ${people.join()}` : view.phase.type;
    // What others do out of turn, such as building, buys the player no time.
    const isAnswered = kind === "turn" && mover !== undefined && people.includes(mover);
    if (question !== this.#question || isAnswered || events.some(({ type }) => RESTARTS.includes(type)))
      this.#askedAt = at;
    this.#question = question;
    this.#kind = kind;

    // A sum to beat takes longer to read than any other move.
    const isNewSum = events.some(({ type }) => type === "bidPlaced" || type === "auctionStarted");
    if (people.length === awaited.length) this.#bot = undefined;
    else if (!this.#bot || isNewSum || (mover !== undefined && isBot(mover)))
      this.#bot = { askedAt: at, pauses: isNewSum ? 2 : 1 };
  }

  deadline(since: number): Deadline | undefined {
    const kind = this.#kind;
    const seconds = kind && this.#seconds[kind];
    if (!kind || !seconds) return undefined;
    return { kind, endsAt: Math.max(this.#askedAt, since) + 1000 * seconds, duration: 1000 * seconds };
  }

  /** When the bot that is awaited moves, at a pace that people can follow. */
  botMovesAt(since: number, botDelay: number): number {
    return this.#bot ? Math.max(this.#bot.askedAt, since) + this.#bot.pauses * botDelay : Infinity;
  }
}
