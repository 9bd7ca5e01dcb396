import { IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";

/**
 * A request that upgrades only to WebSocket, so that any other offer, such as HTTP/2, gets the ordinary answer. Node
 * chooses between its `upgrade` and `request` events by this field; Node 20 has no `shouldUpgradeCallback`.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  /** Only declared, because the base class sets it before any field of this one exists. */
  declare private asksToUpgrade: boolean | null;

  get upgrade(): boolean {
    const isTaken = () => this.method === "CONNECT" || this.headers.upgrade?.toLowerCase() === "websocket";
    return this.asksToUpgrade === true && isTaken();
  }

  set upgrade(asks: boolean | null) {
    this.asksToUpgrade = asks;
  }
}

/** Refuses a WebSocket. */
export function turnAway(stream: Duplex, status: number, reason: string): void {
  stream.on("error", () => undefined);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ""}\r\nConnection: close\r\nContent-Length: ${reason.length}`;
  stream.end(`${head}\r\nContent-Type: text/plain\r\n\r\n${reason}`, () => stream.destroy());
}
