import type { GameEvent } from "../engine/events.js";
import type { Phase } from "../engine/state.js";
import type { Countdown } from "../wire/protocol.js";
import { after } from "./limits.js";
import type { Match } from "./match.js";
import type { Settings } from "./messages.js";

const KINDS: Partial<Record<Phase["type"], Countdown["kind"]>> = { auction: "auction", trade: "offer" };
/** When a bidder goes out, those who had passed may be asked again. */
const RESTARTS: readonly GameEvent["type"][] = ["auctionStarted", "bidPlaced", "tradeProposed", "playerOut"];

interface Alarms {
  readonly botsTurn: () => void;
  readonly timeIsUp: () => void;
}

/** What happens in a game by itself: the bots' moves, at a pace that people can follow, and the end of a countdown. */
export class Clock {
  readonly #durations: Record<Countdown["kind"], number>;
  readonly #botDelay: number;
  readonly #alarms: Alarms;
  #bot: NodeJS.Timeout | undefined;
  #running: { readonly kind: Countdown["kind"]; readonly endsAt: number; readonly timer: NodeJS.Timeout } | undefined;

  constructor({ auctionSeconds, offerSeconds }: Settings, botDelay: number, alarms: Alarms) {
    this.#durations = { auction: 1000 * auctionSeconds, offer: 1000 * offerSeconds };
    this.#botDelay = botDelay;
    this.#alarms = alarms;
  }

  /** Sets the timers for a game as it stands after these events. */
  follow(match: Match, events: readonly GameEvent[]): void {
    if (match.awaitsBot) {
      // A sum to beat takes longer to read than any other move.
      const isNewSum = events.some(({ type }) => type === "bidPlaced" || type === "auctionStarted");
      if (isNewSum) this.#stopBot();
      this.#bot ??= after(isNewSum ? 2 * this.#botDelay : this.#botDelay, () => {
        this.#stopBot();
        this.#alarms.botsTurn();
      });
    } else this.#stopBot();

    const kind = KINDS[match.view.phase.type];
    if (kind !== this.#running?.kind || events.some(({ type }) => RESTARTS.includes(type))) this.#stopCountdown();
    if (!kind || this.#running) return;
    const timer = after(this.#durations[kind], () => {
      this.#stopCountdown();
      this.#alarms.timeIsUp();
    });
    this.#running = { kind, endsAt: performance.now() + this.#durations[kind], timer };
  }

  /** Gives a way to read the present countdown later, when the message that tells of it leaves. */
  countdown(): () => Countdown | null {
    if (!this.#running) return () => null;
    const { kind, endsAt } = this.#running;
    const duration = this.#durations[kind];
    return () => ({ kind, remaining: Math.max(0, Math.round(endsAt - performance.now())), duration });
  }

  stop(): void {
    this.#stopBot();
    this.#stopCountdown();
  }

  #stopBot(): void {
    clearTimeout(this.#bot);
    this.#bot = undefined;
  }

  #stopCountdown(): void {
    clearTimeout(this.#running?.timer);
    this.#running = undefined;
  }
}
