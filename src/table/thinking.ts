import type { GameView, Seat } from "../engine/state.js";
import { isEqual } from "../kit/json.js";

/** How a bot's promise came out. */
export type Reply =
  | { readonly type: "answered"; readonly answer: unknown }
  | { readonly type: "rejected"; readonly error: unknown }
  | { readonly type: "timedOut" };

/** What a bot was asked, and what it promised. */
export interface Question {
  readonly seat: Seat;
  readonly view: GameView;
  readonly promise: PromiseLike<unknown>;
  /** Its signal is the bot's. */
  readonly request: AbortController;
}

/** A timer that is set for longer goes off at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** The wait for one answer. `onReply` is called once, or not at all after a `cancel`. */
export class Thinking {
  readonly seat: Seat;
  readonly #question: Question;
  readonly #began = performance.now();
  readonly #timer: ReturnType<typeof setTimeout> | undefined;
  #isOpen = true;

  constructor(question: Question, milliseconds: number, onReply: (reply: Reply) => void) {
    this.seat = question.seat;
    this.#question = question;
    const end = (reply: Reply) => {
      if (!this.#isOpen) return;
      this.#close();
      try {
        onReply(reply);
      } finally {
        // Last, since the bot's own listeners may act on the table.
        if (reply.type === "timedOut") question.request.abort();
      }
    };
    if (milliseconds <= LONGEST_TIMER) this.#timer = setTimeout(() => end({ type: "timedOut" }), milliseconds);
    Promise.resolve(question.promise).then(
      (answer) => end({ type: "answered", answer }),
      (error: unknown) => end({ type: "rejected", error }),
    );
  }

  /** Milliseconds since the bot was asked. */
  elapsed(): number {
    return performance.now() - this.#began;
  }

  /** Whether the answer would still be to what the bot saw. Only a rival's pass in an auction makes no difference. */
  isAbout(view: GameView): boolean {
    const seenBy = ({ phase, ...rest }: GameView) => ({
      ...rest,
      phase: phase.type === "auction" ? { ...phase, waiting: phase.waiting.includes(this.seat) } : phase,
    });
    return isEqual(seenBy(view), seenBy(this.#question.view));
  }

  cancel(): void {
    this.#close();
    this.#question.request.abort();
  }

  #close(): void {
    this.#isOpen = false;
    clearTimeout(this.#timer);
  }
}
