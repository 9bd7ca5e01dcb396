import type { GameSource } from "../../engine/variant.js";
import { attempt } from "../../kit/attempt.js";
import { DEEPEST_JSON, nestsDeeperThan } from "../../kit/json.js";
import { RoomError } from "../../wire/errors.js";
import {
  type ClientMessage,
  type Greeting,
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  type ServerMessage,
  TOO_DEEP,
  type Welcome,
} from "../../wire/protocol.js";

/** How a client connects. */
export interface ConnectOptions {
  /** The global one if left out. Node 20 has none: pass that of `ws`. */
  readonly WebSocket?: new (url: string) => {
    addEventListener(type: "open" | "close" | "error", listener: () => void): void;
    addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
    send(text: string): void;
    close(): void;
  };
  /** The variant that the server offers, if the room may play it. The plug-ins that ship need none. */
  readonly game?: GameSource;
}

type SocketLike = InstanceType<NonNullable<ConnectOptions["WebSocket"]>>;

export interface LineListener {
  message(message: ServerMessage): void;
  /** The line is down and is being dialled again, or it has left a request unanswered and may be down. */
  lost(): void;
  /** It was only slow. A line that was down comes back with a welcome instead. */
  regained(): void;
  closed(cause: RoomError): void;
}

const FIRST_RETRY = 100;
const LONGEST_RETRY = 5000;
const LONGEST_GREETING = 10_000;
/** A 1.0.0 server's, which does not say. */
const SLOWEST_HEARTBEAT = 15_000;
const BEATS_OF_SILENCE = 2.5;
const LONGEST_WAIT_FOR_A_REPLY = 1500;
const WAIT_WHEN_TOO_FAST = 250;
/** What a browser tells its window when a phone wakes, or finds a network. */
const WAKINGS = ["visibilitychange", "pageshow", "online"];

const browserWindow = globalThis as Partial<Pick<EventTarget, "addEventListener" | "removeEventListener">>;

/**
 * A connection that mends itself once it has been welcomed. Requests go one at a time, each until it is answered, so
 * the server need remember only one id a seat to apply each of them once.
 */
export class Line {
  readonly #url: string;
  readonly #dial: () => SocketLike;
  readonly #listener: LineListener;
  readonly #queue: { request: Request; id?: number; readonly answer: (reply: Reply) => void }[] = [];
  #greeting: Greeting;
  #socket: SocketLike | undefined;
  #state: "new" | "up" | "down" | RoomError = "new";
  #lastId = 0;
  #retry = FIRST_RETRY;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #heartbeat = SLOWEST_HEARTBEAT;
  /** By `Date.now()`, which goes on while a phone sleeps, as timers do not. */
  #lastHeard = 0;
  #replyTimer: ReturnType<typeof setTimeout> | undefined;
  #isToldLost = false;

