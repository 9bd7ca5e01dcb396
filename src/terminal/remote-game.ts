import { waitingFor } from "../engine/seats.js";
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
import { Dialogue } from "./dialogue.js";
import { playAt } from "./play-at.js";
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
  await playAt({ ...table, act }, dialogue, { isHere: (seat) => seat === room.getSnapshot().seat });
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
      dialogue.say(code === "nameTaken" ? wrong.nameTaken(name) : wrong.name(LONGEST_NAME));
    }
  }
}

/** A dialogue that tells the room's news before each wait, and throws the cause once the room is closed. */
function dialogueIn(room: Room, { terminal, phrases }: Dialogue): { dialogue: Dialogue; stopListening: () => void } {
  const words = phrases.room;
  let told = room.getSnapshot();

  function tellNews(): void {
    const now = room.getSnapshot();
    const { closedBy, connection, deadline, seat, table } = now;
    if (closedBy) throw closedBy;
    if (connection !== told.connection) dialogue.say(connection === "open" ? words.back : words.lost);
    const isAwaited = table && seat !== null && waitingFor(table.getSnapshot().view).includes(seat);
    if (deadline && deadline !== told.deadline && isAwaited) {
      dialogue.say(words.seconds(Math.round((deadline.endsAt - Date.now()) / 1000)));
    }
    told = now;
  }

  const afterNews = <Value>(wait: () => Promise<Value>) => Promise.resolve().then(tellNews).then(wait);
  const informed: Terminal = {
    interactive: terminal.interactive,
    colour: terminal.colour,
    get columns() {
      return terminal.columns;
    },
    write: (text) => terminal.write(text),
    // The others do not wait while a card is read, and neither does a countdown.
    waitForKey: () => Promise.resolve(),
    readLine: (prompt, signal) => afterNews(() => terminal.readLine(prompt, signal)),
    rest: (time, signal) => afterNews(() => terminal.rest(time, signal)),
  };
  const commands: typeof phrases.commands = { ...phrases.commands, quit: [phrases.commands.quit[0], words.quit] };
  const dialogue: Dialogue = new Dialogue(informed, { ...phrases, commands }).with({
    async quit() {
      if (await dialogue.confirm(phrases.ask.quit)) throw new Left(true);
    },
  });
  const stopListening = room.subscribe(() => {
    if (!told.table || room.getSnapshot().connection !== told.connection) dialogue.overtake();
  });
  return { dialogue, stopListening };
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
