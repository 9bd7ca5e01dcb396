import { waitingFor } from "../engine/seats.js";
import { type Room, RoomError, type RoomSnapshot } from "../table/index.js";
import { Dialogue } from "./dialogue.js";
import type { Phrases } from "./phrases/en.js";
import { Left, type Terminal } from "./terminal.js";

/** A dialogue that tells the room's news before each wait, and throws the cause once the room is closed. */
export function dialogueIn(
  room: Room,
  { terminal, phrases }: Dialogue,
): { dialogue: Dialogue; stopListening: () => void } {
  const words = phrases.room;
  let told = room.getSnapshot();

  function tellNews(): void {
    const now = room.getSnapshot();
    const { closedBy, connection, seat, table } = now;
    const deadline = now.deadline ?? now.turnClock;
    if (closedBy) throw closedBy.code === "removed" ? new RoomError("removed", words.removed) : closedBy;
    if (connection !== told.connection) dialogue.say(connection === "open" ? words.back : words.lost);
    dialogue.say(...standIns(told, now, words));
    const isAwaited =
      table && seat !== null && !now.seats[seat]?.bot && waitingFor(table.getSnapshot().view).includes(seat);
    if (deadline && deadline !== (told.deadline ?? told.turnClock) && isAwaited) {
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
    const now = room.getSnapshot();
    const isNews = now.connection !== told.connection || standIns(told, now, words).length > 0;
    if (!told.table || isNews) dialogue.overtake();
  });
  return { dialogue, stopListening };
}

/** Whom the computer has moved for, or has begun to play for. */
function standIns(before: RoomSnapshot, now: RoomSnapshot, words: Phrases["room"]): string[] {
  return now.seats.flatMap(({ name, taken, bot, missed = 0 }, seat) => {
    const earlier = before.seats[seat];
    if (!taken || name === null || earlier?.name !== name) return [];
    if (bot && !earlier.bot && seat !== now.seat) return words.playsFor(name);
    return missed > (earlier.missed ?? 0) ? words.movedFor(name) : [];
  });
}
