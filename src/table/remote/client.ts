import type { MonopolyGame } from "../../engine/variant.js";
import { InputError } from "../../rules/input-error.js";
import { gameToOffer, gameForRoom } from "../../variants/offer.js";
import { roomCodeIn, serverAddress, socketAddress, webAddress } from "../../wire/address.js";
import { RoomError } from "../../wire/errors.js";
import {
  type GameMessage,
  type Greeting,
  PROTOCOL_VERSION as version,
  type Request,
  type TimeLeft,
  type Welcome,
} from "../../wire/protocol.js";
import { rulesReceived } from "../../wire/rules.js";
import type { Newcomer, RoomPlan } from "../../wire/seats.js";
import { createStore } from "../store.js";
import { type ConnectOptions, Line, type LineListener } from "./line.js";
import { type RemoteTable, remoteTable } from "./remote-table.js";
import type { Room, RoomSnapshot } from "./room.js";

/**
 * Makes a room on the server at an address, with you as its host.
 *
 * @throws {@link RoomError}
 */
export async function createRoom(address: string, plan: RoomPlan, options: ConnectOptions = {}): Promise<Room> {
  return enter(serverAddress(address), { ...plan, type: "create", version }, options);
}

/**
 * Takes the first open seat of the room at a link.
 *
 * @throws {@link RoomError}
 */
export async function joinRoom(link: string, { name, token }: Newcomer, options: ConnectOptions = {}): Promise<Room> {
  const { page, code } = readLink(link);
  return enter(page, { type: "join", version, code, name, token }, options);
}

/**
 * Goes back to the seat that has this key, and takes it back from any bot.
 *
 * @throws {@link RoomError}
 */
export async function resumeRoom(link: string, key: string, options: ConnectOptions = {}): Promise<Room> {
  const { page, code } = readLink(link);
  return enter(page, { type: "resume", version, code, key }, options);
}

/**
 * Enters the room at a link as a spectator.
 *
 * @throws {@link RoomError}
 */
export async function watchRoom(link: string, options: ConnectOptions = {}): Promise<Room> {
  const { page, code } = readLink(link);
  return enter(page, { type: "watch", version, code }, options);
}

function readLink(link: string): { page: URL; code: string } {
  const page = webAddress(link);
  page.pathname = page.pathname.replace(/\/$/, "");
  const code = roomCodeIn(page.pathname.replaceAll("%20", ""));
  if (!code) throw new RoomError("noSuchRoom", `${JSON.stringify(link)} does not end in a room's code.`);
  return { page, code };
}

function enter(page: URL, greeting: Greeting, options: ConnectOptions): Promise<Room> {
  const offered = options.game === undefined ? undefined : gameToOffer(options.game);
  return new Promise((resolve, reject) => {
    let inside: LineListener | undefined;
    const line: Line = new Line(socketAddress(page), greeting, options, {
      message(message) {
        inside?.message(message);
        if (inside || message.type !== "welcome") return;
        const key = greeting.type === "resume" ? greeting.key : message.key;
        try {
          const { room, listener } = follow(line, page, { ...message, key }, offered);
          inside = listener;
          resolve(room);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          const refuse = () =>
            line.close(
              new RoomError("unsupportedVersion", `This release cannot read the room's rules. ${error.message}`),
            );
          // A seat that has just been taken would otherwise be held by nobody.
          if (message.key && !message.game) void line.ask({ type: "leave" }).then(refuse);
          else refuse();
        }
      },
      lost: () => inside?.lost(),
      regained: () => inside?.regained(),
      closed: (cause) => (inside ? inside.closed(cause) : reject(cause)),
    });
  });
}

function endOf({ remaining, duration }: TimeLeft) {
  return { endsAt: Date.now() + remaining, duration };
}

function follow(
  line: Line,
  page: URL,
  welcome: Welcome,
  offered: MonopolyGame | undefined,
): { room: Room; listener: LineListener } {
  const { code, key = null } = welcome;
  const rules = rulesReceived(welcome.rules);
  const engine = gameForRoom(rules, offered);
  let remote: RemoteTable | undefined;

  const attendanceOf = ({ seat, seats, host, spectators }: Pick<Welcome, "seat" | "seats" | "host" | "spectators">) =>
    ({ connection: "open", closedBy: null, seat, seats, host, spectators }) as const;
  const store = createStore<RoomSnapshot>({ ...attendanceOf(welcome), table: null, deadline: null, turnClock: null });
  const change = (changes: Partial<RoomSnapshot>) => store.set({ ...store.getSnapshot(), ...changes });

  function play(game: GameMessage): void {
    const { countdown, turnClock } = game;
    const before = store.getSnapshot();
    if (remote) remote.update(game);
    else remote = remoteTable(engine, rules, game, (request) => line.ask(request));
    if (before.table && !(countdown ?? turnClock ?? before.deadline ?? before.turnClock)) return;
    change({
      table: remote.client,
      deadline: countdown && { kind: countdown.kind, ...endOf(countdown) },
      turnClock: turnClock ? endOf(turnClock) : null,
    });
  }

  async function ask(request: Request) {
    const reply = await line.ask(request);
    if (reply.error) throw new RoomError(reply.error.code, reply.error.message);
    return reply;
  }

  if (welcome.game) play(welcome.game);
  const close = () => line.close(new RoomError("disconnected"));
  return {
    room: {
      code,
      link: new URL(code, page).href,
      key,
      rules,
      turnSeconds: welcome.turnSeconds ?? null,
      getSnapshot: store.getSnapshot,
      subscribe: store.subscribe,
      start: () => ask({ type: "start" }).then(() => undefined),
      rematch: () => ask({ type: "rematch" }).then(() => undefined),
      remove: (seat) =>
        ask({ type: "remove", seat, name: store.getSnapshot().seats[seat]?.name ?? "" }).then(() => undefined),
      handOver: (seat, bot) => ask({ type: "handOver", seat, bot }).then(() => undefined),
      async getRecord() {
        const { record, timedOut = [] } = await ask({ type: "record" });
        if (!record) throw new RoomError("malformedMessage", "The server sent no record.");
        const actions = record.actions.map((action, index) =>
          action.type === "refuseTrade" && timedOut.includes(index) ? { ...action, timedOut: true as const } : action,
        );
        return { setup: { ...record.setup, rules }, actions };
      },
      async leave() {
        const { connection, table } = store.getSnapshot();
        if (key && !table && connection === "open") await line.ask({ type: "leave" });
        close();
      },
      close,
    },
    listener: {
      message(message) {
        if (message.type === "welcome" || message.type === "attendance") change(attendanceOf(message));
        if (message.type === "welcome" && message.game) play(message.game);
        if (message.type === "game") play(message);
      },
      lost: () => change({ connection: "reconnecting" }),
      regained: () => change({ connection: "open" }),
      closed: (closedBy) => change({ connection: "closed", closedBy, deadline: null, turnClock: null }),
    },
  };
}
