import { WebSocket } from "ws";
import { attempt } from "../kit/attempt.js";
import { RoomError } from "../wire/errors.js";
import type { ServerMessage } from "../wire/protocol.js";
import { after, type Limits, overLimit } from "./limits.js";
import { type GreetingMessage, idIn, readMessage, readNewcomer, readSettings } from "./messages.js";
import type { Peer } from "./peer.js";
import { answer } from "./requests.js";
import type { Room } from "./room.js";
import type { ServerContext, Rooms } from "./rooms.js";

/** The close codes of RFC 6455. */
const POLICY_VIOLATION = 1008;
const TOO_BIG = 1009;
const TRY_AGAIN_LATER = 1013;

/** A long message counts as one more for each so many bytes, and a request for the record, which is long, as 25. */
const BYTES_PER_MESSAGE = 4096;
const RECORD_COST = 25;
const SECONDS_SAVED_UP = 2;

const errorMessage = ({ code, message }: RoomError, final: boolean) =>
  ({ type: "error", code, message, final }) as const;

/** `ws` hangs up on an oversized message from its header alone, unread. This gives the reason first. */
export function socketWithSizeError({ messageBytes }: Limits): typeof WebSocket {
  return class extends WebSocket {
    override close(code?: number, reason?: string | Buffer): void {
      if (code !== TOO_BIG || this.readyState !== WebSocket.OPEN) return super.close(code, reason);
      this.send(JSON.stringify(errorMessage(overLimit("messageTooLarge", messageBytes, "byte"), false)));
      super.close(code, "messageTooLarge");
    }
  };
}

/** One client's socket, from its greeting until it closes. */
export class Connection implements Peer {
  readonly #socket: WebSocket;
  readonly #rooms: Rooms;
  readonly #limits: Limits;
  readonly #offered: ServerContext["offered"];
  readonly #greetingTimer: NodeJS.Timeout;
  #room: Room | undefined;
  #allowance: number;
  #lastHeard = performance.now();
  #answeredPing = true;

  constructor(socket: WebSocket, rooms: Rooms, { limits, offered, warn }: ServerContext) {
    this.#socket = socket;
    this.#rooms = rooms;
    this.#limits = limits;
    this.#offered = offered;
    this.#allowance = SECONDS_SAVED_UP * limits.messagesPerSecond;
    this.#greetingTimer = after(limits.greetingTime, () => this.dismiss(new RoomError("notInRoom"), false));
    socket.on("message", (data: Buffer, isBinary) => {
      try {
        if (socket.readyState === WebSocket.OPEN) this.#hear(data, isBinary);
      } catch (error) {
        warn(`A message could not be handled: ${String(error)}`);
        this.dismiss(new RoomError("unavailable"), false);
      }
    });
    socket.on("ping", () => this.#spend(1));
    socket.on("pong", () => (this.#answeredPing = true));
    // `ws` closes the socket after any error.
    socket.on("error", () => undefined);
    socket.on("close", () => {
      clearTimeout(this.#greetingTimer);
      this.#room?.depart(this);
    });
  }

  send(message: ServerMessage | string): void {
    const socket = this.#socket;
    if (socket.readyState !== WebSocket.OPEN) return;
    // A slow reader loses nothing by this: it is sent the whole game when it calls again.
    if (socket.bufferedAmount > this.#limits.backlogBytes) socket.terminate();
    else socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  dismiss(cause: RoomError, final: boolean): void {
    this.send(errorMessage(cause, final));
    this.#socket.close(final ? POLICY_VIOLATION : TRY_AGAIN_LATER, cause.code);
  }

  /** A browser answers pings without telling the page, which therefore gets a sign of life of its own. */
  beat(): void {
    if (!this.#answeredPing) return this.#socket.terminate();
    this.#answeredPing = false;
    this.#socket.ping();
    if (this.#room) this.send({ type: "beat" });
  }

  #hear(bytes: Buffer, isBinary: boolean): void {
    const data = isBinary ? undefined : attempt(() => JSON.parse(bytes.toString()) as unknown);
    try {
      if (!this.#spend(1 + Math.floor(bytes.length / BYTES_PER_MESSAGE))) throw new RoomError("tooManyMessages");
      const message = readMessage(data);
      if (!("id" in message)) return this.#greet(message);
      if (!this.#room) throw new RoomError("notInRoom");
      if (message.type === "record") this.#allowance -= RECORD_COST - 1;
      answer(this.#room, this, message);
      if (this.#room.roster.members.length === 0) this.#rooms.remove(this.#room);
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      if (error.code === "unsupportedVersion") return this.dismiss(error, true);
      const id = idIn(data);
      const { code, message } = error;
      this.send(id === undefined ? errorMessage(error, false) : { type: "reply", id, error: { code, message } });
    }
  }

  /** A refused greeting ends the connection, so each guess at a code or a key costs a new one. */
  #greet(greeting: GreetingMessage): void {
    if (this.#room) throw new RoomError("alreadyInRoom");
    try {
      this.#room = this.#enter(greeting);
      clearTimeout(this.#greetingTimer);
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.dismiss(error, error.code !== "unavailable");
    }
  }

  #enter(greeting: GreetingMessage): Room {
    if (greeting.type === "create") {
      const host = readNewcomer(greeting);
      const room = this.#rooms.create(readSettings(greeting, this.#limits, this.#offered));
      room.join(this, host);
      return room;
    }
    const room = this.#rooms.find(greeting.code);
    if (greeting.type === "join") room.join(this, readNewcomer(greeting));
    else if (greeting.type === "resume") room.resume(this, greeting.key);
    else room.watch(this);
    return room;
  }

  /** Whether the rate allows a message. Those that are refused count too, and whoever keeps on is cut off. */
  #spend(cost: number): boolean {
    const { messagesPerSecond } = this.#limits;
    const most = SECONDS_SAVED_UP * messagesPerSecond;
    const now = performance.now();
    const saved = Math.min(most, this.#allowance + ((now - this.#lastHeard) / 1000) * messagesPerSecond);
    this.#lastHeard = now;
    this.#allowance = saved - cost;
    if (saved < -most) this.dismiss(new RoomError("tooManyMessages"), false);
    return saved >= 1;
  }
}
