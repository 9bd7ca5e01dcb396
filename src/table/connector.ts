import type { PlayerAction, Terms } from "../engine/actions.js";
import { deedAt, placeAt, playerAt } from "../engine/core/lookup.js";
import { traitsOf } from "../engine/core/rulebook.js";
import { usableHooks } from "../engine/plugins/naming.js";
import { rentShown } from "../engine/plugins/reader.js";
import { bidRange } from "../engine/property/auction.js";
import { siteActions } from "../engine/property/building.js";
import { transferFees, unmortgageCost } from "../engine/property/mortgage.js";
import { askingPrice } from "../engine/property/purchase.js";
import { worthOf } from "../engine/property/values.js";
import type { Refusal } from "../engine/refusals.js";
import { opponentsOf, playersIn, waitingFor } from "../engine/seats.js";
import type { Bundle, Deed, GameView, Phase, Player, PluginItem, Seat } from "../engine/state.js";
import { tradable } from "../engine/trade/trade-terms.js";
import type { GameSource, MonopolyGame } from "../engine/variant.js";
import { groupName, isProperty, type Place, placeNumber } from "../rules/board.js";
import type { Catalogue } from "../text/catalogue.js";
import type { Language } from "../text/languages.js";
import { labelOf } from "../text/places.js";
import { describeStart, describeWhere } from "../text/prompt-wording.js";
import { withPluginWording, wordingOf } from "../text/wording.js";
import { gameForState } from "../variants/game-for.js";
import { businessesOf } from "./businesses.js";
import { type GoodForm, goodForms } from "./goods.js";
import { groupColours } from "./group-colours.js";
import { filled, type Prompt, type PromptForm, promptOf, type PromptOption } from "./prompt.js";
import { questionOf } from "./questions.js";
import { type Business, type Site, sitesOf } from "./sites.js";
import { detailsOf } from "./place-details.js";

/** A place, as an interface shows it. */
export interface PlaceDisplay extends Deed {
  /** Its index on the board, as actions and events give it. Go is 0. */
  readonly place: number;
  /** As people count: from 1, with Go last. */
  readonly number: number;
  /** As the sentences of events give it, in the language that was asked for. In English, as the rules do. */
  readonly name: string;
  /** To print on a board: the name, less the number that tells one deck's places apart, as in "Chance 2", and the jail's "Just Visiting". */
  readonly label: string;
  readonly kind: Place["kind"];
  /** A street's group, `railroad` or `utility`; `null` for a place that cannot be owned. */
  readonly group: string | null;
  /** A CSS colour for a street's group, from the rules' `colours` or its name, light enough for dark lettering. The shades may change. */
  readonly colour: string | null;
  /** `null` for a place that cannot be owned. */
  readonly price: number | null;
  /** What a visitor pays now, with plug-ins' rents but before any `amount` hook; `null` for a place that cannot be owned. */
  readonly rent: number | null;
  /** Whether `rent` is due for each pip of the visitor's throw. */
  readonly timesThrow: boolean;
  /** The seats whose tokens stand here. */
  readonly tokens: readonly Seat[];
}

/** A player, as an interface shows them. Their deeds are in the order of the board. */
export interface PlayerDisplay extends Player {
  readonly seat: Seat;
  /** As `worthOf` gives it. */
  readonly worth: number;
  /** Whether the game waits for them. */
  readonly awaited: boolean;
  /** Where they stand, in words: "In jail", "Just Visiting", or the name of the place. */
  readonly where: string;
}

/** What a seat is asked: the phase, with the sums that the question needs. */
export type Decision =
  | Extract<Phase, { readonly type: "roll" | "endTurn" | "tax" | "cardChoice" | "placement" | "plugin" }>
  | (Extract<Phase, { readonly type: "trade" }> & {
      /** What accepting would cost at once, besides the terms, for the mortgaged deeds that it brings. */
      readonly fees: number;
    })
  | (Extract<Phase, { readonly type: "purchase" | "mortgagedDeed" }> & {
      /** What it costs to buy the deed, or to lift its mortgage. */
      readonly price: number;
    })
  | (Extract<Phase, { readonly type: "debt" }> & {
      /** What is still to be raised. */
      readonly short: number;
    })
  | (Extract<Phase, { readonly type: "auction" }> & {
      /** What the seat may bid: `undefined` if it can only pass. */
      readonly range: { readonly least: number; readonly most: number } | undefined;
    });

