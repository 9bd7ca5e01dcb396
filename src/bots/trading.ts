import type { PlayerAction } from "../engine/actions.js";
import { deedAt, playerAt } from "../engine/core/lookup.js";
import { transferFees } from "../engine/property/mortgage.js";
import type { GameView, Seat, Trade } from "../engine/state.js";
import type { Chance } from "../kit/chance.js";
import { type Engine, ifLegal } from "./bot.js";
import { censusOf, type Holding, isAmong, only } from "./census.js";
import { greatestSum, NONE, Outlook } from "./outlook.js";
import { printedValue } from "./printed-value.js";
import { prospectsOf } from "./prospects.js";
import { NORMAL, type Style } from "./style.js";

/** Deeds that would change hands between the maker of an offer and a partner. */
interface Swap {
  readonly from: Seat;
  readonly to: Seat;
  readonly give: readonly number[];
  readonly take: readonly number[];
}

/** A swap as one style sees it, for any sum that the maker adds (or asks, if negative). */
class Appraisal {
  readonly #style: Style;
  readonly #margin: number;
  readonly #maker: Outlook;
  readonly #partner: Outlook;
  readonly #makerFees: number;
  readonly #partnerFees: number;

  constructor(view: GameView, style: Style, { from, to, give, take }: Swap) {
    this.#style = style;
    this.#margin = style.margin * prospectsOf(view.rules).unit;
    this.#maker = new Outlook(view, style, from, take, give);
    this.#partner = new Outlook(view, style, to, give, take);
    this.#makerFees = transferFees(view, take);
    this.#partnerFees = transferFees(view, give);
  }

  forMaker(cash: number): number {
    return this.#makerGain(cash) - this.#style.rivalry * Math.max(this.#partnerGain(cash), 0) - this.#margin;
  }

  forPartner(cash: number): number {
    return this.#partnerGain(cash) - this.#style.rivalry * Math.max(this.#makerGain(cash), 0) - this.#margin;
  }

  #makerGain(cash: number): number {
    return this.#maker.gainWith(-cash) - this.#makerFees;
  }

  #partnerGain(cash: number): number {
    return this.#partner.gainWith(cash) - this.#partnerFees;
  }
}

export function acceptsTrade(view: GameView, style: Style, { from, to, give, take }: Trade): boolean {
  const cards = (give.jailCards.length - take.jailCards.length) * (view.rules.jailFine / 2);
  const appraisal = new Appraisal(view, style, { from, to, give: give.deeds, take: take.deeds });
  return appraisal.forPartner(give.cash - take.cash + cards) > 0;
}

/** At most one offer in a turn, so that nobody is pestered: the best of its ideas that it thinks its partner would take. */
export function makeOffer(
  view: GameView,
  style: Style,
  player: Seat,
  engine: Engine,
  chance: Chance,
): PlayerAction | undefined {
  if (!view.rules.trades || view.turn.offers.length > 0) return undefined;
  const offersLow = style.lowOfferShare > 0 && chance.fraction() < style.lowOfferShare;
  let best: PlayerAction | undefined;
  let most = 0;
  for (let idea = 0; idea < style.ideas; idea++) {
    const swap = anySwap(view, player, chance);
    if (!swap || (offersLow && swap.give.length > 0)) continue;
    const appraisal = new Appraisal(view, style, swap);
    const cash = offersLow ? Math.ceil(1.1 * printedValue(view, swap.take)) + 1 : priceOf(view, style, swap, appraisal);
    if (cash === undefined) continue;
    const gain = appraisal.forMaker(cash);
    const offer = gain > most && ifLegal(view, engine, offerOf(swap, cash));
    if (!offer) continue;
    best = offer;
    most = gain;
  }
  return best;
}

/** A sum that suits both sides, if there is one. It takes its partner to think as `normal` does. */
function priceOf(view: GameView, style: Style, swap: Swap, own: Appraisal): number | undefined {
  const [least, most] = [-playerAt(view, swap.to).cash, playerAt(view, swap.from).cash];
  const highest = greatestSum(least, most, (cash) => own.forMaker(cash) > 0);
  if (highest < least) return undefined;
  const theirs = style === NORMAL ? own : new Appraisal(view, NORMAL, swap);
  if (theirs.forPartner(highest) <= 0) return undefined;
  const lowest = greatestSum(least, highest, (cash) => theirs.forPartner(cash) <= 0) + 1;
  return Math.round(highest - style.greed * (highest - lowest));
}

function offerOf({ from, to, give, take }: Swap, cash: number): PlayerAction {
  return {
    type: "proposeTrade",
    player: from,
    to,
    give: { cash: Math.max(cash, 0), deeds: give },
    take: { cash: Math.max(-cash, 0), deeds: take },
  };
}

/**
 * An opponent's part of a group that it shares with them, for cash or for its own part of another. It is picked at
 * random, so one player's refusals neither bring the same offer every turn nor keep it from dealing with the others.
 */
function anySwap(view: GameView, from: Seat, chance: Chance): Swap | undefined {
  const { streets } = censusOf(view);
  const wanted = streets[chance.below(streets.length)];
  if (!wanted || !isWorthGathering(from, wanted)) return undefined;
  const to =
    deedAt(view, chance.pick(wanted.places.filter((place) => deedAt(view, place).owner !== from))).owner ?? from;
  const partOf = ({ places }: Holding, seat: Seat) => places.filter((place) => deedAt(view, place).owner === seat);
  const shared = streets.filter(({ holders }) => isAmong(from, holders) && isAmong(to, holders));
  const offered = chance.pick(shared);
  return { from, to, give: offered === wanted ? NONE : partOf(offered, from), take: partOf(wanted, to) };
}

/** Whether a player has a part of a group, and the bank none. */
function isWorthGathering(seat: Seat, { holders, isForSale }: Holding): boolean {
  return !isForSale && isAmong(seat, holders) && holders !== only(seat);
}
