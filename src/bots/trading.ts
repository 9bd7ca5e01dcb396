import type { PlayerAction } from "../engine/actions.js";
import { deedAt, playerAt } from "../engine/lookup.js";
import { transferFee } from "../engine/mortgage.js";
import type { GameView, Seat, Trade } from "../engine/state.js";
import type { Chance } from "../kit/chance.js";
import { type Engine, ifLegal } from "./bot.js";
import { printedValue } from "./holdings.js";
import { greatestSum, NONE, Outlook } from "./outlook.js";
import { type Group, prospectsOf } from "./prospects.js";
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
  readonly #makerBefore: number;
  readonly #partnerBefore: number;

  constructor(view: GameView, style: Style, { from, to, give, take }: Swap) {
    const fees = (places: readonly number[]) => places.reduce((sum, place) => sum + transferFee(view, place), 0);
    this.#style = style;
    this.#margin = style.margin * prospectsOf(view.rules).unit;
    this.#maker = new Outlook(view, style, from, take, give);
    this.#partner = new Outlook(view, style, to, give, take);
    this.#makerBefore = new Outlook(view, style, from).worthWith(0) + fees(take);
    this.#partnerBefore = new Outlook(view, style, to).worthWith(0) + fees(give);
  }

  forMaker(cash: number): number {
    return this.#makerGain(cash) - this.#style.rivalry * Math.max(this.#partnerGain(cash), 0) - this.#margin;
  }

  forPartner(cash: number): number {
    return this.#partnerGain(cash) - this.#style.rivalry * Math.max(this.#makerGain(cash), 0) - this.#margin;
  }

  #makerGain(cash: number): number {
    return this.#maker.worthWith(-cash) - this.#makerBefore;
  }

  #partnerGain(cash: number): number {
    return this.#partner.worthWith(cash) - this.#partnerBefore;
  }
}

export function acceptsTrade(view: GameView, style: Style, { from, to, give, take }: Trade): boolean {
  const cards = (give.jailCards.length - take.jailCards.length) * (view.rules.jailFine / 2);
  const appraisal = new Appraisal(view, style, { from, to, give: give.deeds, take: take.deeds });
  return appraisal.forPartner(give.cash - take.cash + cards) > 0;
}

/** At most one offer in a turn, so that nobody is pestered: the best that it thinks its partner would take. */
export function makeOffer(
  view: GameView,
  style: Style,
  player: Seat,
  engine: Engine,
  chance: Chance,
): PlayerAction | undefined {
  if (!view.rules.trades || view.turn.offers.includes(player) || chance.fraction() >= style.initiative)
    return undefined;
  const cheeky = style.cheek > 0 && chance.fraction() < style.cheek;
  let best: PlayerAction | undefined;
  let most = 0;
  for (const swap of swapsFor(view, player)) {
    if (cheeky && swap.give.length > 0) continue;
    const appraisal = new Appraisal(view, style, swap);
    const cash = cheeky ? Math.ceil(1.1 * printedValue(view, swap.take)) + 1 : priceOf(view, style, swap, appraisal);
    if (cash === undefined) continue;
    // With a little luck in the choice, one player's refusals do not keep it from dealing with the others.
    const gain = appraisal.forMaker(cash) * (1 + chance.fraction());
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

/** For each group that it shares with an opponent: their part of it, for cash or for its own part of another. */
function swapsFor(view: GameView, from: Seat): Swap[] {
  const { groups } = prospectsOf(view.rules);
  const swaps: Swap[] = [];
  const partOf = ({ places }: Group, seat: Seat) => places.filter((place) => deedAt(view, place).owner === seat);
  const holdsSome = ({ places }: Group, seat: Seat) => places.some((place) => deedAt(view, place).owner === seat);
  const mine = groups.filter((group) => holdsSome(group, from));
  for (let to = 0; to < view.players.length; to++) {
    if (to === from) continue;
    const shared = mine.filter((group) => holdsSome(group, to));
    for (const wanted of shared) {
      const take = partOf(wanted, to);
      swaps.push({ from, to, give: NONE, take });
      for (const other of shared) if (other !== wanted) swaps.push({ from, to, give: partOf(other, from), take });
    }
  }
  return swaps;
}
