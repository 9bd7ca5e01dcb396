import type { Action } from "../../engine/actions.js";
import { isPlayerAction } from "../../engine/core/dispatch.js";
import type { GameEvent } from "../../engine/events.js";
import { waitingFor } from "../../engine/seats.js";
import type { GameView, Seat } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import { gameAndRules } from "../../variants/offer.js";
import type { GameMessage } from "../../wire/protocol.js";
import type { Settings } from "../messages.js";
import { Clock } from "./clock.js";
import type { Entry, StoredRoom } from "./entries.js";
import { Match } from "./match.js";
import { Roster } from "./roster.js";

/** A change to the game as clients are told it, but for the clocks, which are read as the message leaves. */
export type News = Omit<GameMessage, "countdown" | "turnClock">;

/** What a room's journal comes to. Only `apply` changes it, and only with entries that are safely stored. */
export class RoomState {
  readonly settings: Settings;
  readonly game: MonopolyGame;
  readonly roster: Roster;
  clock: Clock;
  match: Match | undefined;
  /** It counts the changes since the first game started, and goes on through a rematch. */
  revision = -1;
  /** The revision at which the last offer or auction opened. */
  dealOpened = 0;
  #actions = 0;

  /** @throws {@link InputError} if the rules name a plug-in that is neither offered nor ships. */
  constructor(settings: Settings, offered: MonopolyGame | undefined) {
    const { game, rules } = gameAndRules(settings.rules, offered);
    this.settings = { ...settings, rules };
    this.game = game;
    this.roster = new Roster(settings.seats);
    this.clock = new Clock(settings);
  }

  /** @throws Also if the game refuses one of the entries. */
  static of(
    { settings, entries }: StoredRoom,
    offered: MonopolyGame | undefined,
    timeOf: (index: number) => number = () => 0,
  ): RoomState {
    const state = new RoomState(settings, offered);
    for (const [index, entry] of entries.entries()) state.apply(entry, timeOf(index));
    return state;
  }

  /** What counts against the limit on actions. */
  get length(): number {
    return this.#actions + this.roster.changes;
  }

  get isUnderWay(): boolean {
    return this.match !== undefined && !this.match.isOver;
  }

  readonly isBot = (seat: Seat): boolean => Boolean(this.roster.chairs[seat]?.bot);

  get botToMove(): Seat | null {
    return (this.match && waitingFor(this.match.view).find(this.isBot)) ?? null;
  }

  /** Gives a way to tell of the change, if there is a game. It holds until the next. */
  apply(entry: Entry, at: number): (() => News) | undefined {
    this.roster.apply(entry);
    if (entry.type === "start") {
      this.match = new Match(this.game, { ...entry.setup, rules: this.settings.rules });
      this.clock = new Clock(this.settings);
    }
    const { match } = this;
    if (!match) return undefined;

    const before = match.view;
    const actions = "actions" in entry ? entry.actions : [];
    const mover = entry.type === "move" && isPlayerAction(actions[0]) ? actions[0].player : undefined;
    // A move that nobody asked for, in the name of a person, is the clock's.
    const isLate = entry.type === "move" && !entry.by && mover !== undefined && !this.isBot(mover);
    const silent = isLate && this.clock.deadline(0)?.kind === "turn" ? this.roster.chairs[mover]?.member : undefined;
    if (silent) silent.missed++;
    const events = match.apply(isLate ? actions.map(asTimedOut) : actions);
    this.#actions += actions.length;
    this.revision++;
    if (entry.type === "start" || events.some(opensDeal)) this.dealOpened = this.revision;
    this.clock.follow(match.view, events, mover, this.isBot, at);
    if (entry.type === "start") return () => this.whole(match);
    const change = entry.type === "move" ? "move" : "handOver";
    return () => this.#news(match, change, events, (field) => before[field] !== match.view[field]);
  }

  whole(match: Match): News {
    return this.#news(match, "start", [], (field) => field !== "rules");
  }

  #news(
    { view }: Match,
    change: News["change"],
    events: readonly GameEvent[],
    isWanted: (field: keyof GameView) => boolean,
  ): News {
    const parts = Object.fromEntries(Object.entries(view).filter(([field]) => isWanted(field as keyof GameView)));
    const bots = this.roster.chairs.map(({ bot }) => bot);
    return { type: "game", revision: this.revision, change, view: parts, events, bots, botToMove: this.botToMove };
  }
}

const opensDeal = ({ type }: GameEvent) => type === "tradeProposed" || type === "auctionStarted";

const asTimedOut = (action: Action): Action => (action.type === "refuseTrade" ? { ...action, timedOut: true } : action);
