import type { BotName } from "../bots/index.js";
import type { Action, PlayerAction } from "../engine/actions.js";
import { traitsOf } from "../engine/core/rulebook.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import { waitingFor } from "../engine/seats.js";
import type { GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import type { GameRecord } from "../save/record.js";
import { createTable, type Table } from "../table/table.js";
import { RoomError } from "../wire/errors.js";
import type { GameMessage } from "../wire/protocol.js";
import { SECURE_CHANCE } from "../wire/secure-chance.js";
import { drawsIn, isDraw, publicRecord } from "./public-record.js";

/** A game as clients are told it, but for the countdown, which is read as the message leaves. */
export type News = Omit<GameMessage, "countdown">;

/** A room's running game. It gathers what is played until the room takes it, as one change, for the journal. */
export class Match {
  readonly #table: Table;
  readonly #start: GameRecord["setup"];
  readonly #actions: Action[];
  #taken: number;
  #events: GameEvent[] = [];
  /** Kept from the first time that the record is asked for, so that asking again replays nothing. */
  #draws: GameEvent[] | undefined;
  #told: GameView;
  #revision: number;
  /** The revision at which the last offer or auction opened. After a restart, it may have been the very last. */
  #dealOpened: number;

  constructor(game: MonopolyGame, record: GameRecord, bots: readonly (BotName | null)[], revision: number) {
    this.#start = record.setup;
    this.#actions = [...record.actions];
    this.#taken = record.actions.length;
    this.#revision = this.#dealOpened = revision;
    const onAction = (action: Action) => void this.#actions.push(action);
    this.#table = createTable(record, { game, bots, pace: "stepped", undoLimit: 0, ...SECURE_CHANCE, onAction });
    this.#table.subscribe(() => {
      const { events } = this.#table.getSnapshot();
      this.#events.push(...events);
      this.#draws?.push(...events.filter(isDraw));
    });
    this.#told = this.view;
  }

  get view(): GameView {
    return this.#table.getSnapshot().view;
  }

  get awaitsBot(): boolean {
    return this.#table.getSnapshot().botToMove !== null;
  }

  get length(): number {
    return this.#actions.length;
  }

  /** @param seen The revision that the player was looking at. A late answer would go to whichever deal is open by then. */
  act(action: PlayerAction, seen = Infinity): Refusal | undefined {
    if (seen < this.#dealOpened && traitsOf(action.type).answersDeal) throw new RoomError("overtaken");
    return this.#wholly(() => this.#table.act(action));
  }

  moveBot(): void {
    this.#wholly(this.#table.step);
  }

  /** Passes, or refuses, for the people who have let the countdown run out. */
  answerForTheSilent(): void {
    const { view, bots } = this.#table.getSnapshot();
    const type = view.phase.type === "auction" ? "pass" : "refuseTrade";
    for (const player of waitingFor(view)) {
      if (this.#events.some((event) => event.type === "auctionEnded")) return;
      if (bots[player] === null) this.act({ type, player });
    }
  }

  handOver(seat: Seat, bot: BotName | null): void {
    this.#table.handOver(seat, bot);
  }

  takeActions(): Action[] {
    const actions = this.#actions.slice(this.#taken);
    this.#taken = this.#actions.length;
    return actions;
  }

  /** What has changed since the last call, as the next revision. */
  takeNews(change: News["change"]): News {
    const events = this.#events.splice(0);
    const before = this.#told;
    this.#told = this.view;
    this.#revision++;
    if (events.some(({ type }) => type === "tradeProposed" || type === "auctionStarted")) {
      this.#dealOpened = this.#revision;
    }
    return this.#news(change, events, (field) => before[field] !== this.#told[field]);
  }

  whole(): News {
    return this.#news("start", [], (field) => field !== "rules");
  }

  publicRecord(): GameRecord {
    const record = { setup: this.#start, actions: this.#actions };
    return publicRecord(record, (this.#draws ??= drawsIn(record, this.#table.game)), this.#table.getState().turn.start);
  }

  /** When a plug-in throws, the table takes the whole move back, though it has told of the first actions. */
  #wholly<Result>(play: () => Result): Result {
    const { length } = this.#actions;
    try {
      return play();
    } catch (error) {
      this.#actions.length = length;
      throw error;
    }
  }

  #news(change: News["change"], events: readonly GameEvent[], isWanted: (field: keyof GameView) => boolean): News {
    const { view, bots, botToMove } = this.#table.getSnapshot();
    const parts = Object.fromEntries(Object.entries(view).filter(([field]) => isWanted(field as keyof GameView)));
    return { type: "game", revision: this.#revision, change, view: parts, events, bots, botToMove };
  }
}
