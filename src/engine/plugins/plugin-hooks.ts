import type { Verdict } from "../../kit/contract.js";
import type { Json } from "../../kit/json.js";
import type { PluginStep } from "../../rules/board.js";
import type { MoveCard } from "../../rules/cards.js";
import type { PluginSettings } from "../../rules/rules.js";
import type { ActionOf, PlayerAction } from "../actions.js";
import type { Draft } from "../core/draft.js";
import { pay } from "../core/holdings.js";
import { missing, playerAt } from "../core/lookup.js";
import type { GameEvent } from "../events.js";
import type { Hooks } from "../hooks.js";
import type { Check } from "../refusals.js";
import { isOut, playersIn } from "../seats.js";
import type { Payment, PluginItem, Seat, Situation, Task, Throw, Trade } from "../state.js";
import type { Definition, Happening } from "./definition.js";
import type { PluginGame, PluginView } from "./game.js";
import { cashWith, checkGood, termsOf } from "./goods.js";
import { wholeSum } from "./guards.js";
import { addMoves, checkMove, playMove } from "./moves.js";
import { playOnWith } from "./play-on.js";
import { Reader } from "./reader.js";
import { RunningPlugin } from "./running.js";
import { playOutcome, queue } from "./tasks.js";

/** One function of a plug-in's table, such as `allow.buy`. */
interface Handler {
  readonly plugin: RunningPlugin;
  readonly name: string;
  readonly code: (game: PluginView, subject: unknown) => unknown;
}

/** A game has few, and a short list is searched more quickly than any table. */
function handlersIn(plugins: readonly RunningPlugin[], table: "amount" | "allow" | "remember" | "on"): Handler[] {
  return plugins.flatMap((plugin) =>
    Object.entries<unknown>(plugin.definition[table] ?? {}).flatMap(([name, code]) =>
      code ? { plugin, name, code: code as Handler["code"] } : [],
    ),
  );
}

/** The plug-ins of one rule set, asked in their order. */
export class PluginHooks implements Hooks {
  readonly plugins: readonly RunningPlugin[];
  readonly #amounts;
  readonly #allows;
  readonly #remembers;
  readonly #reactions;
  readonly #rents;
  readonly #prices;
  readonly #landings;
  readonly #shortfalls;
  readonly #thrower;

  constructor(plugins: readonly { definition: Definition; settings: PluginSettings }[]) {
    this.plugins = plugins.map(({ definition, settings }) => new RunningPlugin(definition, settings, this));
    const having = (hook: keyof Definition) => this.plugins.filter(({ definition }) => definition[hook] !== undefined);
    this.#amounts = handlersIn(this.plugins, "amount");
    this.#allows = handlersIn(this.plugins, "allow");
    this.#remembers = handlersIn(this.plugins, "remember");
    this.#reactions = handlersIn(this.plugins, "on");
    this.#rents = having("rent");
    this.#prices = having("price");
    this.#landings = having("land");
    this.#shortfalls = having("shortfall");
    this.#thrower = having("throw").at(0);
  }

  find(id: string): RunningPlugin | undefined {
    for (const plugin of this.plugins) if (plugin.id === id) return plugin;
    return undefined;
  }

  readonly #named = (id: string): RunningPlugin => this.find(id) ?? missing(`plug-in ${id}`);

  amount(game: Situation, payment: Payment): number {
    let { amount } = payment;
    const { from, to, reason, place } = payment;
    for (const { plugin, name, code } of this.#amounts) {
      if (name !== reason) continue;
      const player = typeof from === "number" ? from : typeof to === "number" ? to : game.turn.player;
      const charge = plugin.readOnly({ from, to, amount, reason, place });
      try {
        amount = wholeSum(code(new Reader(plugin, game, player), charge));
      } catch (error) {
        throw plugin.fault("amount", name, error);
      }
    }
    return amount;
  }

  rent(game: Situation, visitor: Seat, place: number, rent: number): number {
    for (const plugin of this.#rents) {
      try {
        rent = wholeSum(plugin.definition.rent?.(new Reader(plugin, game, visitor), rent, place));
      } catch (error) {
        throw plugin.fault("rent", "", error);
      }
    }
    return rent;
  }

  price(game: Situation, buyer: Seat, place: number, price: number): number | null {
    for (const plugin of this.#prices) {
      const asked = plugin.read("price", "", game, buyer, (view) => {
        const given = plugin.definition.price?.(view, price, place);
        return given === null ? null : wholeSum(given);
      });
      if (asked === null) return null;
      price = asked;
    }
    return price;
  }

