import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { reasonOf } from "../script/node/files.js";
import { HEARTBEAT } from "../wire/protocol.js";
import { Connection, socketWithSizeError } from "./connection.js";
import { addressReader } from "./http/client-address.js";
import { OriginGuard } from "./http/origin-guard.js";
import { type PageScripts, pageServer, pathOf, sendText } from "./http/page.js";
import { turnAway, WebSocketOnlyRequest } from "./http/upgrade.js";
import { type Limits, overLimit } from "./limits.js";
import { openStore } from "./open-store.js";
import { readOptions, type ServerOptions } from "./options.js";
import type { ServerContext } from "./room/context.js";
import { Rooms } from "./rooms.js";

/** A server that is listening. */
export interface RoomServer {
  /** Its address, for `createRoom` or a browser. */
  readonly url: string;
  /** The one that it was given, or found free. */
  readonly port: number;
  /** How many rooms it has now. With a database, how many all its servers had a second ago. */
  readonly countRooms: () => number;
  /** Answers what it has heard, hangs up and frees its store. Clients keep calling, and another server takes them back. */
  readonly close: () => Promise<void>;
}

const UNKNOWN_HOST = "This server does not go by that name. Start it with --origin to give it one.";
/** How long a client has to answer the server's goodbye. */
const LONGEST_GOODBYE = 1000;

/**
 * Opens the folder or the database, and listens. It first waits out a folder's lock, if its server was killed.
 *
 * @throws {@link InputError} naming each bad option.
 * @throws With the cause, if the folder or the database cannot be used, or the address cannot be listened on.
 */
export function startServer(options: ServerOptions = {}): Promise<RoomServer> {
  return serveWith(options, {});
}

/** As `startServer`, with scripts that stand in for the page's own at their paths. */
export async function serveWith(options: ServerOptions, scripts: PageScripts): Promise<RoomServer> {
  const { port, host, data, database, origins, trustedProxies, page, offered, botDelay, limits, warn, onLockLost } =
    readOptions(options);
  const guard = new OriginGuard(host, origins);
  const servePage = pageServer(page, scripts);
  const addressOf = addressReader(trustedProxies);
  const { store, lockLost } = await openStore({ data, database, offered, warn });
  const context: ServerContext = { store, offered, limits, botDelay, warn };
  const rooms = new Rooms(context);
  const connections = new Set<Connection>();
  await rooms.checkIn(0);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.messageBytes,
    WebSocket: socketWithSizeError(limits),
  });

  const http = createServer({ IncomingMessage: WebSocketOnlyRequest }, (request, response) => {
    // A load balancer asks by whatever name it likes, and learns nothing that is private.
    if (pathOf(request) === "/healthz")
      sendText(response, store.isUp ? 200 : 503, store.isUp ? "ok" : "The database is away.");
    else if (guard.knowsHost(request)) servePage(request, response);
    else sendText(response, 403, UNKNOWN_HOST);
  });
  http.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (!guard.knowsHost(request)) return turnAway(stream, 403, UNKNOWN_HOST);
    if (!guard.knowsOrigin(request)) return turnAway(stream, 403, "Pages of other sites may not connect.");
    if (pathOf(request) !== "/ws") return turnAway(stream, 404, "The socket is at /ws.");
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(socket, addressOf(request), rooms, context);
      if (connections.size + rooms.connectionsElsewhere >= limits.connections)
        return connection.dismiss(overLimit("serverFull", limits.connections, "connection"), false);
      connections.add(connection);
      socket.on("close", () => connections.delete(connection));
    });
  });
  const heartbeat = setInterval(() => connections.forEach((connection) => connection.beat()), HEARTBEAT);
  let checking: Promise<void> | undefined;
  const checkIns = setInterval(() => {
    checking ??= rooms.checkIn(connections.size).finally(() => (checking = undefined));
  }, timeBetweenCheckIns(limits));

  async function shut(): Promise<void> {
    clearInterval(heartbeat);
    clearInterval(checkIns);
    const stopped = new Promise((resolve) => http.close(resolve));
    sockets.close();
    http.closeAllConnections();
    await Promise.all([...connections].map((connection) => connection.finish()));
    const impatience = setTimeout(() => sockets.clients.forEach((socket) => socket.terminate()), LONGEST_GOODBYE);
    await Promise.all([rooms.close(), checking, stopped]);
    clearTimeout(impatience);
    await store.close();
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
  void lockLost?.then(async () => {
    warn(`The server has lost its lock on ${data ?? ""}, and stops: the lock was removed, or another server took it.`);
    await close();
    onLockLost?.();
  });
  return {
    url: `http://${isIPv6(name) ? `[${name}]` : name}:${bound}/`,
    port: bound,
    countRooms: () => store.size,
    close,
  };
}

/** A second, unless rooms are to expire sooner. */
function timeBetweenCheckIns({ idleGameTime, idleLobbyTime }: Limits): number {
  return Math.max(20, Math.min(1000, idleGameTime / 4, idleLobbyTime / 4));
}

function whyNotListening(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") return "the port is in use";
  return code === "EADDRNOTAVAIL" || code === "ENOTFOUND" ? "this machine has no such address" : reasonOf(error);
}
