import { TOKENS } from "../engine/setup.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import type { ExtraBuilding, GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import { type PlaceDisplay, UserInterfaceConnector } from "../table/index.js";
import type { Catalogue } from "../text/catalogue.js";
import { describeError, describeEvent, describeSum } from "../text/describe.js";
import { editionCards } from "../variants/editions/cards.js";
import type { Phrases } from "./phrases/en.js";

/** The connector of the console: a view as text in one language. */
export class TextConnector extends UserInterfaceConnector {
  /** The language, with the wording of the game's plug-ins and of its edition's cards. */
  readonly language: Catalogue;

  constructor(
    view: GameView,
    game: MonopolyGame,
    readonly phrases: Phrases,
  ) {
    super(view, game);
    this.language = {
      extends: phrases.language,
      plugins: game.plugins,
      cards: editionCards(view.rules, phrases.language),
    };
  }

  override place(place: number): PlaceDisplay {
    return super.place(place, this.language);
  }

  sum(amount: number): string {
    return describeSum(amount, this.view, this.language);
  }

  name(seat: Seat): string {
    return this.player(seat).name;
  }

  /** A name as it opens a sentence that speaks to the player. */
  address(seat: Seat): string {
    return this.name(seat).replace(/^./u, (first) => first.toUpperCase());
  }

  cash(seat: Seat): string {
    return this.sum(this.player(seat).cash);
  }

  token(seat: Seat): string {
    const { token } = this.player(seat);
    const known = TOKENS.find((each) => each === token);
    return known ? this.phrases.tokens[known] : token;
  }

  /** "39 – Boardwalk". A dash within the name gives way to a comma. */
  position(place: number, field: "name" | "label" = "name"): string {
    const { number, [field]: name } = this.place(place);
    return `${number} – ${name.replace(/ [-–] /g, ", ")}`;
  }

  /** "[Baltic Avenue] – purple street, rent 4" */
  deed(place: number): string {
    const { status } = this.phrases;
    const deed = this.place(place);
    const { houses, hotel, extra, mortgaged } = deed;
    const parts = [
      status.deed(deed),
      houses > 0 && status.houses(houses),
      hotel && status.hotel,
      extra && this.extra(extra).text,
      mortgaged && status.mortgaged,
    ];
    return `[${deed.name}] – ${parts.filter(Boolean).join(", ")}`;
  }

  /** The mark and the words for a plug-in's building. */
  extra({ plugin, name }: ExtraBuilding): { readonly symbol: string; readonly text: string } {
    const kind = this.extraBuildings(this.language).find((each) => each.plugin === plugin && each.name === name);
    return kind ?? { symbol: "?", text: name };
  }

  status(seat: Seat): string[] {
    const { status } = this.phrases;
    const { name, position, inJail, out, deeds, jailCards } = this.player(seat);
    const where = inJail ? `${this.position(position, "label")} (${status.inJail})` : this.position(position);
    return [
      status.title(name, this.token(seat)),
      out ? `(${status.out})` : status.position(where),
      status.cash(this.cash(seat)),
      ...jailCards.map(({ deck }) => status.cash(status.jailCard(deck))),
      status.deeds,
      ...(deeds.length > 0 ? deeds.map((place) => this.deed(place)) : [status.noDeeds]),
    ];
  }

  event(event: GameEvent): string {
    return describeEvent(event, this.view, this.language);
  }

  refusal(refusal: Refusal): string {
    return describeError(refusal, this.view, this.language);
  }
}
