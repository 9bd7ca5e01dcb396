import { WebSocket } from "ws";
import { attempt } from "../kit/attempt.js";
import { Queue } from "../kit/queue.js";
import { RoomError } from "../wire/errors.js";
import type { ServerMessage } from "../wire/protocol.js";
import { after, type Limits, overLimit } from "./limits.js";
import { type GreetingMessage, idIn, readMessage, type RequestMessage } from "./messages.js";
import type { ServerContext } from "./room/context.js";
import type { Peer } from "./room/peer.js";
import type { Room } from "./room/room.js";
import type { Rooms } from "./rooms.js";

/** The close codes of RFC 6455. */
const POLICY_VIOLATION = 1008;
const TOO_BIG = 1009;
const RESTARTING = 1012;
const TRY_AGAIN_LATER = 1013;

/** A long message counts as one more for each so many bytes, and a request for the record, which is long, as 25. */
const BYTES_PER_MESSAGE = 4096;
const RECORD_COST = 25;
const SECONDS_SAVED_UP = 2;
const BEATS_TO_A_PING = 5;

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
  readonly #warn: ServerContext["warn"];
  readonly #address: string;
  readonly #greetingTimer: NodeJS.Timeout;
  /** A request that follows a greeting waits for it, and so does the closing. */
  readonly #queue = new Queue();
  #room: Room | undefined;
  #isListening = true;
  #allowance: number;
  #lastHeard = performance.now();
  #beats = 0;
  #answeredPing = true;

  constructor(socket: WebSocket, address: string, rooms: Rooms, { limits, warn }: ServerContext) {
    this.#socket = socket;
    this.#address = address;
    this.#rooms = rooms;
    this.#limits = limits;
    this.#warn = warn;
    this.#allowance = SECONDS_SAVED_UP * limits.messagesPerSecond;
    this.#greetingTimer = after(limits.greetingTime, () => this.dismiss(new RoomError("notInRoom"), false));
    socket.on("message", (data: Buffer, isBinary) => {
      if (this.#isListening && this.isOpen) this.#hear(data, isBinary);
    });
    socket.on("ping", () => this.#spend(1));
    socket.on("pong", () => (this.#answeredPing = true));
    // `ws` closes the socket after any error.
    socket.on("error", () => undefined);
    socket.on("close", () => {
      clearTimeout(this.#greetingTimer);
      void this.#queue.run(() => this.#room?.depart(this));
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  send(message: ServerMessage | string): void {
    const socket = this.#socket;
    if (!this.isOpen) return;
    // A slow reader loses nothing by this: it is sent the whole game when it calls again.
    if (socket.bufferedAmount > this.#limits.backlogBytes) socket.terminate();
    else socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  dismiss(cause: RoomError, final: boolean): void {
    this.#isListening = false;
    this.send(errorMessage(cause, final));
    this.#socket.close(final ? POLICY_VIOLATION : TRY_AGAIN_LATER, cause.code);
  }

  /** Answers what it has heard, and hangs up so that the client calls again. */
  async finish(): Promise<void> {
    this.#isListening = false;
    await this.#queue.finish();
    this.#socket.close(RESTARTING);
  }

  /** A browser answers pings without telling the page, which therefore gets a sign of life of its own. */
  beat(): void {
    if (this.#room) this.send({ type: "beat" });
    if (++this.#beats % BEATS_TO_A_PING > 0) return;
    if (!this.#answeredPing) return this.#socket.terminate();
    this.#answeredPing = false;
    this.#socket.ping();
  }

  #hear(bytes: Buffer, isBinary: boolean): void {
    const data = isBinary ? undefined : attempt(() => JSON.parse(bytes.toString()) as unknown);
    const id = idIn(data);
    try {
      if (!this.#spend(1 + Math.floor(bytes.length / BYTES_PER_MESSAGE))) throw new RoomError("tooManyMessages");
      const message = readMessage(data);
      if (message.type === "record") this.#allowance -= RECORD_COST - 1;
      this.#queue
        .run(() => ("id" in message ? this.#ask(message) : this.#greet(message)))
        .catch((error: unknown) => this.#refuse(id, error));
    } catch (error) {
      this.#refuse(id, error);
    }
  }

  #refuse(id: number | undefined, error: unknown): void {
    if (!(error instanceof RoomError)) {
      this.#warn(`A message could not be handled: ${String(error)}`);
      return this.dismiss(new RoomError("unavailable"), false);
    }
    const { code, message } = error;
    if (code === "unsupportedVersion") return this.dismiss(error, true);
    // The request may have been kept, so it gets no answer. The client calls again, and sends it again.
    if (code === "unavailable") return this.dismiss(error, false);
    this.send(id === undefined ? errorMessage(error, false) : { type: "reply", id, error: { code, message } });
  }

  #ask(request: RequestMessage): Promise<void> {
    if (!this.#room) throw new RoomError("notInRoom");
    return this.#room.ask(this, request);
  }

  /** A refused greeting ends the connection, so each guess at a code or a key costs a new one. */
  async #greet(greeting: GreetingMessage): Promise<void> {
    if (this.#room) throw new RoomError("alreadyInRoom");
    if (!this.#isListening) return;
    clearTimeout(this.#greetingTimer);
    try {
      this.#room = await this.#rooms.enter(this, greeting, this.#address);
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      this.dismiss(error, error.code !== "unavailable");
    }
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
