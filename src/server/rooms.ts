import { reasonOf } from "../script/node/files.js";
import { roomCodeIn } from "../wire/address.js";
import { RoomError } from "../wire/errors.js";
import { newCode } from "./keys.js";
import { type GreetingMessage, readNewcomer, readSettings } from "./messages.js";
import type { ServerContext } from "./room/context.js";
import type { Peer } from "./room/peer.js";
import { Room } from "./room/room.js";
import { StoreAway } from "./store/store.js";

/** The rooms that this server holds in memory: those that somebody here is in. The rest lie in the store. */
export class Rooms {
  /** As of the last check-in. */
  connectionsElsewhere = 0;
  readonly #context: ServerContext;
  readonly #held = new Map<string, Room>();

  constructor(context: ServerContext) {
    this.#context = context;
    context.store.onChange((code) => this.#held.get(code)?.refresh());
  }

  /**
   * Welcomes a client to the room that its greeting makes or names.
   *
   * @throws {@link RoomError}
   */
  async enter(peer: Peer, greeting: GreetingMessage, address: string): Promise<Room> {
    if (greeting.type === "create") {
      const host = readNewcomer(greeting);
      const settings = readSettings(greeting, this.#context.limits, this.#context.offered);
      for (;;) {
        const room = this.#hold(newCode());
        if (await room.create(peer, settings, host, address)) return room;
      }
    }
    const code = roomCodeIn(greeting.code.slice(0, 100));
    if (!code) throw new RoomError("noSuchRoom");
    const room = this.#hold(code);
    await room.enter(
      peer,
      greeting.type === "join"
        ? { newcomer: readNewcomer(greeting) }
        : { key: "key" in greeting ? greeting.key : undefined },
    );
    return room;
  }

  /** Lets go of the rooms that were left, and has the others catch up with any change that they did not hear of. */
  async checkIn(connections: number): Promise<void> {
    const { store, limits, warn } = this.#context;
    for (const [code, room] of this.#held) if (room.isDeserted) this.#held.delete(code);
    const held = [...this.#held];
    try {
      const { versions, connectionsElsewhere } = await store.checkIn([...this.#held.keys()], connections, limits);
      this.connectionsElsewhere = connectionsElsewhere;
      for (const [code, room] of held) room.refresh(versions.get(code));
    } catch (error) {
      if (error instanceof StoreAway) for (const room of this.#held.values()) room.cutOff();
      else warn(`An idle room was not removed: ${reasonOf(error)}`);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#held.values()].map((room) => room.close()));
  }

  #hold(code: string): Room {
    const held = this.#held.get(code);
    const room = held?.exists ? held : new Room(code, this.#context);
    this.#held.set(code, room);
    return room;
  }
}
