import type { Seat } from "../engine/state.js";
import { printable } from "../kit/printable.js";
import {
  type ConnectOptions,
  joinRoom,
  resumeRoom,
  type Room,
  RoomError,
  type TableClient,
  watchRoom,
} from "../table/index.js";
import { LONGEST_NAME } from "../wire/protocol.js";
import { isNameForBots } from "../wire/seats.js";
import type { Dialogue } from "./dialogue.js";
import { playAt } from "./play-at.js";
import { dialogueIn } from "./room-dialogue.js";
import { Left, Overtaken, type Terminal } from "./terminal.js";

interface RemoteGame extends ConnectOptions {
  /** A room's link. After a `#`, it may have the key of a seat to go back to. */
  readonly link: string;
  /** The command that joins such a link. */
  readonly joinCommand: (link: string) => string;
}

/**
 * A game in a room on a server, from the door to its end.
 *
 * @throws {@link RoomError} if the room cannot be entered, or puts us out.
 */
export async function playRemotely(plain: Dialogue, options: RemoteGame): Promise<void> {
  let room: Room | undefined;
  try {
    room = await enter(plain, options);
    const { dialogue, stopListening } = dialogueIn(room, plain);
    await playIn(room, dialogue).finally(stopListening);
    plain.say(plain.phrases.turn.ended);
  } catch (error) {
    if (!(error instanceof Left)) throw error;
    if (error.onPurpose && !room?.getSnapshot().table) await room?.leave();
    else if (room?.key) {
      plain.say(plain.phrases.room.resume);
      plain.terminal.write(`  ${printable(options.joinCommand(`${room.link}#${room.key}`))}\n`);
    }
  } finally {
    room?.close();
  }
}

async function playIn(room: Room, dialogue: Dialogue): Promise<void> {
  const table = await waitForStart(room, dialogue);
  const act: TableClient["act"] = (action) => awaitServer(dialogue.terminal, Promise.resolve(table.act(action)));
  async function takeBack(seat: Seat): Promise<void> {
    await dialogue.ask([dialogue.phrases.room.takeBack], () => undefined);
    await request(dialogue, room.handOver(seat, null));
  }
  do await playAt({ ...table, act }, dialogue, { isHere: (seat) => seat === room.getSnapshot().seat, takeBack });
  while (await playsAgain(room, table, dialogue));
}

/** Offers a rematch, which any other player may start meanwhile. Piped answers were meant for one game. */
async function playsAgain(room: Room, table: TableClient, dialogue: Dialogue): Promise<boolean> {
  const { seat } = room.getSnapshot();
  if (seat === null || !dialogue.terminal.interactive) return false;
  const stopListening = table.subscribe(() => dialogue.overtake());
  try {
    while (table.getSnapshot().view.phase.type === "over") {
      try {
        if (!(await dialogue.confirm(dialogue.phrases.room.rematch))) return false;
        await request(dialogue, room.rematch());
      } catch (error) {
        if (!(error instanceof Overtaken)) throw error;
      }
    }
  } finally {
    stopListening();
  }
  dialogue.say(dialogue.phrases.room.rematchBegun);
  return true;
}

/** Says why a request failed, and goes on. If the room is closed, the next wait throws the cause. */
async function request(dialogue: Dialogue, answer: Promise<void>): Promise<void> {
  await awaitServer(dialogue.terminal, answer).catch((error: unknown) => {
    if (!(error instanceof RoomError)) throw error;
    // Somebody else asked for the rematch first.
    if (error.code !== "notOver") dialogue.say(error.message);
  });
}

async function enter(dialogue: Dialogue, options: RemoteGame): Promise<Room> {
  const { wrong, room: words } = dialogue.phrases;
  const [link = "", key] = options.link.split("#");
  if (key) return resumeRoom(link, key, options);

  // A look inside first, so that nobody is asked their name for a room that is not there.
  const look = await watchRoom(link, options);
  const { table, seats } = look.getSnapshot();
  if (table ?? seats.every(({ name }) => name !== null)) {
    dialogue.say(words.watching);
    return look;
  }
  look.close();
  for (;;) {
    const name = await dialogue.ask([words.name], (answer) => answer);
    try {
      return await (name === "" ? watchRoom(link, options) : joinRoom(link, { name }, options));
    } catch (error) {
      const code = error instanceof RoomError && error.code;
      if (code !== "nameTaken" && code !== "invalidName") throw error;
      if (code === "invalidName") dialogue.say(wrong.name(LONGEST_NAME));
      else dialogue.say(isNameForBots(name) ? words.botsName : wrong.nameTaken(name));
    }
  }
}

async function waitForStart(room: Room, dialogue: Dialogue): Promise<TableClient> {
  const words = dialogue.phrases.room;
  for (let shown = ""; ;) {
    const { table, seats, seat, host } = room.getSnapshot();
    if (table) return table;
    const lines = [words.lobby(seats.map(({ name }) => name ?? words.open).join(", "))];
    if (seat !== host) lines.push(words.waiting(seats[host]?.name ?? ""));
    if (lines.join() !== shown) dialogue.say(...lines);
    shown = lines.join();
    try {
      if (seat !== host) await dialogue.terminal.rest(Infinity, dialogue.signal);
      await dialogue.ask([words.start], () => undefined);
      await awaitServer(dialogue.terminal, room.start());
    } catch (error) {
      if (error instanceof RoomError && error.code === "tooFewPlayers") dialogue.say(words.tooFew);
      else if (!(error instanceof Overtaken)) throw error;
    }
  }
}

/** Waits for a server that may be down, and hears Ctrl-C meanwhile. */
async function awaitServer<Value>(terminal: Terminal, answer: Promise<Value>): Promise<Value> {
  const answered = new AbortController();
  const abort = () => answered.abort();
  answer.then(abort, abort);
  await terminal.rest(Infinity, answered.signal).catch((error: unknown) => {
    if (!(error instanceof Overtaken)) throw error;
  });
  return answer;
}
