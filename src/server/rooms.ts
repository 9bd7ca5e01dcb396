import type { MonopolyGame } from "../engine/variant.js";
import { NewerFormat } from "../save/formats.js";
import { reasonOf } from "../script/node/files.js";
import { gameAndRules } from "../variants/offer.js";
import { roomCodeIn } from "../wire/address.js";
import { RoomError } from "../wire/errors.js";
import { headingOf, type StoredRoom } from "./journal/entries.js";
import type { DataFolder } from "./journal/folder.js";
import { NO_JOURNAL } from "./journal/journal.js";
import { newCode } from "./keys.js";
import { after, type Limits, overLimit } from "./limits.js";
import type { Settings } from "./messages.js";
import { Room } from "./room.js";

export interface ServerContext {
  readonly folder: DataFolder | undefined;
  readonly offered: MonopolyGame | undefined;
  readonly limits: Limits;
  readonly botDelay: number;
  readonly warn: (message: string) => void;
}

/** How long a room that failed is out of service before it is read from its journal again. */
const PAUSE_AFTER_FAILURE = 2000;

/** Every room of a server, from its making or its journal until it goes. */
export class Rooms {
  readonly #context: ServerContext;
  readonly #open = new Map<string, Room>();
  readonly #paused = new Map<string, NodeJS.Timeout>();
  readonly #closings = new Set<Promise<void>>();

  constructor(context: ServerContext) {
    this.#context = context;
    for (const code of context.folder?.codes() ?? []) this.#load(code);
  }

  get size(): number {
    return this.#open.size;
  }

  create(settings: Settings): Room {
    const { rooms } = this.#context.limits;
    if (this.#open.size + this.#paused.size >= rooms) throw overLimit("serverFull", rooms, "room");
    let code = newCode();
    while (this.#open.has(code) || this.#paused.has(code)) code = newCode();
    const room = this.#addRoom(code, { settings, entries: [] }, 0);
    room.context.journal.append(headingOf(settings));
    return room;
  }

  find(typed: string): Room {
    const code = roomCodeIn(typed.slice(0, 100)) ?? "";
    const room = this.#open.get(code);
    if (!room) throw new RoomError(this.#paused.has(code) ? "unavailable" : "noSuchRoom");
    return room;
  }

  /** Ends a room for good. */
  remove(room: Room): void {
    const { code } = room;
    if (this.#open.get(code) !== room) return;
    this.#open.delete(code);
    const peers = room.shut();
    room.context.journal.whenSafe(() => {
      for (const peer of peers) peer.dismiss(new RoomError("roomClosed"), true);
    });
    void this.#trackClosing(code, room.context.journal.remove());
  }

  async close(): Promise<void> {
    for (const timer of this.#paused.values()) clearTimeout(timer);
    for (const [code, room] of this.#open) {
      room.shut();
      void this.#trackClosing(code, room.context.journal.close());
    }
    this.#open.clear();
    await Promise.all(this.#closings);
  }

  #addRoom(code: string, { settings, entries }: StoredRoom, lines: number): Room {
    const { folder, offered, limits, botDelay, warn } = this.#context;
    const { game, rules } = gameAndRules(settings.rules, offered);
    let lastFault = "";
    const onPluginError = ({ message }: Error) => {
      if (message !== lastFault) warn(`Room ${code}: ${(lastFault = message)}`);
    };
    const onFailure = (error: unknown) => this.#pause(code, room, error);
    const journal = folder?.journalOf(code, lines, onFailure) ?? NO_JOURNAL;
    const room: Room = new Room(
      code,
      { settings: { ...settings, rules }, entries },
      {
        game,
        limits,
        botDelay,
        journal,
        onPluginError,
        onFailure,
        onIdle: () => this.remove(room),
      },
    );
    this.#open.set(code, room);
    return room;
  }

  #load(code: string): void {
    const { folder, warn } = this.#context;
    if (!folder) return;
    let stored: StoredRoom | undefined;
    try {
      stored = folder.read(code);
      if (stored) this.#addRoom(code, stored, stored.entries.length + 1);
    } catch (error) {
      // A file is not damaged because the system will not open it, or its plug-ins are missing or have changed.
      const isSound =
        Boolean(stored?.settings.rules.plugins) ||
        error instanceof NewerFormat ||
        (error instanceof Error && "syscall" in error);
      const aside = isSound ? undefined : folder.setAside(code);
      const fate = aside ? `set aside as ${aside}` : `left as it is in ${folder.pathOf(code)}`;
      warn(`Room ${code} cannot be opened, and is ${fate}: ${reasonOf(error)}`);
    }
  }

  /** Memory may be ahead of the disk, so it is dropped. The clients call again, and send what was not acknowledged. */
  #pause(code: string, room: Room, error: unknown): void {
    if (this.#open.get(code) !== room) return;
    this.#context.warn(`Room ${code} is out of service: ${reasonOf(error)}`);
    this.#open.delete(code);
    for (const peer of room.shut()) peer.dismiss(new RoomError("unavailable"), false);
    const closing = this.#trackClosing(code, room.context.journal.close());
    const timer = after(PAUSE_AFTER_FAILURE, () => {
      if (this.#closings.has(closing)) timer.refresh();
      else if (this.#paused.delete(code)) this.#load(code);
    });
    this.#paused.set(code, timer);
  }

  #trackClosing(code: string, work: Promise<void>): Promise<void> {
    const closing: Promise<void> = work
      .catch((error: unknown) => this.#context.warn(`The journal of room ${code} was not closed: ${reasonOf(error)}`))
      .finally(() => this.#closings.delete(closing));
    this.#closings.add(closing);
    return closing;
  }
}
