import type { Duplex, Readable, Writable } from "node:stream";
import { attempt } from "../../../kit/attempt.js";
import { isRecord } from "../../../kit/json.js";
import { FacadeStopped } from "../../errors.js";
import { onLines } from "./lines.js";
import { DRAIN_MS, start } from "./process.js";
import type { FacadeRequest, Program } from "./program.js";

export type Reply = Record<string, unknown>;

interface Pending {
  readonly resolve: (reply: Reply) => void;
  readonly reject: (error: Error) => void;
  readonly timer: NodeJS.Timeout;
}

/** How long a facade may take to end by itself once its input is closed. */
const FAREWELL_MS = 2000;
/** How long a host gets to say where the facade is, once its time is up. */
const GRACE_MS = 1000;
const BRACES_TRIED = 20;
const REPLY_KEYS = ["result", "error", "commands", "fatal", "unknown"];
const REPLY_FORM = 'A reply is one line of JSON, flushed, with the request\'s "id" and a "result" or an "error"';

/** A request that the facade merely prints is no reply. An id alone is one, since many JSON writers leave out nulls. */
function parseReply(text: string): Reply | undefined {
  const reply = attempt(() => JSON.parse(text) as unknown);
  return isRecord(reply) && (Object.keys(reply).length === 1 || REPLY_KEYS.some((key) => key in reply))
    ? reply
    : undefined;
}

/** One process of a facade, and the JSON lines exchanged with it. */
export class Connection {
  /** Why it takes no more requests. */
  stopReason: string | undefined;
  /** Whether a request has failed for that reason. Until one has, a restart would hide the crash. */
  told = false;
  private readonly requests: Writable;
  private readonly kill: () => void;
  private readonly onPrint: (line: string) => void;
  private readonly grace: number;
  private readonly pending = new Map<unknown, Pending>();
  /** Makes ids that nothing a facade prints can match by accident. */
  private readonly token = `${Math.random().toString(36).slice(2, 10)}-`;
  private sent = 0;
  /** A program that speaks the protocol wrongly seems to hang. */
  private readonly advice: string;
  private readonly closed: Promise<void>;

  constructor(program: Program, request: FacadeRequest, onPrint: (line: string) => void) {
    const { launch, env, hasOwnChannel, isHosted } = program;
    this.advice = "command" in launch ? `. ${REPLY_FORM}` : ". It may be in an endless loop";
    this.grace = isHosted ? GRACE_MS : 0;
    const { child, kill } = start(
      launch,
      { ...request, env },
      hasOwnChannel ? ["ignore", "pipe", "pipe", "overlapped"] : "pipe",
    );
    const [input, output, errors, channel] = child.stdio as unknown as [Writable, Readable, Readable, Duplex];
    const [requests, replies, prints] = hasOwnChannel
      ? [channel, channel, [output, errors]]
      : [input, output, [errors]];
    this.requests = requests;
    this.kill = kill;
    let printed = 0;
    this.onPrint = (line) => {
      const { mostOutput = Infinity } = request;
      if ((printed += line.length + 1) <= mostOutput) onPrint(line);
      else this.stop(`The facade printed more than ${mostOutput.toLocaleString("en-US")} characters`);
    };
    onLines(replies, (line) => this.receive(line));
    for (const stream of prints) onLines(stream, this.onPrint);
    // A broken pipe means that the process has ended, which its exit tells better.
    for (const stream of [requests, replies, ...prints]) stream.on("error", () => undefined);
    this.closed = new Promise((done) => {
      const finish = (reason: string) => {
        this.stop(reason);
        for (const stream of child.stdio) stream?.destroy();
        done();
      };
      child.on("error", (error) => finish(`The facade could not be started: ${error.message}`));
      child.on("exit", (code, signal) => {
        kill();
        const reason = signal ? `The facade was ended by ${signal}` : `The facade exited with code ${code ?? 0}`;
        const timer = setTimeout(finish, DRAIN_MS, reason);
        child.on("close", () => {
          clearTimeout(timer);
          finish(reason);
        });
      });
    });
  }

  /** Sends a request and awaits its reply. Rejects with `FacadeStopped` if none comes. */
  request(message: object, seconds: number): Promise<Reply> {
    if (this.stopReason !== undefined) {
      const reason = this.told ? "Not run: the facade has stopped" : this.stopReason;
      this.told = true;
      return Promise.reject(new FacadeStopped(reason));
    }
    const id = `${this.token}${this.sent++}`;
    return new Promise((resolve, reject) => {
      const giveUp = () => this.stop(`The facade did not answer within ${seconds} s (see --timeout)${this.advice}`);
      this.pending.set(id, { resolve, reject, timer: setTimeout(giveUp, seconds * 1000 + this.grace) });
      this.requests.write(`${JSON.stringify({ id, ...message })}\n`);
    });
  }

  async close(): Promise<void> {
    this.requests.end();
    const timer = setTimeout(this.kill, FAREWELL_MS);
    await this.closed;
    clearTimeout(timer);
  }

  private receive(line: string): void {
    // A print without a line break of its own runs into the reply, so any brace before the id may be its start.
    let brace = line.lastIndexOf(this.token);
    for (let tries = 0; brace > 0 && tries < BRACES_TRIED; tries++) {
      const start = tries === 0 ? 0 : (brace = line.lastIndexOf("{", brace - 1));
      const reply = start < 0 ? undefined : parseReply(line.slice(start));
      if (typeof reply?.id !== "string" || !reply.id.startsWith(this.token)) continue;
      if (start > 0) this.onPrint(line.slice(0, start));
      this.settle(reply);
      return;
    }
    this.onPrint(line);
  }

  private settle(reply: Reply): void {
    if (typeof reply.fatal === "string") this.stop(reply.fatal);
    const pending = this.pending.get(reply.id);
    this.pending.delete(reply.id);
    clearTimeout(pending?.timer);
    pending?.resolve(reply);
  }

  private stop(reason: string): void {
    this.stopReason ??= reason;
    this.kill();
    for (const { reject, timer } of this.pending.values()) {
      clearTimeout(timer);
      reject(new FacadeStopped(this.stopReason));
      this.told = true;
    }
    this.pending.clear();
  }
}
