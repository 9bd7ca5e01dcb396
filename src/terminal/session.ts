import type { PlayerAction } from "../engine/actions.js";
import type { GameEvent } from "../engine/events.js";
import type { GameView, Seat } from "../engine/state.js";
import type { TableClient, TableSnapshot } from "../table/index.js";
import { drawBoard } from "./board.js";
import type { Dialogue } from "./dialogue.js";
import { narrate, recap } from "./narration.js";
import { TextConnector } from "./text-connector.js";

const BOOKKEEPING: readonly GameEvent["type"][] = ["paid", "buildingsChanged", "mortgageChanged", "released"];

/** The people at this keyboard and their table, local or remote. It tells them each change once, in order. */
export class Session {
  /** It has the commands that need no seat. */
  readonly dialogue: Dialogue;
  readonly leave: () => void;
  readonly #untold: TableSnapshot[] = [];
  #told: GameView;
  #justThrew = false;
  #notes: readonly string[] = [];

  constructor(
    readonly table: TableClient,
    dialogue: Dialogue,
    /** Whether a seat is played from this keyboard. */
    readonly isHere: (seat: Seat) => boolean,
  ) {
    this.dialogue = dialogue.with({ board: () => this.showBoard() });
    this.#told = table.getSnapshot().view;
    this.leave = table.subscribe(() => {
      this.#untold.push(table.getSnapshot());
      dialogue.overtake();
    });
  }

  /** The game as it stands now. */
  get ui(): TextConnector {
    return this.#connect(this.table.getSnapshot().view);
  }

  showBoard(): void {
    const { terminal } = this.dialogue;
    terminal.write(`${drawBoard(this.ui, terminal.colour).join("\n")}\n`);
  }

  /** Says each of the plug-ins' notes once a turn, and when it changes. */
  tellNotes(notes: readonly string[]): void {
    this.dialogue.say(...notes.filter((note) => !this.#notes.includes(note)));
    this.#notes = notes;
  }

  /** Makes a move and tells what came of it, or why it was refused. */
  async act(action: PlayerAction): Promise<void> {
    await this.#send(action);
    await this.catchUp();
  }

  /** As `act`, for a move whose own effect the next prompt shows, as in the course's menus. */
  async actQuietly(action: PlayerAction): Promise<void> {
    await this.#send(action);
    const [own] = this.#untold;
    if (own && this.#untold.length === 1 && own.events.every(({ type }) => BOOKKEEPING.includes(type))) {
      this.#untold[0] = { ...own, events: [] };
    }
    await this.catchUp();
  }

  async catchUp(): Promise<void> {
    for (let next = this.#untold.shift(); next; next = this.#untold.shift()) await this.#tell(next);
  }

  async #send(action: PlayerAction): Promise<void> {
    const refusal = await this.table.act(action);
    if (refusal) this.dialogue.say(this.ui.refusal(refusal));
  }

  async #tell({ view, change, events, faults }: TableSnapshot): Promise<void> {
    const { dialogue } = this;
    const { turn } = dialogue.phrases;
    const ui = this.#connect(view);
    const before = this.#told;
    this.#told = view;
    if (view.turn.player !== before.turn.player) this.#notes = [];
    if (change === "undo" || change === "start") {
      this.#justThrew = false;
      dialogue.say(...recap(ui));
      return;
    }
    dialogue.say(...faults.map(({ seat, message }) => turn.botFault(ui.name(seat), message)));
    for (const { text, drawnBy } of narrate(events, before, ui)) {
      dialogue.say(text);
      if (drawnBy !== undefined && this.isHere(drawnBy)) await dialogue.terminal.waitForKey(turn.anyKey);
    }
    this.#justThrew ||= events.some(({ type }) => type === "rolled");
    if (view.phase.type !== "roll") return;
    if (this.#justThrew && view.turn.hasThrown) dialogue.say(turn.again(ui.name(view.phase.player)));
    this.#justThrew = false;
  }

  #connect(view: GameView): TextConnector {
    return new TextConnector(view, this.table.game, this.dialogue.phrases);
  }
}