/** One button of the question that a seat is asked. */
export interface Answer {
  readonly action: PlayerAction;
  /** Why it is disabled. */
  readonly refusal: Refusal | undefined;
}

/** One kind of move that is open to a seat: a button, or a command. */
export interface Choice {
  readonly type: PlayerAction["type"];
  /** True of bids and offers, whose actions are only examples: ask the player for the sum or the terms. */
  readonly needsInput: boolean;
  /** The first of `actions`. */
  readonly action: PlayerAction;
  /** Each way to make it, unless it `needsInput`. */
  readonly actions: readonly PlayerAction[];
}

function spoken(language: Language | Catalogue | number = "en"): Language | Catalogue {
  return typeof language === "number" ? "en" : language;
}

/**
 * Turns a view into what to show and which choices to offer, by asking the engine, so that no interface decides a
 * rule. It holds nothing else: make one for each view.
 */
export class UserInterfaceConnector {
  /** The moment of the game that it tells of. */
  readonly view: GameView;
  readonly #game: MonopolyGame;

  /** @param game Needed for a variant with code of its own. The rules are in the view, and the plug-ins that ship are known. */
  constructor(view: GameView, game?: GameSource) {
    this.view = view;
    this.#game = gameForState(view.rules, game);
  }

  /** The whole board, from Go. */
  places(language: Language | Catalogue = "en"): PlaceDisplay[] {
    return this.view.deeds.map((_, place) => this.place(place, language));
  }

