import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { reasonOf } from "../script/node/files.js";
import { HEARTBEAT } from "../wire/protocol.js";
import { Connection, socketWithSizeError } from "./connection.js";
import { DataFolder } from "./journal/folder.js";
import { overLimit } from "./limits.js";
import { readOptions, type ServerOptions } from "./options.js";
import { OriginGuard } from "./origin-guard.js";
import { type PageScripts, pageServer, pathOf, sendText } from "./page.js";
import { Rooms, type ServerContext } from "./rooms.js";
import { turnAway, WebSocketOnlyRequest } from "./upgrade.js";

/** A server that is listening. */
export interface RoomServer {
  /** Its address, for `createRoom` or a browser. */
  readonly url: string;
  /** The one that it was given, or found free. */
  readonly port: number;
  /** How many rooms it has now. */
  readonly countRooms: () => number;
  /** Finishes its writes, hangs up and frees its folder. Clients keep calling, and a new server takes them back. */
  readonly close: () => Promise<void>;
}

const UNKNOWN_HOST = "This server does not go by that name. Start it with --origin to give it one.";

/**
 * Opens the rooms that the folder holds, and listens. It first waits out the lock of a server that was killed.
 *
 * @throws {@link InputError} naming each bad option.
 * @throws With the cause, if a folder cannot be used or has another server, or the address cannot be listened on.
 */
export function startServer(options: ServerOptions = {}): Promise<RoomServer> {
  return serveWith(options, {});
}

/** As `startServer`, with scripts that stand in for the page's own at their paths. */
export async function serveWith(options: ServerOptions, scripts: PageScripts): Promise<RoomServer> {
  const { port, host, data, origins, page, offered, botDelay, limits, warn, onLockLost } = readOptions(options);
  const guard = new OriginGuard(host, origins);
  const servePage = pageServer(page, scripts);
  const context: ServerContext = { folder: await openFolder(data, warn), offered, limits, botDelay, warn };
  const rooms = new Rooms(context);
  const connections = new Set<Connection>();
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.messageBytes,
    WebSocket: socketWithSizeError(limits),
  });

  const http = createServer({ IncomingMessage: WebSocketOnlyRequest }, (request, response) => {
    if (guard.knowsHost(request)) servePage(request, response);
    else sendText(response, 403, UNKNOWN_HOST);
  });
  http.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (!guard.knowsHost(request)) return turnAway(stream, 403, UNKNOWN_HOST);
    if (!guard.knowsOrigin(request)) return turnAway(stream, 403, "Pages of other sites may not connect.");
    if (pathOf(request) !== "/ws") return turnAway(stream, 404, "The socket is at /ws.");
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(socket, rooms, context);
      if (connections.size >= limits.connections)
        return connection.dismiss(overLimit("serverFull", limits.connections, "connection"), false);
      connections.add(connection);
      socket.on("close", () => connections.delete(connection));
    });
  });
  const heartbeat = setInterval(() => connections.forEach((connection) => connection.beat()), HEARTBEAT);

  async function shut(): Promise<void> {
    clearInterval(heartbeat);
    const stopped = new Promise((resolve) => http.close(resolve));
    sockets.close();
    http.closeAllConnections();
    for (const socket of sockets.clients) socket.terminate();
    await Promise.all([rooms.close(), stopped]);
    await context.folder?.lock.release();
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
  const close = () => (closing ??= shut());
  void context.folder?.lock.lost.then(async () => {
    warn(`The server has lost its lock on ${data ?? ""}, and stops: the lock was removed, or another server took it.`);
    await close();
    onLockLost?.();
  });
  return {
    url: `http://${isIPv6(name) ? `[${name}]` : name}:${bound}/`,
    port: bound,
    countRooms: () => rooms.size,
    close,
  };
}

async function openFolder(path: string | undefined, warn: ServerContext["warn"]): Promise<DataFolder | undefined> {
  try {
    return path === undefined ? undefined : await DataFolder.open(path, warn);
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
