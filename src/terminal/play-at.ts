import type { Seat } from "../engine/state.js";
import type { TableClient } from "../table/index.js";
import { askMove } from "./ask-move.js";
import type { Dialogue } from "./dialogue.js";
import { recap } from "./narration.js";
import { Session } from "./session.js";
import { Overtaken } from "./terminal.js";

interface PlayOptions {
  /** Whether a seat is played from this keyboard. */
  readonly isHere: (seat: Seat) => boolean;
  /** Makes a bot's move, where that falls to this console and not to a server. */
  readonly step?: () => void;
  /** Offers a seat back to the person at this keyboard, while a server's bot keeps it. */
  readonly takeBack?: (seat: Seat) => Promise<void>;
  /** Milliseconds to wait before a bot throws. */
  readonly delay?: number;
}

/** Bots alone may never finish a game. */
const MOST_ROUNDS_UNATTENDED = 200;

/**
 * Plays at a table, local or remote, until the game is over or bots have gone on alone for too long.
 *
 * @param dialogue It brings the commands that only the table's host can offer, such as undo and save.
 */
export async function playAt(
  table: TableClient,
  dialogue: Dialogue,
  { isHere, step, takeBack, delay = 0 }: PlayOptions,
): Promise<void> {
  const { terminal, phrases } = dialogue;
  const session = new Session(table, dialogue, isHere);
  let lastAttended = table.getSnapshot().view.turn.round;
  try {
    if (terminal.interactive) session.showBoard();
    // A bot may begin, and then nobody is prompted while the throws for the start are among the notes.
    const start = session.ui.view.turn.dice ? null : session.ui.startingThrows(session.ui.language);
    if (start) session.tellNotes([start]);
    dialogue.say(...recap(session.ui));
    for (;;) {
      await session.catchUp();
      const { ui } = session;
      const { phase, turn } = ui.view;
      if (phase.type === "over") return;
      const people = ui.players().filter(({ seat, out }) => !out && isHere(seat));
      if (people.length > 0) lastAttended = turn.round;
      if (step && turn.round - lastAttended >= MOST_ROUNDS_UNATTENDED) {
        session.showBoard();
        dialogue.say(phrases.turn.botsStopped(MOST_ROUNDS_UNATTENDED));
        return;
      }
      // Piped answers are meant for the seat's own decisions, so only a live person is prompted out of turn.
      const person = people.find(({ awaited }) => awaited) ?? (terminal.interactive ? people[0] : undefined);
      const lent = people.find(({ seat }) => table.getSnapshot().bots[seat]);
      try {
        if (step && table.getSnapshot().botToMove !== null) {
          await terminal.rest(phase.type === "roll" ? delay : 0);
          step();
        } else if (takeBack && lent) await takeBack(lent.seat);
        else if (person) await session.act(await askMove(session, person.seat));
        else await terminal.rest(Infinity, dialogue.signal);
      } catch (error) {
        if (!(error instanceof Overtaken)) throw error;
      }
    }
  } finally {
    session.leave();
  }
}
