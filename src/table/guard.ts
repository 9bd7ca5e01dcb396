import type { PlayerAction } from "../engine/actions.js";
import { bidRange } from "../engine/property/auction.js";
import { waitingFor } from "../engine/seats.js";
import type { Seat } from "../engine/state.js";
import type { TableClient, TableRefusal, TableSnapshot } from "./snapshot.js";
import { createStore } from "./store.js";

/** How one screen's moves are guarded. */
export interface GuardOptions {
  /** Whether this screen plays a seat, as long as no bot does: every seat, if left out. */
  readonly plays?: (seat: Seat) => boolean;
  /** Milliseconds for which a new question takes no answer: 400 if left out, which outlasts a double tap. */
  readonly settleTime?: number;
}

/** The table's snapshot, and what its guard knows. Those two fields may change while `revision` does not. */
export interface GuardedSnapshot extends TableSnapshot {
  /** Whether moves are being turned away, because the question is too new to have been read. */
  readonly settling: boolean;
  /** This screen's seats that have passed in the open auction. The guard goes on passing for them. */
  readonly passed: readonly Seat[];
}

/** A table as one screen plays it. The functions need no `this`. */
export interface GuardedTable extends TableClient {
  readonly getSnapshot: () => GuardedSnapshot;
  /** A move that the guard turns away gets a refusal whose `cause` is `overtaken`. */
  readonly act: (action: PlayerAction) => Promise<TableRefusal | undefined>;
  /** Brings a seat that has passed back into the auction, to be asked after the next bid. */
  readonly rejoin: (seat: Seat) => void;
  /** Stops following the table. */
  readonly close: () => void;
}

const TOO_SOON: TableRefusal = {
  code: "forbidden",
  reason: "The question changed just before this answer was given.",
  cause: "overtaken",
};

/**
 * Stands between a person's fingers and a table, here or in a room, so that no move answers a question that they have
 * not seen. It also makes one pass last for a whole auction.
 */
export function guardTable(
  table: TableClient,
  { plays = () => true, settleTime = 400 }: GuardOptions = {},
): GuardedTable {
  let last = table.getSnapshot();
  let passed: readonly Seat[] = [];
  let isSending = false;
  const newQuestion = createPause(settleTime, publish);
  const newBid = createPause(settleTime);
  const passing = new Set<Seat>();

  const capture = (): GuardedSnapshot => ({ ...last, settling: isSending || newQuestion.isOn(), passed });
  function publish(): void {
    set(capture());
  }

  /** Rivals' bids leave an auction the same question, or a brisk one could never be answered. */
  function question({ view, bots }: TableSnapshot): string {
    const asked = waitingFor(view).filter((seat) => !bots[seat] && plays(seat) && !passed.includes(seat));
    return asked.length === 0
      ? ""
      : JSON.stringify([asked, view.phase.type === "auction" ? view.phase.lot : view.phase]);
  }

  function follow(): void {
    const before = question(last);
    last = table.getSnapshot();
    const { change, events, view, bots } = last;
    const happened = (type: string) => events.some((event) => event.type === type);
    const isNew = change === "start" || change === "undo" || happened("auctionStarted") || happened("tradeProposed");
    if (isNew || view.phase.type !== "auction") passed = [];
    if (happened("bidPlaced")) newBid.start();
    if (question(last) !== "" && (isNew || question(last) !== before)) newQuestion.start();
    publish();
    const silent = passed.find((seat) => !bots[seat] && !passing.has(seat) && waitingFor(view).includes(seat));
    if (silent !== undefined) void passAgain(silent);
  }

  async function passAgain(player: Seat): Promise<void> {
    passing.add(player);
    // A pass that fails leaves the seat to answer for itself.
    const isMade = await (async () => !(await table.act({ type: "pass", player })))().catch(() => false);
    passing.delete(player);
    if (!isMade) rejoin(player);
    else if (passed.includes(player) && waitingFor(last.view).includes(player)) await passAgain(player);
  }

  function rejoin(seat: Seat): void {
    passed = passed.filter((other) => other !== seat);
    newQuestion.start();
    publish();
  }

  /** A button that offers the least bid has changed under the finger. A higher sum is one that the player chose. */
  function outbid(action: PlayerAction): TableRefusal | undefined {
    if (action.type !== "bid" || !newBid.isOn()) return undefined;
    const least = bidRange(last.view, action.player)?.least;
    return action.amount === least ? { code: "bidTooLow", least, cause: "overtaken" } : undefined;
  }

  async function act(action: PlayerAction): Promise<TableRefusal | undefined> {
    const turnedAway = isSending || newQuestion.isOn() ? TOO_SOON : outbid(action);
    if (turnedAway) return turnedAway;
    isSending = true;
    // Noted first, since the pass may end this auction and open the next.
    if (action.type === "pass") passed = [...passed, action.player];
    publish();
    let isMade = false;
    try {
      const refusal = await table.act(action);
      isMade = !refusal;
      return refusal;
    } finally {
      isSending = false;
      if (isMade) newQuestion.start();
      else if (action.type === "pass") passed = passed.filter((seat) => seat !== action.player);
      publish();
    }
  }

  newQuestion.start();
  const { getSnapshot, subscribe, set } = createStore(capture());
  const unsubscribe = table.subscribe(follow);
  function close(): void {
    unsubscribe();
    newQuestion.stop();
    newBid.stop();
  }
  return { game: table.game, getSnapshot, subscribe, act, rejoin, close };
}

/** A stretch of time that begins again at each `start`. */
function createPause(milliseconds: number, onEnd?: () => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function stop(): void {
    clearTimeout(timer);
    timer = undefined;
  }
  function start(): void {
    stop();
    if (milliseconds <= 0) return;
    timer = setTimeout(() => {
      stop();
      onEnd?.();
    }, milliseconds);
  }
  return { start, stop, isOn: () => timer !== undefined };
}
