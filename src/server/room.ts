import type { BotName } from "../bots/index.js";
import { isPluginError } from "../engine/plugins/guards.js";
import type { Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import { RoomError } from "../wire/errors.js";
import type { ServerMessage } from "../wire/protocol.js";
import { rulesToSend } from "../wire/rules.js";
import type { Newcomer } from "../wire/seats.js";
import { secureStart } from "../wire/secure-chance.js";
import { Attendance } from "./attendance.js";
import { Clock } from "./clock.js";
import type { Entry, Receipt, StoredRoom } from "./journal/entries.js";
import type { Journal } from "./journal/journal.js";
import { hashOf, newKey } from "./keys.js";
import { after, type Limits, overLimit } from "./limits.js";
import { Match, type News } from "./match.js";
import type { Settings } from "./messages.js";
import type { Peer } from "./peer.js";
import { type Member, Roster } from "./roster.js";

interface RoomContext {
  readonly game: MonopolyGame;
  readonly limits: Limits;
  readonly botDelay: number;
  readonly journal: Journal;
  /** The room is deserted, and can go. */
  readonly onIdle: () => void;
  /** A plug-in threw, and the game is as it was. */
  readonly onPluginError: (error: Error) => void;
  /** Something else threw, so what is in memory is no longer to be trusted. */
  readonly onFailure: (error: unknown) => void;
}

/**
 * One room. A change is made in memory at once and appended to the journal; every message waits behind the journal, so
 * nobody hears of a change that a crash could take back.
 */
export class Room {
  readonly code: string;
  readonly roster: Roster;
  readonly attendance: Attendance;
  readonly context: RoomContext;
  match: Match | undefined;
  readonly #settings: Settings;
  readonly #clock: Clock;
  #idle: NodeJS.Timeout | undefined;

  constructor(code: string, { settings, entries }: StoredRoom, context: RoomContext) {
    this.code = code;
    this.#settings = settings;
    this.context = context;
    this.roster = new Roster(settings.seats);
    this.attendance = new Attendance(this.roster, context.limits.hostAwayTime, () => this.#tellAttendance());
    this.#clock = new Clock(settings, context.botDelay, {
      botsTurn: () => this.#playOnTimer((match) => match.moveBot()),
      timeIsUp: () => this.#playOnTimer((match) => match.answerForTheSilent()),
    });
    this.#restore(entries);
    this.#review();
  }

  get isTooLong(): boolean {
    return (this.match?.length ?? 0) + this.roster.changes >= this.context.limits.actions;
  }

  join(peer: Peer, newcomer: Newcomer): void {
    if (this.isTooLong) throw overLimit("gameTooLong", this.context.limits.actions, "action");
    const key = newKey();
    this.#write({ type: "join", seat: this.roster.seatFor(newcomer), ...newcomer, keyHash: hashOf(key) });
    this.#admit(peer, this.roster.members.at(-1), key);
  }

  resume(peer: Peer, key: string): void {
    const member = this.roster.holderOf(hashOf(key));
    const seat = this.roster.seatOf(member);
    const older = this.attendance.peerOf(member);
    if (older) {
      this.attendance.peers.delete(older);
      this.context.journal.whenSafe(() => older.dismiss(new RoomError("replaced"), true));
    }
    if (seat !== null && this.roster.chairs[seat]?.bot) this.handOver(seat, null);
    this.#admit(peer, member);
  }

  watch(peer: Peer): void {
    const { spectators } = this.context.limits;
    if (this.attendance.spectators >= spectators) throw overLimit("roomFull", spectators, "spectator");
    this.#admit(peer, undefined);
  }

  depart(peer: Peer): void {
    if (!this.attendance.peers.delete(peer)) return;
    this.#review();
    this.#tellAttendance();
  }

  start(by: Receipt): void {
    const { game } = this.context;
    const { setup, actions } = secureStart(game, this.roster.players(), this.#settings.rules);
    const bots = this.roster.filled().map(({ bot }) => bot);
    const match = (this.match = new Match(game, { setup, actions }, bots, 0));
    this.#write({
      type: "start",
      by,
      setup: { ...setup, rules: undefined },
      actions: [...actions, ...match.takeActions()],
    });
    this.#tellAttendance();
    this.#tellNews(match.whole());
  }

  handOver(seat: Seat, bot: BotName | null, by?: Receipt): void {
    this.#write({ type: "handOver", by, seat, bot });
    this.match?.handOver(seat, bot);
    this.attendance.review();
    this.#tellAttendance();
    if (this.match) this.#tellNews(this.match.takeNews("handOver"));
  }

  /** Journals and tells whatever has been played since the last time. */
  commit(match: Match, by?: Receipt): void {
    this.#write({ type: "move", by, actions: match.takeActions() });
    this.#tellNews(match.takeNews("move"));
  }

  tell(peer: Peer, message: ServerMessage): void {
    this.context.journal.whenSafe(() => peer.send(message));
  }

  /** Stops every timer, and gives those who were connected. */
  shut(): Peer[] {
    const peers = [...this.attendance.peers.keys()];
    this.attendance.peers.clear();
    this.#review();
    clearTimeout(this.#idle);
    return peers;
  }

  #restore(entries: readonly Entry[]): void {
    for (const entry of entries) this.roster.apply(entry);
    const start = entries.find((entry) => entry.type === "start");
    if (!start) return;
    const changes = entries.slice(entries.indexOf(start));
    const actions = changes.flatMap((entry) => ("actions" in entry ? entry.actions : []));
    const bots = this.roster.chairs.map(({ bot }) => bot);
    this.match = new Match(
      this.context.game,
      { setup: { ...start.setup, rules: this.#settings.rules }, actions },
      bots,
      changes.length - 1,
    );
  }

  #write(entry: Entry): void {
    this.roster.apply(entry);
    this.context.journal.append(entry);
  }

  #admit(peer: Peer, member: Member | undefined, key?: string): void {
    this.attendance.peers.set(peer, member);
    this.#review();
    const news = this.match?.whole();
    const countdown = this.#clock.countdown();
    const welcome = {
      type: "welcome",
      code: this.code,
      seat: this.roster.seatOf(member),
      key,
      lastId: member?.lastId ?? 0,
      rules: rulesToSend(this.#settings.rules),
      ...this.attendance.gathering(this.match?.view.players),
    } as const;
    this.context.journal.whenSafe(() =>
      peer.send({ ...welcome, game: news ? { ...news, countdown: countdown() } : null }),
    );
    this.#tellAttendance(peer);
  }

  /** A game stands still while nobody is connected. */
  #review(): void {
    const { match, context } = this;
    this.attendance.review();
    clearTimeout(this.#idle);
    this.#setClock([]);
    if (this.attendance.peers.size > 0) return;
    const { idleGameTime, idleLobbyTime } = context.limits;
    const idleTime = match && match.view.phase.type !== "over" ? idleGameTime : idleLobbyTime;
    this.#idle = after(idleTime, context.onIdle);
  }

  #setClock(events: News["events"]): void {
    if (this.match && this.attendance.peers.size > 0 && !this.isTooLong) this.#clock.follow(this.match, events);
    else this.#clock.stop();
  }

  #playOnTimer(play: (match: Match) => void): void {
    if (!this.match) return;
    const { length } = this.match;
    try {
      play(this.match);
      this.commit(this.match);
    } catch (error) {
      if (!isPluginError(error)) return this.context.onFailure(error);
      // Some of the silent may have passed already. Trying again at once would only throw again.
      if (this.match.length > length) this.commit(this.match);
      this.#clock.stop();
      this.context.onPluginError(error);
    }
  }

  #tellNews(news: News): void {
    this.#setClock(news.events);
    const countdown = this.#clock.countdown();
    const peers = [...this.attendance.peers.keys()];
    this.context.journal.whenSafe(() => {
      const text = JSON.stringify({ ...news, countdown: countdown() });
      for (const peer of peers) peer.send(text);
    });
  }

  #tellAttendance(except?: Peer): void {
    const gathering = this.attendance.gathering(this.match?.view.players);
    for (const [peer, member] of this.attendance.peers) {
      if (peer !== except) this.tell(peer, { type: "attendance", seat: this.roster.seatOf(member), ...gathering });
    }
  }
}
