import type { Json } from "../../kit/json.js";
import { isProperty } from "../../rules/board.js";
import { DECK_NAMES, type DeckName } from "../../rules/cards.js";
import { compile } from "../../rules/compile.js";
import { LIMITS } from "../../rules/limits.js";
import type { Draft } from "../core/draft.js";
import type { Party, Seat, Task } from "../state.js";
import type { MoveOptions, PluginGame } from "./game.js";
import { wholeSum, STEP_BUDGET } from "./guards.js";
import { type Readable, Reader } from "./reader.js";
import type { Verb } from "./tasks.js";

export const MOST_CHOICES = 1000;

/** What `Verbs` needs of a running plug-in. */
interface Writable extends Readable {
  readonly id: string;
  asJson(value: unknown, what: string): Json;
  keepState(draft: Draft, value: unknown): void;
  part(kind: "chances", name: string): { readonly outcomes: readonly string[] };
  part(kind: "steps" | "decisions" | "events" | "endings" | "buildings", name: string): unknown;
}

/** Each verb checks what it is given, while the plug-in's own line is still on the stack, and queues a task. */
export class Verbs extends Reader implements PluginGame {
  readonly #plugin: Writable;
  readonly #draft: Draft;
  readonly #tasks: Task[];

  constructor(plugin: Writable, draft: Draft, player: Seat, tasks: Task[]) {
    super(plugin, draft.state, player);
    this.#plugin = plugin;
    this.#draft = draft;
    this.#tasks = tasks;
  }

  setState(state: Json): void {
    this.#plugin.keepState(this.#draft, state);
  }

  charge({ amount, from = this.player, to = "bank" }: { amount: number; from?: Seat | "bank"; to?: Party }): void {
    if (from !== "bank") this.#seat(from);
    if (to !== "bank" && to !== "pot") this.#seat(to);
    if (from === "bank" && to === "bank")
      throw new RangeError("the bank cannot pay itself; say whom it pays, with `to`");
    if (from !== to)
      this.#add({ type: "charge", payment: { from, to, amount: wholeSum(amount), reason: "plugin", place: null } });
  }

  move(steps: number, { player = this.player, salary = true, land = true }: MoveOptions = {}): void {
    if (!Number.isInteger(steps) || Math.abs(steps) > LIMITS.places) {
      throw new RangeError(`move takes a whole number of places, up to ${LIMITS.places} either way, not ${steps}`);
    }
    this.#queue("move", "", [steps + 0, salary, land], player);
  }

  moveTo(place: number, { player = this.player, salary = true, land = true }: MoveOptions = {}): void {
    if (!Number.isInteger(place) || !this.#draft.state.deeds[place])
      throw new RangeError(`the board has no place ${place}`);
    this.#queue("moveTo", "", [place, salary, land], player);
  }

  sendToJail(player = this.player): void {
    if (compile(this.#draft.state.rules).jail === undefined) throw new RangeError("the board has no jail");
    this.#queue("sendToJail", "", null, player);
  }

  moveDeed(place: number, to: Seat | null): void {
    this.#queue("moveDeed", "", [this.#deed(place), to === null ? to : this.#seat(to)], this.player);
  }

  auction(place: number, seller?: Seat): void {
    this.#add({
      type: "auction",
      place: this.#deed(place),
      ...(seller !== undefined && { seller: this.#seat(seller) }),
    });
  }

  build(building: string, place: number, cost: number): void {
    this.#plugin.part("buildings", building);
    this.#queue("build", building, [this.#deed(place), wholeSum(cost)], this.player);
  }

  skipThrow(): void {
    this.#queue("skipThrow", "", null, this.player);
  }

  throwForRent(timesThrow: number): void {
    this.#add({ type: "throwForRent", player: this.player, timesThrow: wholeSum(timesThrow) });
  }

  draw(deck: DeckName, player = this.player): void {
    if (!DECK_NAMES.includes(deck)) throw new RangeError(`there is no deck "${deck}"; it must be "chance" or "chest"`);
    this.#add({ type: "draw", player: this.#seat(player), deck });
  }

  ask(decision: string, choices: readonly Json[], player = this.player): void {
    this.#plugin.part("decisions", decision);
    if (!Array.isArray(choices) || choices.length === 0 || choices.length > MOST_CHOICES) {
      throw new RangeError(`the decision "${decision}" needs a list of 1 to ${MOST_CHOICES} choices`);
    }
    this.#queue("ask", decision, this.#plugin.asJson(choices, "a choice"), player);
  }

  chance(name: string, outcomes?: readonly string[]): void {
    const known = this.#plugin.part("chances", name).outcomes;
    if (
      outcomes &&
      (outcomes.length === 0 || outcomes.length > MOST_CHOICES || outcomes.some((each) => !known.includes(each)))
    ) {
      throw new RangeError(`the chance "${name}" needs 1 to ${MOST_CHOICES} of its own outcomes`);
    }
    this.#queue("chance", name, outcomes ? [...outcomes] : null, this.player);
  }

  next(step: string, data: Json = null, player = this.player): void {
    this.#plugin.part("steps", step);
    this.#queue("next", step, this.#plugin.asJson(data, "a step's data"), player);
  }

  countThrow(isDoubles: boolean, step: string, data: Json = null): void {
    this.#plugin.part("steps", step);
    if (this.player !== this.#draft.state.turn.player)
      throw new RangeError("countThrow is for the player whose turn it is");
    this.#queue(isDoubles ? "countDoubles" : "next", step, this.#plugin.asJson(data, "a step's data"), this.player);
  }

  tell(event: string, data: Json = null, player = this.player): void {
    this.#plugin.part("events", event);
    this.#queue("tell", event, this.#plugin.asJson(data, "an event's data"), player);
  }

  end(ending: string, winners: readonly Seat[]): void {
    this.#plugin.part("endings", ending);
    if (!Array.isArray(winners) || winners.length === 0)
      throw new RangeError("end needs a list of one or more winners");
    const seats = [...new Set<Seat>(winners)].map((seat) => this.#seat(seat));
    this.#queue("end", ending, seats, this.player);
  }

  #queue(verb: Verb, name: string, data: Json, player: Seat): void {
    this.#add({ type: "plugin", player: this.#seat(player), verb, plugin: this.#plugin.id, name, data });
  }

  #add(task: Task): void {
    if (this.#tasks.push(task) > STEP_BUDGET)
      throw new RangeError(`it queued over ${STEP_BUDGET} verbs, and seems to loop for ever`);
  }

  #seat(seat: Seat): Seat {
    if (Number.isInteger(seat) && this.#draft.state.players[seat]) return seat;
    throw new RangeError(`${JSON.stringify(seat)} is not a player's seat`);
  }

  #deed(place: number): number {
    const spot = Number.isInteger(place) ? this.#draft.state.rules.board[place] : undefined;
    if (spot && isProperty(spot)) return place;
    throw new RangeError(`place ${place} has no deed`);
  }
}
