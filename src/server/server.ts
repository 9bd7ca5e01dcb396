import { once } from "node:events";
import { createServer, type IncomingMessage, STATUS_CODES } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { printable } from "../kit/printable.js";
import { reasonOf } from "../script/node/files.js";
import { RoomError } from "../table/remote/errors.js";
import { HEARTBEAT } from "../table/remote/protocol.js";
import { Connection, ExplainingSocket } from "./connection.js";
import { Door } from "./door.js";
import { DataFolder } from "./journal/folder.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { pageServer, pathOf, sendText } from "./page.js";
import { type House, Rooms } from "./rooms.js";

/** How a server is run. */
export interface ServerOptions {
  /** Any free one if left out. */
  readonly port?: number;
  /** The address to listen on: `127.0.0.1`, which only this machine can reach, if left out. */
  readonly host?: string;
  /** The folder for the rooms' journals. Without one, rooms end with the server. */
  readonly data?: string;
  /** Where else than at the server itself its page may be, such as `https://games.example` behind a proxy. */
  readonly origins?: readonly string[];
  /** A folder of files to serve. Its `index.html` also answers each room's link. */
  readonly page?: string;
  /** Milliseconds before each move of a bot: 600 if left out. */
  readonly botDelay?: number;
  readonly limits?: Partial<Limits>;
  /** Told of a damaged journal or a failed write. It is `console.warn` if left out. */
  readonly warn?: (message: string) => void;
}

/** A server that is listening. */
export interface RoomServer {
  /** Its address, for `createRoom` or a browser. */
  readonly url: string;
  readonly port: number;
  /** How many rooms it has now. */
  readonly countRooms: () => number;
  /** Finishes its writes, hangs up and frees its folder. Clients keep calling, and a new server takes them back. */
  readonly close: () => Promise<void>;
}

const UNKNOWN_HOST = "This server does not go by that name. Start it with --origin to give it one.";

/**
 * Opens the rooms that the folder holds, and listens.
 *
 * @throws With the cause, if the folder cannot be used or has another server, or the address cannot be listened on.
 */
export async function startServer(options: ServerOptions = {}): Promise<RoomServer> {
  const { port = 0, host = "127.0.0.1", botDelay = 600 } = options;
  const door = new Door(host, options.origins ?? []);
  const servePage = pageServer(options.page);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const warn = options.warn ?? ((message) => console.warn(printable(message)));
  const house: House = { folder: openFolder(options.data), limits, botDelay, warn };
  const rooms = new Rooms(house);
  const connections = new Set<Connection>();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes, WebSocket: ExplainingSocket });

  const http = createServer((request, response) => {
    if (door.knowsHost(request)) servePage(request, response);
    else sendText(response, 403, UNKNOWN_HOST);
  });
  http.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (!door.knowsHost(request)) return turnAway(stream, 403, UNKNOWN_HOST);
    if (!door.knowsOrigin(request)) return turnAway(stream, 403, "Pages of other sites may not connect.");
    if (pathOf(request) !== "/ws") return turnAway(stream, 404, "The socket is at /ws.");
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(socket, rooms, house);
      if (connections.size >= limits.connections) return connection.dismiss(new RoomError("serverFull"), false);
      connections.add(connection);
      socket.on("close", () => connections.delete(connection));
    });
  });
  const heart = setInterval(() => connections.forEach((connection) => connection.beat()), HEARTBEAT);

  async function shut(): Promise<void> {
    clearInterval(heart);
    const stopped = new Promise((resolve) => http.close(resolve));
    sockets.close();
    http.closeAllConnections();
    for (const socket of sockets.clients) socket.terminate();
    await Promise.all([rooms.close(), stopped]);
    house.folder?.release();
  }

  try {
    await once(http.listen({ port, host, backlog: 4096 }), "listening");
  } catch (cause) {
    await shut();
    throw new Error(`Cannot listen on port ${port} of ${host}: ${whyNotListening(cause)}`, { cause });
  }
  http.on("error", (error) => warn(`A connection was not accepted: ${reasonOf(error)}`));
  const bound = (http.address() as AddressInfo).port;
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  let closing: Promise<void> | undefined;
  return {
    url: `http://${isIPv6(name) ? `[${name}]` : name}:${bound}/`,
    port: bound,
    countRooms: () => rooms.size,
    close: () => (closing ??= shut()),
  };
}

function openFolder(path: string | undefined): DataFolder | undefined {
  try {
    return path === undefined ? undefined : new DataFolder(path);
  } catch (cause) {
    const isFile = (cause as NodeJS.ErrnoException).code === "EEXIST";
    throw new Error(`Cannot keep rooms in ${path ?? ""}: ${isFile ? "it is a file" : reasonOf(cause)}`, { cause });
  }
}

function whyNotListening(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") return "the port is in use";
  return code === "EADDRNOTAVAIL" || code === "ENOTFOUND" ? "this machine has no such address" : reasonOf(error);
}

function turnAway(stream: Duplex, status: number, reason: string): void {
  stream.on("error", () => undefined);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ""}\r\nConnection: close\r\nContent-Length: ${reason.length}`;
  stream.end(`${head}\r\nContent-Type: text/plain\r\n\r\n${reason}`, () => stream.destroy());
}