  constructor(url: string, greeting: Greeting, options: ConnectOptions, listener: LineListener) {
    const Socket = options.WebSocket ?? (globalThis as ConnectOptions).WebSocket;
    if (!Socket) throw new TypeError('There is no global WebSocket here: pass { WebSocket } from the "ws" package');
    const fault = faultInSending(greeting);
    if (fault) throw fault;
    this.#url = url;
    this.#dial = () => new Socket(url);
    this.#greeting = greeting;
    this.#listener = listener;
    this.#connect();
    for (const type of WAKINGS) browserWindow.addEventListener?.(type, this.#wake);
  }

  ask(request: Request): Promise<Reply> {
    return new Promise((answer) => {
      const error = this.#state instanceof RoomError ? this.#state : faultInSending(request);
      if (error) return answer({ type: "reply", id: 0, error });
      if (this.#queue.push({ request, answer }) === 1) this.#sendFirst();
    });
  }

  close(cause: RoomError): void {
    if (this.#state instanceof RoomError) return;
    this.#state = cause;
    for (const type of WAKINGS) browserWindow.removeEventListener?.(type, this.#wake);
    this.#hangUp();
    this.#listener.closed(cause);
    for (const { id = 0, answer } of this.#queue.splice(0)) answer({ type: "reply", id, error: cause });
  }

  #connect(): void {
    const socket = (this.#socket = this.#dial());
    const lose = () => {
      if (socket === this.#socket) this.#lose();
    };
    socket.addEventListener("open", () => {
      if (socket === this.#socket) this.#send(this.#greeting);
    });
    socket.addEventListener("message", ({ data }) => {
      if (socket === this.#socket) this.#hear(String(data));
    });
    socket.addEventListener("close", lose);
    socket.addEventListener("error", lose);
    this.#after(LONGEST_GREETING, lose);
  }

  #hear(text: string): void {
    const message = readMessage(text);
    if (!message) return this.close(new RoomError("malformedMessage", "This is not a monopoly-accept server."));
    if (message.type === "welcome") this.#welcome(message);
    this.#noteLife(message);
    if (message.type === "reply") this.#reply(message);
    else if (message.type !== "error") this.#listener.message(message);
    else if (message.final || this.#state === "new") this.close(new RoomError(message.code, message.message));
    // Sending it again would only lose the line again.
    else if (message.code === "messageTooLarge") this.#queue.shift()?.answer({ type: "reply", id: 0, error: message });
  }

  #noteLife({ type }: ServerMessage): void {
    this.#lastHeard = Date.now();
    this.#after(BEATS_OF_SILENCE * this.#heartbeat, () => {
      if (this.#queue[0]?.request.type !== "record") return this.#lose();
      // A record is long, and beats wait behind it. Calling again would only start it over.
      this.#after(2 * SLOWEST_HEARTBEAT, () => this.#lose());
      this.#tellLost();
    });
    if (type === "reply") clearTimeout(this.#replyTimer);
    if (!this.#isToldLost || this.#state !== "up" || type === "error") return;
    this.#isToldLost = false;
    this.#listener.regained();
  }

  #tellLost(): void {
    if (this.#isToldLost) return;
    this.#isToldLost = true;
    this.#listener.lost();
  }

  /** Dials at once, unless the server has been heard lately. */
  readonly #wake = (): void => {
    if (this.#state === "up" && Date.now() - this.#lastHeard > 1.5 * this.#heartbeat) this.#lose();
    if (this.#state !== "down") return;
    this.#hangUp();
    this.#retry = FIRST_RETRY;
    this.#connect();
  };

  #welcome({ code, key, lastId, heartbeat = SLOWEST_HEARTBEAT }: Welcome): void {
    this.#heartbeat = heartbeat;
    this.#isToldLost = false;
    if (key) this.#greeting = { type: "resume", version: PROTOCOL_VERSION, code, key };
    this.#state = "up";
    this.#retry = FIRST_RETRY;
    this.#lastId = Math.max(this.#lastId, lastId);
    this.#sendFirst();
  }

  #reply(reply: Reply): void {
    const [first] = this.#queue;
    if (first?.id !== reply.id) return;
    if (reply.error?.code === "tooManyMessages") {
      setTimeout(() => {
        if (this.#queue[0] === first) this.#sendFirst();
      }, WAIT_WHEN_TOO_FAST);
      return;
    }
    this.#queue.shift();
    this.#sendFirst();
    first.answer(reply);
  }

  #sendFirst(): void {
    const [first] = this.#queue;
    if (!first || this.#state !== "up") return;
    this.#send({ ...first.request, id: (first.id ??= ++this.#lastId) });
    if (first.request.type !== "record")
      this.#replyTimer = setTimeout(() => this.#tellLost(), LONGEST_WAIT_FOR_A_REPLY);
  }

  #send(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #lose(): void {
    if (this.#state === "new") {
      // A browser does not tell a page that the server turned it away.
      const hint = "Either it is not running, or it does not list this address or this page's among its origins.";
      return this.close(new RoomError("unreachable", `The server at ${this.#url} cannot be reached. ${hint}`));
    }
    this.#state = "down";
    this.#hangUp();
    // Spread out, so that a restarted server is not called by everybody at once.
    this.#after(this.#retry * (0.5 + Math.random() / 2), () => this.#connect());
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
    this.#tellLost();
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    clearTimeout(this.#timer);
    clearTimeout(this.#replyTimer);
    socket?.close();
  }

  #after(milliseconds: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }
}

/** Found before a message is queued, where it would hold up all that follow. */
function faultInSending(message: Greeting | Request): RoomError | undefined {
  try {
    if (nestsDeeperThan(message, DEEPEST_JSON)) return new RoomError("malformedMessage", TOO_DEEP);
    JSON.stringify(message);
    return undefined;
  } catch (error) {
    return new RoomError("malformedMessage", `The message cannot be written as JSON. ${String(error)}`);
  }
}

function readMessage(text: string): ServerMessage | undefined {
  const message = attempt(() => JSON.parse(text) as { readonly type?: unknown } | null);
  const isMessage = typeof message?.type === "string" && !nestsDeeperThan(message, DEEPEST_JSON);
  return isMessage ? (message as ServerMessage) : undefined;
}
