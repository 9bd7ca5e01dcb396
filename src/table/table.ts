import type { Action } from "../engine/actions.js";
import { isPlayerAction } from "../engine/core/dispatch.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import { viewOf, waitingFor } from "../engine/seats.js";
import type { Setup } from "../engine/setup.js";
import type { GameState, Seat } from "../engine/state.js";
import { Chance } from "../kit/chance.js";
import type { GameRecord } from "../save/record.js";
import { gameUnder } from "../variants/game-for.js";
import { askBot, checkSeating, occupantOf, type Seating } from "./computer.js";
import { checkOptions, type TableOptions } from "./options.js";
import type { BotFault, TableClient, TableSnapshot } from "./snapshot.js";
import { progressOf } from "./start.js";
import { createStore } from "./store.js";
import { restoreTable, storeTable } from "./stored.js";
import { type Progress, Timeline } from "./timeline.js";

/** A running game, with its seats, its history and its computer players. The functions need no `this`. */
export interface Table extends TableClient {
  /** Makes a player's move or a referee's, or gives the refusal. It does not ask who is calling. */
  readonly act: (action: Action) => Refusal | undefined;
  /** Moves the bots on: by one move if they are stepped. `false` if no bot is awaited. */
  readonly step: () => boolean;
  /** Gives a seat to a bot, or with `null` back to a person. */
  readonly handOver: (seat: Seat, to: Seating) => void;
  /** Goes back to a person's last decision, with the same dice and cards unless told. `false` if there is none. */
  readonly undo: (options?: { readonly dice?: "same" | "new" }) => boolean;
  /** The whole state, with its secrets. */
  readonly getState: () => GameState;
  /** Every event so far, less what was undone, for a log: the same list until the table changes. */
  readonly getEvents: () => readonly GameEvent[];
  /** The game so far, less what was undone. `undefined` if the table was opened from a state with no past. */
  readonly getRecord: () => GameRecord | undefined;
  /** Versioned JSON text for `loadTable`: the state with its secrets, the record, and which seats are bots'. */
  readonly save: () => string;
}

/**
 * A table for a new game; or for one under way, from its state or from where its record ends.
 *
 * @throws {@link InputError} for a bad set-up, state, record or option.
 */
export function createTable(start: Setup | GameState | GameRecord, options: TableOptions = {}): Table {
  checkOptions(options);
  return runTable(progressOf(start, options.game), options);
}

/**
 * A table for the text of `table.save()`, `saveGame` or `saveRecord`. Seats are as they were saved unless `bots` is
 * given. No save holds the other options, or code: pass a variant again, and a bot of your own, whose seat otherwise goes to `normal`.
 *
 * @throws {@link InputError} with the cause, if the text is damaged, or is a newer release's.
 */
export function loadTable(text: string, options: TableOptions = {}): Table {
  checkOptions(options);
  const stored = restoreTable(text, options.game);
  const bots = options.bots ?? stored.bots.map((name) => (name === "custom" ? "normal" : name));
  return runTable(stored, { ...options, bots });
}

/** Bots alone may never finish a game, so even at once they stop after this many moves, and wait for a `step`. */
const MOST_MOVES_AT_ONCE = 10_000;
/** A bot that makes this many moves running, with no throw among them, is going round in circles. */
const LONGEST_STREAK = 1000;

function runTable(progress: Progress, options: TableOptions): Table {
  const { setup, state: first } = progress;
  const game = gameUnder(first.rules, options.game ?? first.rules);
  const seats = first.players.length;
  const given = Array.from(options.bots ?? [], (seating, seat) => checkSeating(seating, seat, seats));
  let seatings = first.players.map((_, seat) => given[seat] ?? null);
  const timeline = new Timeline(game, progress, options);
  const faults: BotFault[] = [];
  let streak = { seat: -1, moves: 0 };

  const isPerson = (seat: Seat) => seatings[seat] === null;
  const botToMove = () => waitingFor(timeline.state).find((seat) => !isPerson(seat)) ?? null;

  /** Each move has a generator of its own, so bots repeat themselves after an undo or a save, and never see the dice's. */
  function botChance(): Chance {
    const { seed } = timeline.state.secrets.generator;
    return new Chance(new Chance({ seed: ~seed, drawn: timeline.actions.length }).below(2 ** 32));
  }

  function moveBot(): boolean {
    const seat = botToMove();
    const bot = seat === null ? null : seatings[seat];
    if (seat === null || !bot) return false;
    const view = viewOf(timeline.state);
    streak = { seat, moves: streak.seat === seat ? streak.moves + 1 : 1 };
    const move =
      streak.moves > LONGEST_STREAK
        ? `The bot made ${LONGEST_STREAK} moves without getting on with the game.`
        : askBot(bot, game, view, seat, botChance());
    const attempt = (action: Action) => {
      if (timeline.play(action)) return false;
      if (action.type === "roll") streak.moves = 0;
      return true;
    };
    if (typeof move !== "string" && attempt(move)) return true;
    faults.push({ seat, message: typeof move === "string" ? move : `The bot's ${move.type} was refused.` });
    if (game.legalActions(view, seat).some(attempt)) return true;
    // The rules leave it no move at all, so asking again would be for ever.
    seatings = seatings.with(seat, null);
    return true;
  }

  function capture(change: TableSnapshot["change"], last?: TableSnapshot): TableSnapshot {
    if (options.pace !== "stepped") for (let moves = 0; moves < MOST_MOVES_AT_ONCE && moveBot();) moves++;
    const bots = seatings.map(occupantOf);
    return {
      revision: last ? last.revision + 1 : 0,
      change,
      view: viewOf(timeline.state),
      events: timeline.takeEvents(),
      faults: faults.splice(0),
      bots: last?.bots.every((name, seat) => name === bots[seat]) ? last.bots : bots,
      botToMove: botToMove(),
      canUndo: timeline.canRewind(isPerson),
    };
  }

  timeline.settle();
  const { getSnapshot, subscribe, set, finishTelling } = createStore(capture("start"));
  const publish = (change: TableSnapshot["change"]) => set(capture(change, getSnapshot()));

  return {
    game,
    getSnapshot,
    subscribe,
    act(action) {
      finishTelling();
      const refusal = timeline.play(action, isPlayerAction(action) ? action.player : undefined);
      if (refusal) return refusal;
      streak.moves = 0;
      publish("move");
      return undefined;
    },
    step() {
      finishTelling();
      if (!moveBot()) return false;
      publish("move");
      return true;
    },
    handOver(seat, to) {
      finishTelling();
      seatings = seatings.with(seat, checkSeating(to, seat, seats));
      publish("handOver");
    },
    undo({ dice } = {}) {
      finishTelling();
      if (!timeline.rewind(isPerson)) return false;
      if (dice === "new") timeline.redeal();
      publish("undo");
      return true;
    },
    getState: () => timeline.state,
    getEvents: () => timeline.story(),
    getRecord: () => setup && { setup, actions: [...timeline.actions] },
    save() {
      const { state, actions, newDice } = timeline;
      return storeTable({ bots: getSnapshot().bots, newDice, state, setup, actions });
    },
  };
}