  /** One place, by its index. */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- This form alone would not fit `map`.
  place(place: number, language?: Language | Catalogue): PlaceDisplay;
  /** In English. This form can be handed to `map`, whose index is no language. */
  place(place: number): PlaceDisplay;
  place(place: number, language?: Language | Catalogue | number): PlaceDisplay {
    const { view } = this;
    const name = wordingOf(view, spoken(language)).names.place(place);
    const spot = placeAt(view, place);
    const property = isProperty(spot) ? spot : undefined;
    return {
      ...deedAt(view, place),
      place,
      number: placeNumber(view.rules.board, place),
      name,
      label: labelOf(spot, name),
      kind: spot.kind,
      group: property ? groupName(property) : null,
      colour:
        spot.kind === "street"
          ? (groupColours(view.rules).find(({ group }) => group === spot.group)?.light ?? null)
          : null,
      price: property?.price ?? null,
      rent: property ? rentShown(usableHooks(this.#game, view.rules), view, place) : null,
      timesThrow: "timesThrow" in spot && spot.timesThrow === true,
      tokens: playersIn(view).filter((seat) => playerAt(view, seat).position === place),
    };
  }

  /**
   * The rows of a place's card, as the rules in play have them: its price, each rent that can come about, and so on. Rents
   * are as `PlaceDisplay.rent` gives them. A plug-in's say on any other sum is taken for the current player.
   */
  placeDetails(
    place: number,
    language: Language | Catalogue = "en",
  ): { readonly label: string; readonly value: string }[] {
    return detailsOf(this.#game, this.view, place, language);
  }

  /** Every seat, those who are out included. */
  players(language: Language | Catalogue = "en"): PlayerDisplay[] {
    return this.view.players.map((_, seat) => this.player(seat, language));
  }

  /** One player, by their seat. */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- This form alone would not fit `map`.
  player(seat: Seat, language?: Language | Catalogue): PlayerDisplay;
  /** In English. This form can be handed to `map`, whose index is no language. */
  player(seat: Seat): PlayerDisplay;
  player(seat: Seat, language?: Language | Catalogue | number): PlayerDisplay {
    const { view } = this;
    const player = playerAt(view, seat);
    const deeds = player.deeds.toSorted((a, b) => a - b);
    const where = describeWhere(view, seat, spoken(language));
    return { ...player, deeds, seat, where, worth: worthOf(view, seat), awaited: waitingFor(view).includes(seat) };
  }

  /** What to show a seat now, whether or not it is asked; with `null`, what to show a spectator. */
  prompt(seat: Seat | null, language: Language | Catalogue = "en"): Prompt {
    return promptOf(this.#game, this.view, seat, language);
  }

  /** The button that sends a prompt's form, given the sum or the terms that it holds now. */
  fill(form: PromptForm, value: number | Terms, language: Language | Catalogue = "en"): PromptOption {
    return filled(this.#game, this.view, form, value, language);
  }

  /** What the game asks of a seat; `undefined` if it does not wait for that seat. */
  decision(seat: Seat): Decision | undefined {
    const { view } = this;
    const { phase } = view;
    if (!waitingFor(view).includes(seat)) return undefined;
    switch (phase.type) {
      case "purchase":
        return { ...phase, price: askingPrice(view) };
      case "mortgagedDeed":
        return { ...phase, price: unmortgageCost(view, phase.place) };
      case "debt":
        return { ...phase, short: Math.max(phase.payment.amount - playerAt(view, seat).cash, 0) };
      case "auction":
        return { ...phase, range: bidRange(view, seat) };
      case "trade":
        return { ...phase, fees: transferFees(view, phase.trade.give.deeds) };
      case "dice":
      case "card":
      case "over":
        return undefined;
      default:
        return phase;
    }
  }

  /** What a seat may do now, in its turn or out of it. For an awaited seat the first is a way forward. */
  choices(seat: Seat): Choice[] {
    const legal = this.#game.legalActions(this.view, seat);
    return legal.flatMap((action) => {
      const { type } = action;
      const actions = legal.filter((other) => other.type === type);
      return action === actions[0] ? { type, needsInput: traitsOf(type).needsInput ?? false, action, actions } : [];
    });
  }

  /** The buttons of a seat's `decision`, those that must be disabled included. Bids and counter-offers need a form. */
  answers(seat: Seat): Answer[] {
    const { view } = this;
    if (!waitingFor(view).includes(seat)) return [];
    // Unlike a prompt, this lists the deeds that take no building too.
    const actions = view.phase.type === "placement" ? siteActions("build", view, seat) : questionOf(view, seat).moves;
    return actions.map((action) => ({ action, refusal: this.checkAction(action) }));
  }

  /** The kinds of business that can ever be done under the rules in play, whatever the moment. */
  businesses(): Business[] {
    return businessesOf(this.view);
  }

  /** A seat's deeds for one kind of business, in the order of the board, each with its sum and any refusal. */
  sites(seat: Seat, business: Business): Site[] {
    return sitesOf(this.#game, this.view, seat, business);
  }

  /** The others still in the game, from the next to play. */
  opponents(seat: Seat): Seat[] {
    return opponentsOf(this.view, seat);
  }

  /** What plug-ins add to trades, with the fields that a form asks for. */
  goods(language: Language | Catalogue = "en"): GoodForm[] {
    return goodForms(this.#game, this.view, language);
  }

  /** A good of an offer in words, as "a loan of $100, to be repaid with $110". */
  good(good: PluginItem, language: Language | Catalogue = "en"): string {
    return wordingOf(this.view, withPluginWording(language, this.#game)).names.plugin("good", good);
  }

  /** The kinds of building that plug-ins add, each with a short mark for the board, and in words, as "a skyscraper". */
  extraBuildings(
    language: Language | Catalogue = "en",
  ): { readonly plugin: string; readonly name: string; readonly symbol: string; readonly text: string }[] {
    const { names } = wordingOf(this.view, withPluginWording(language, this.#game));
    return (usableHooks(this.#game, this.view.rules)?.plugins ?? []).flatMap(({ id: plugin, definition }) =>
      Object.entries(definition.buildings ?? {}).map(([name, { symbol = name.charAt(0).toUpperCase() }]) => {
        return { plugin, name, symbol, text: names.plugin("building", { plugin, name, data: null }) };
      }),
    );
  }

  /** How the throws for the start went, at any point of the game; `null` if there were none. */
  startingThrows(language: Language | Catalogue = "en"): string | null {
    const { view } = this;
    return describeStart({ ...view, turn: { ...view.turn, dice: null } }, language)[0] ?? null;
  }

  /** The most that a seat can put into a trade. */
  tradable(seat: Seat): Bundle {
    return tradable(this.view, seat);
  }

  /** Why a move would be refused, or `undefined` if it is legal. */
  checkAction(action: PlayerAction): Refusal | undefined {
    return this.#game.checkAction(this.view, action);
  }
}
