import { isPluginData } from "../../rules/plugins.js";
import {
  type ActionRule,
  isCount,
  isDeck,
  isListOf,
  isObjectOf,
  isOptional,
  isSetOf,
  isText,
  isWhole,
} from "../core/action-rule.js";
import { checkAwaited, checkMoment, checkOption, checkPhase } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { jailCardOf, moveDeed, moveJailCard, pay } from "../core/holdings.js";
import { phaseOf } from "../core/lookup.js";
import type { EventOf } from "../events.js";
import { transferTasks } from "../property/mortgage.js";
import type { Check } from "../refusals.js";
import { opponentsOf } from "../seats.js";
import type { Bundle, Seat, Situation, Trade } from "../state.js";
import { checkTrade, exampleTerms, tradeOf } from "./trade-terms.js";

export const MOST_GOODS = 8;

const isBundle = isOptional(
  isObjectOf({
    cash: isOptional(isCount),
    deeds: isOptional(isSetOf(isWhole)),
    jailCards: isOptional(isListOf(isDeck)),
    goods: isOptional(isListOf(isObjectOf({ plugin: isText, name: isText, data: isPluginData }), MOST_GOODS)),
  }),
);

function openTrade(game: Situation): Trade {
  return phaseOf(game, "trade").trade;
}

function checkOffersLeft({ turn, rules }: Situation, seat: Seat): Check {
  const made = turn.offers.filter((maker) => maker === seat).length;
  return made < rules.offersPerTurn ? undefined : { code: "tooManyOffers", limit: rules.offersPerTurn };
}

function checkMayPropose(game: Situation, seat: Seat): Check {
  return checkOption(game.rules.trades, "trades") ?? checkMoment(game, seat, "trade") ?? checkOffersLeft(game, seat);
}

function checkMayCounter(game: Situation, seat: Seat): Check {
  return checkAwaited(game, seat, "trade") ?? checkOffersLeft(game, seat);
}

function makeOffer(draft: Draft, trade: Trade): void {
  draft.turn().offers = [...draft.state.turn.offers, trade.from];
  draft.emit({ type: "tradeProposed", trade });
  draft.open({ type: "trade", player: trade.to, trade });
}

function closeOffer(draft: Draft, reason: EventOf<"tradeClosed">["reason"], timedOut?: true): Trade {
  const trade = openTrade(draft.state);
  draft.emit({ type: "tradeClosed", trade, reason, ...(timedOut && { timedOut }) });
  draft.close();
  return trade;
}

function handOver(draft: Draft, from: Seat, to: Seat, { cash, deeds, jailCards }: Bundle): void {
  pay(draft, { from, to, amount: cash, reason: "trade", place: null });
  for (const place of deeds) moveDeed(draft, place, to, "trade");
  for (const deck of jailCards) moveJailCard(draft, jailCardOf(draft.state, from, deck), from, to, "trade");
}

export const proposeTrade: ActionRule<"proposeTrade"> = {
  traits: { needsInput: true, makesNoProgress: true },
  fields: { to: isWhole, give: isBundle, take: isBundle },
  check: (game, action, hooks) =>
    checkMayPropose(game, action.player) ?? checkTrade(game, tradeOf(action.player, action.to, action), hooks),
  apply(draft, action) {
    draft.suspend();
    makeOffer(draft, tradeOf(action.player, action.to, action));
  },
  candidates(game, player) {
    if (checkMayPropose(game, player)) return [];
    return opponentsOf(game, player).flatMap((to) =>
      exampleTerms(game, player, to).map((terms) => ({ type: "proposeTrade", player, to, ...terms })),
    );
  },
};

export const counterTrade: ActionRule<"counterTrade"> = {
  traits: { needsInput: true, makesNoProgress: true, answersDeal: true },
  fields: { give: isBundle, take: isBundle },
  check: (game, action, hooks) =>
    checkMayCounter(game, action.player) ??
    checkTrade(game, tradeOf(action.player, openTrade(game).from, action), hooks),
  apply: (draft, action) => makeOffer(draft, tradeOf(action.player, closeOffer(draft, "countered").from, action)),
  candidates(game, player) {
    if (checkMayCounter(game, player)) return [];
    return exampleTerms(game, player, openTrade(game).from).map((terms) => ({
      type: "counterTrade",
      player,
      ...terms,
    }));
  },
};

export const acceptTrade: ActionRule<"acceptTrade"> = {
  traits: { answersDeal: true },
  fields: {},
  check: (game, { player }, hooks) => checkAwaited(game, player, "trade") ?? checkTrade(game, openTrade(game), hooks),
  apply(draft) {
    const { from, to, give, take } = closeOffer(draft, "accepted");
    handOver(draft, from, to, give);
    handOver(draft, to, from, take);
    for (const good of give.goods ?? []) draft.hooks?.giveGood(draft, good, from, to);
    for (const good of take.goods ?? []) draft.hooks?.giveGood(draft, good, to, from);
    draft.schedule(transferTasks(draft.state, [...give.deeds, ...take.deeds]));
  },
};

export const refuseTrade: ActionRule<"refuseTrade"> = {
  traits: { answersDeal: true },
  fields: { timedOut: isOptional((value) => value === true) },
  check: (game, { player }) => checkAwaited(game, player, "trade"),
  apply: (draft, { timedOut }) => void closeOffer(draft, "refused", timedOut),
};

export const withdrawTrade: ActionRule<"withdrawTrade"> = {
  fields: {},
  check: (game, { player }) =>
    checkPhase(game, "trade") ?? (openTrade(game).from === player ? undefined : { code: "notYourOffer" }),
  apply: (draft) => void closeOffer(draft, "withdrawn"),
};
