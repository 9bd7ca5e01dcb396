import { type ChancePosition, fractionAt } from "../../kit/chance.js";
import type { Json } from "../../kit/json.js";
import type { DeckName } from "../../rules/cards.js";
import { compile } from "../../rules/compile.js";
import type { GameEvent } from "../events.js";
import type { Hooks } from "../hooks.js";
import type { Bank, Deed, GameState, Phase, Player, Seat, Secrets, Task, Turn } from "../state.js";
import { playerAt } from "./lookup.js";

export type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

/**
 * A state in the making. Rules read `state` and write through the methods, which copy a part the first time that it is
 * touched, so the base is never changed and shares whatever stayed the same.
 *
 * `reduce` makes a draft for each action. One that is kept for a whole game soon owns the parts that every move
 * touches, and then plays in place. The copies are spelled out as literals because a spread is many times slower.
 */
export class Draft {
  readonly state: Writable<GameState>;
  readonly hooks: Hooks | undefined;
  events: GameEvent[] = [];
  /** What plug-ins are to do about the events so far, once the present step is over. */
  reactions: Task[] | undefined;
  /** False from the closing of one phase until the next opens. */
  waiting = true;
  private readonly base: GameState;

  constructor(base: GameState, hooks: Hooks | undefined) {
    this.base = base;
    this.hooks = hooks;
    const { rules, players, deeds, bank, turn, phase, agenda, memo, secrets } = base;
    this.state = { rules: compile(rules).rules, players, deeds, bank, turn, phase, agenda, memo, secrets };
    if (hooks && base.plugins) this.state.plugins = base.plugins;
  }

  player(seat: Seat): Writable<Player> {
    const { state } = this;
    const player = playerAt(state, seat);
    if (player !== this.base.players[seat]) return player;
    if (state.players === this.base.players) state.players = state.players.slice();
    const { name, token, cash, position, inJail, jailTurns, deeds, jailCards, out } = player;
    return ((state.players as Player[])[seat] = {
      name,
      token,
      cash,
      position,
      inJail,
      jailTurns,
      deeds,
      jailCards,
      out,
    });
  }

  turn(): Writable<Turn> {
    const { state } = this;
    if (state.turn !== this.base.turn) return state.turn;
    const { player, round, dice, hasThrown, throwDue, doubles, beganInJail, offers, start } = state.turn;
    const turn: Writable<Turn> = { player, round, dice, hasThrown, throwDue, doubles, beganInJail, offers };
    if (start) turn.start = start;
    return (state.turn = turn);
  }

  bank(): Writable<Bank> {
    const { state } = this;
    if (state.bank !== this.base.bank) return state.bank;
    const { houses, hotels, pot } = state.bank;
    return (state.bank = { houses, hotels, pot });
  }

  secrets(): Writable<Secrets> {
    const { state } = this;
    if (state.secrets !== this.base.secrets) return state.secrets;
    const { generator, dice, chance, chest, manualDice, manualCards, outcomes } = state.secrets;
    const secrets: Writable<Secrets> = { generator, dice, chance, chest, manualDice, manualCards };
    if (outcomes) secrets.outcomes = outcomes;
    return (state.secrets = secrets);
  }

  /** The states of the plug-ins, by their ids. */
  pluginStates(): Record<string, Json> {
    const { state } = this;
    if (state.plugins && state.plugins !== this.base.plugins) return state.plugins;
    return (state.plugins = { ...state.plugins });
  }

  /** Draws the generator's next number, from 0 up to, but never, 1. */
  fraction(): number {
    let generator: Writable<ChancePosition> = this.state.secrets.generator;
    if (generator === this.base.secrets.generator) {
      generator = this.secrets().generator = { seed: generator.seed, drawn: generator.drawn };
    }
    return fractionAt(generator.seed, generator.drawn++);
  }

  setPile(deck: DeckName, cards: readonly number[]): void {
    if (deck === "chance") this.secrets().chance = cards;
    else this.secrets().chest = cards;
  }

  /** The list is always copied, so that whatever follows from it can be cached by its identity. */
  setDeed(place: number, deed: Deed): void {
    const deeds = this.state.deeds.slice();
    deeds[place] = deed;
    this.state.deeds = deeds;
  }

  emit(event: GameEvent): void {
    this.events.push(event);
    this.hooks?.onEvent(this, event);
  }

  /** Stops the game until someone acts. A step that may stop it is its caller's last, with the rest scheduled first. */
  open(phase: Phase): void {
    this.state.phase = phase;
    this.waiting = true;
  }

  /** Lets the game go on with its agenda, and then with the turn. */
  close(): void {
    this.waiting = false;
  }

  /** Closes the phase for now. It opens again, if it still applies, after whatever is scheduled next. */
  suspend(phase = this.state.phase): void {
    // The turn's own phases follow from `turn`, and need no reminder.
    if (phase.type !== "roll" && phase.type !== "endTurn") this.schedule([{ type: "open", phase }]);
    this.close();
  }

  /** These tasks are done in this order, before those that were scheduled earlier. */
  schedule(tasks: readonly Task[]): void {
    const { agenda } = this.state;
    // Nearly always it is one card to draw.
    if (agenda.length === 0) this.state.agenda = tasks.length === 1 ? tasks : tasks.toReversed();
    else this.state.agenda = agenda.concat(tasks.toReversed());
  }

  takeTask(): Task | undefined {
    const { agenda } = this.state;
    if (agenda.length === 0) return undefined;
    this.state.agenda = agenda.length === 1 && this.base.agenda.length === 0 ? this.base.agenda : agenda.slice(0, -1);
    return agenda[agenda.length - 1];
  }
}
