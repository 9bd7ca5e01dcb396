import { DECK_NAMES } from "../../rules/cards.js";
import type { Terms } from "../actions.js";
import { checkCash, checkDeed, checkOwner, checkSeat } from "../core/checks.js";
import { playerAt, propertyAt } from "../core/lookup.js";
import type { Hooks } from "../hooks.js";
import { checkGroupIsBare, transferFees } from "../property/mortgage.js";
import type { Check } from "../refusals.js";
import { debtOf } from "../seats.js";
import type { Bundle, Seat, Situation, Trade } from "../state.js";

/** The most that a player can put into a trade: their cash, the deeds of groups with no buildings, and jail cards. */
export function tradable(game: Situation, seat: Seat): Bundle {
  const { cash, deeds, jailCards } = playerAt(game, seat);
  return {
    cash,
    deeds: deeds.filter((place) => !checkGroupIsBare(game, place)),
    jailCards: jailCards.map(({ deck }) => deck),
  };
}

/** The lists are copied, so that a state shares nothing with the caller's action. */
export function tradeOf(from: Seat, to: Seat, { give, take }: Terms): Trade {
  const whole = ({ cash = 0, deeds = [], jailCards = [], goods = [] }: Partial<Bundle> = {}): Bundle => ({
    cash,
    deeds: [...deeds],
    jailCards: [...jailCards],
    ...(goods.length > 0 && { goods: JSON.parse(JSON.stringify(goods)) as typeof goods }),
  });
  return { from, to, give: whole(give), take: whole(take) };
}

/** Whether a trade could be carried out as things stand. */
export function checkTrade(game: Situation, trade: Trade, hooks?: Hooks): Check {
  const { from, to } = trade;
  if (from === to) return { code: "tradeWithSelf" };
  if (isEmpty(trade.give) && isEmpty(trade.take)) return { code: "emptyTrade" };
  const refusal =
    checkSeat(game, to) ?? checkGoods(game, trade, "give", hooks) ?? checkGoods(game, trade, "take", hooks);
  if (refusal) return refusal;
  const give = withCashOfGoods(trade.give, hooks);
  const take = withCashOfGoods(trade.take, hooks);
  return (
    checkHolds(game, from, give) ??
    checkHolds(game, to, take) ??
    checkCoversDebt(game, from, give, take) ??
    checkCoversDebt(game, to, take, give)
  );
}

function isEmpty({ cash, deeds, jailCards, goods }: Bundle): boolean {
  return cash === 0 && deeds.length === 0 && jailCards.length === 0 && !goods;
}

function checkGoods(game: Situation, trade: Trade, side: "give" | "take", hooks: Hooks | undefined): Check {
  const { goods } = trade[side];
  if (goods && !hooks) return { code: "malformedAction", field: side };
  return goods
    ?.map((good) => hooks?.checkGood(game, good, side === "give" ? trade.from : trade.to, trade))
    .find(Boolean);
}

function withCashOfGoods(bundle: Bundle, hooks: Hooks | undefined): Bundle {
  if (!bundle.goods || !hooks) return bundle;
  return { ...bundle, cash: bundle.goods.reduce((sum, good) => sum + hooks.cashWith(good), bundle.cash) };
}

function checkHolds(game: Situation, seat: Seat, { cash, deeds, jailCards }: Bundle): Check {
  for (const place of deeds) {
    const refusal = checkDeed(game, place) ?? checkOwner(game, seat, place) ?? checkGroupIsBare(game, place);
    if (refusal) return refusal;
  }
  for (const deck of jailCards.length > 0 ? DECK_NAMES : []) {
    const held = playerAt(game, seat).jailCards.filter((card) => card.deck === deck).length;
    if (jailCards.filter((name) => name === deck).length > held) return { code: "noJailCard", seat, deck };
  }
  return checkCash(game, seat, cash);
}

/** A debtor's cash must cover the debt once the trade and its fees are through, so nothing is given away to spite a creditor. */
function checkCoversDebt(game: Situation, seat: Seat, given: Bundle, taken: Bundle): Check {
  const debt = debtOf(game, seat);
  if (!debt) return undefined;
  const fees = transferFees(game, taken.deeds);
  const short = debt.payment.amount - (playerAt(game, seat).cash - given.cash + taken.cash - fees);
  return short > 0 ? { code: "debtNotCovered", seat, short } : undefined;
}

/** One sound offer, if any of a few plain kinds is: a deed bought or sold at its price, or failing that a gift. */
export function exampleTerms(game: Situation, from: Seat, to: Seat): Terms[] {
  const shortOf = (seat: Seat) => (debtOf(game, seat)?.payment.amount ?? 0) - playerAt(game, seat).cash;
  const short = shortOf(from);
  const priceOf = (place: number) => propertyAt(game, place).price;
  const theirs = tradable(game, to).deeds.slice(0, 1);
  const mine = tradable(game, from).deeds.slice(0, 1);
  const examples: Terms[] = [
    ...theirs.map((place) => ({ give: { cash: priceOf(place) }, take: { deeds: [place] } })),
    ...mine.map((place) => ({ give: { deeds: [place] }, take: { cash: Math.max(priceOf(place), short) } })),
    { give: { cash: Math.max(1, shortOf(to)) } },
    { take: { cash: Math.max(1, short) } },
    { give: { deeds: mine }, take: { deeds: theirs } },
  ];
  const sound = examples.find((terms) => !checkTrade(game, tradeOf(from, to, terms)));
  return sound ? [sound] : [];
}