  forbid(game: Situation, action: PlayerAction): Check {
    if (this.#allows.length === 0) return undefined;
    const { type } = action;
    for (const { plugin, name, code } of this.#allows) {
      if (name !== type) continue;
      const verdict = plugin.read("allow", name, game, action.player, code, plugin.readOnly(action));
      const refusal = plugin.refusalFor(verdict as Verdict, null);
      if (refusal) return refusal;
    }
    return undefined;
  }

  moves(game: Situation, player: Seat): ActionOf<"plugin">[] {
    const moves: ActionOf<"plugin">[] = [];
    for (const plugin of this.plugins) addMoves(moves, plugin, game, player);
    return moves;
  }

  checkMove(game: Situation, move: ActionOf<"plugin">): Check {
    const plugin = this.find(move.plugin);
    return plugin ? checkMove(plugin, game, move) : { code: "malformedAction", field: "plugin" };
  }

  playMove(draft: Draft, move: ActionOf<"plugin">): void {
    playMove(this.#named(move.plugin), draft, move);
  }

  /** Every outcome of every chance. */
  outcomes(): string[] {
    const chances = this.plugins.flatMap(({ definition }) => Object.values(definition.chances ?? {}));
    return [...new Set(chances.flatMap(({ outcomes }) => outcomes))];
  }

  checkOutcome({ phase }: Situation, outcome: string): Check {
    const possible = phase.type === "plugin" && phase.byChance ? phase.data : this.outcomes();
    return possible.includes(outcome) ? undefined : { code: "malformedAction", field: "outcome" };
  }

  forceOutcome(draft: Draft, outcome: string): void {
    const { phase, secrets } = draft.state;
    if (phase.type === "plugin" && phase.byChance) {
      draft.close();
      playOutcome(draft, this.#named(phase.plugin), phase.player, phase.name, outcome);
    } else {
      draft.secrets().outcomes = [...(secrets.outcomes ?? []), outcome];
    }
  }

  checkGood(game: Situation, good: PluginItem, giver: Seat, trade: Trade): Check {
    return checkGood(this.find(good.plugin), game, good, giver, trade);
  }

  cashWith(good: PluginItem): number {
    return cashWith(this.#named(good.plugin), good);
  }

  giveGood(draft: Draft, item: PluginItem, from: Seat, to: Seat): void {
    const plugin = this.#named(item.plugin);
    const good = plugin.part("goods", item.name);
    pay(draft, { from, to, amount: cashWith(plugin, item), reason: "plugin", place: null });
    const tasks = plugin.run("goods", item.name, draft, from, (game) => good.give(game, termsOf(good, item.data), to));
    if (tasks.length > 0) (draft.reactions ??= []).push(...tasks);
  }

  onEvent(draft: Draft, event: GameEvent): void {
    if (this.#remembers.length === 0 && this.#reactions.length === 0) return;
    const { type } = event;
    for (const { plugin, name, code } of this.#remembers) {
      if (name !== type) continue;
      const game = new Reader(plugin, draft.state, playerOf(draft.state, event));
      try {
        plugin.keepState(draft, code(game, plugin.readOnly(event)));
      } catch (error) {
        throw plugin.fault("remember", name, error);
      }
    }
    if (this.#reactsTo(type)) (draft.reactions ??= []).push(...this.reactionsTo(draft.state, event));
  }

  #reactsTo(type: Happening["type"]): boolean {
    for (const { name } of this.#reactions) if (name === type) return true;
    return false;
  }

  reactionsTo(game: Situation, event: Happening): Task[] {
    const player = playerOf(game, event);
    const data = event as unknown as Json;
    return this.#reactions
      .filter(({ name }) => name === event.type)
      .map(({ plugin, name }) => ({ type: "plugin", player, verb: "react", plugin: plugin.id, name, data }));
  }

  takesThrow(draft: Draft, player: Seat, dice: Throw): boolean {
    const plugin = this.#thrower;
    return (
      plugin !== undefined &&
      takesOver(draft, plugin, "throw", player, (game) => plugin.definition.throw?.(game, plugin.readOnly(dice)))
    );
  }

  takesLanding(draft: Draft, player: Seat, card: MoveCard | undefined): boolean {
    const first = draft.reactions?.[0];
    if (!first && this.#landings.length === 0 && !this.#reactsTo("landed")) return false;
    const place = playerAt(draft.state, player).position;
    if (first?.type === "plugin") {
      // What plug-ins do about the throw, the move and the salary comes before the place.
      const data = [place, (card ?? null) as Json];
      draft.schedule([{ type: "plugin", player, verb: "land", plugin: first.plugin, name: "", data }]);
      return true;
    }
    queue(draft, this.reactionsTo(draft.state, { type: "landed", player, place }));
    return this.#landings.some((plugin) =>
      takesOver(draft, plugin, "land", player, (game) => plugin.definition.land?.(game, place)),
    );
  }

  takesShortfall(draft: Draft, player: Seat, payment: Payment): boolean {
    return this.#shortfalls.some((plugin) =>
      takesOver(draft, plugin, "shortfall", player, (game) =>
        plugin.definition.shortfall?.(game, plugin.readOnly(payment)),
      ),
    );
  }

  runStep(draft: Draft, player: Seat, { plugin, step, data = null }: PluginStep): void {
    draft.schedule([{ type: "plugin", player, verb: "next", plugin, name: step, data }]);
  }

  playOn(draft: Draft): void {
    playOnWith(draft, this.#named);
  }
}

function takesOver(
  draft: Draft,
  plugin: RunningPlugin,
  hook: string,
  player: Seat,
  code: (game: PluginGame) => unknown,
): boolean {
  let answer: unknown;
  queue(
    draft,
    plugin.run(hook, "", draft, player, (game) => (answer = code(game))),
  );
  return answer === true;
}

/** The player whom an event is about: its own, a payment's payer or else its receiver, or else the one whose turn it is. */
function playerOf(game: Situation, event: Happening): Seat {
  const party =
    "player" in event
      ? event.player
      : event.type !== "paid"
        ? null
        : typeof event.from === "number"
          ? event.from
          : event.to;
  const seat = typeof party === "number" ? party : game.turn.player;
  return isOut(game, seat) ? (playersIn(game, game.turn.player)[0] ?? seat) : seat;
}
