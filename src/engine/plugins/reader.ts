import type { Json } from "../../kit/json.js";
import { compile } from "../../rules/compile.js";
import type { PluginSettings } from "../../rules/rules.js";
import { deedAt, propertyAt } from "../core/lookup.js";
import type { Hooks } from "../hooks.js";
import { isInPlay } from "../property/purchase.js";
import { rentOf } from "../property/rent.js";
import { opponentsOf, viewOf } from "../seats.js";
import type { GameView, Seat, Situation } from "../state.js";
import { landlordOf, lastThrow } from "../turn/landing.js";
import type { PluginView } from "./game.js";

/** What `Reader` needs of a running plug-in. */
export interface Readable {
  readonly settings: PluginSettings;
  readonly hooks: Hooks;
  readOnly<Value>(value: Value): Value;
  stateIn(game: Situation): Json;
}

/** Its parts are made when they are asked for, since most hooks want one or two. */
export class Reader implements PluginView {
  readonly player: Seat;
  readonly #plugin: Readable;
  readonly #game: Situation;

  constructor(plugin: Readable, game: Situation, player: Seat) {
    this.player = player;
    this.#plugin = plugin;
    this.#game = game;
  }

  get view(): GameView {
    const { rules } = compile(this.#game.rules);
    const view = viewOf(this.#game);
    return this.#plugin.readOnly(rules === view.rules ? view : { ...view, rules });
  }

  get settings(): PluginSettings {
    return this.#plugin.settings;
  }

  get state(): Json {
    return this.#plugin.readOnly(this.#plugin.stateIn(this.#game));
  }

  rentFor(place: number, thrown = lastThrow(this.#game)): number {
    return rentFor(this.#plugin.hooks, this.#game, this.player, place, thrown);
  }

  priceFor(place: number): number | null {
    const game = this.#game;
    if (!isInPlay(game.rules, place) || deedAt(game, place).owner !== null) return null;
    return this.#plugin.hooks.price(game, this.player, place, propertyAt(game, place).price);
  }
}

/** `rentOf` with the plug-ins' say on the place, for the next player who is not its owner. Their say on payments is left out. */
export function rentShown(hooks: Hooks | undefined, game: Situation, place: number): number {
  const rent = rentOf(game, place);
  const { owner, mortgaged } = deedAt(game, place);
  if (!hooks || owner === null || mortgaged) return rent;
  const [visitor] = opponentsOf(game, owner);
  // A rent for each pip must not take in what a plug-in adds for the last throw.
  const isPerPip = rentOf(game, place, 2) !== rent;
  return visitor === undefined || isPerPip ? rent : hooks.rent(game, visitor, place, rent);
}

/** What a visitor would pay for landing on a place by a throw. */
export function rentFor(
  hooks: Hooks | undefined,
  game: Situation,
  visitor: Seat,
  place: number,
  thrown: number,
): number {
  const landlord = landlordOf(deedAt(game, place), visitor);
  if (landlord === null || !isInPlay(game.rules, place)) return 0;
  const rent = rentOf(game, place, thrown);
  if (!hooks) return rent;
  const amount = hooks.rent(game, visitor, place, rent);
  return hooks.amount(game, { from: visitor, to: landlord, amount, reason: "rent", place });
}
