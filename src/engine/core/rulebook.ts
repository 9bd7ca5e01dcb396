import type { Action, PlayerAction, RefereeAction } from "../actions.js";
import { resign } from "../debt/bankruptcy.js";
import { giveUp, payDebt } from "../debt/debt.js";
import { forceChance, plugin } from "../plugins/actions.js";
import { bid, pass } from "../property/auction.js";
import { build } from "../property/building.js";
import { keepMortgage, mortgage, unmortgage } from "../property/mortgage.js";
import { buy, decline } from "../property/purchase.js";
import { sell } from "../property/selling.js";
import { queueDice, shuffleDeck, stackDeck, supplyCard, supplyDice } from "../referee/chance.js";
import { giveCash, giveJailCard, setDeeds } from "../referee/holdings.js";
import { changeRules } from "../referee/rules.js";
import { placeToken, putInJail, setTurn } from "../referee/tokens.js";
import { acceptTrade, counterTrade, proposeTrade, refuseTrade, withdrawTrade } from "../trade/trade.js";
import { choose } from "../turn/cards.js";
import { roll } from "../turn/dice.js";
import { payFine, useJailCard } from "../turn/jail.js";
import { payTax } from "../turn/tax.js";
import { endTurn } from "../turn/turn.js";
import type { ActionRule, Traits } from "./action-rule.js";

/** In the order of `legalActions`: what moves the game on comes first, and what gives it up comes last. */
export const PLAYER_RULES: { readonly [Type in PlayerAction["type"]]: ActionRule<Type> } = {
  roll,
  buy,
  decline,
  payTax,
  choose,
  payDebt,
  endTurn,
  pass,
  bid,
  refuseTrade,
  acceptTrade,
  keepMortgage,
  useJailCard,
  payFine,
  plugin,
  build,
  unmortgage,
  mortgage,
  sell,
  giveUp,
  withdrawTrade,
  counterTrade,
  proposeTrade,
  resign,
};

export const REFEREE_RULES: { readonly [Type in RefereeAction["type"]]: ActionRule<Type> } = {
  supplyDice,
  supplyCard,
  forceChance,
  queueDice,
  stackDeck,
  shuffleDeck,
  giveCash,
  setDeeds,
  giveJailCard,
  placeToken,
  putInJail,
  setTurn,
  changeRules,
};

const RULES = { ...PLAYER_RULES, ...REFEREE_RULES };

export function traitsOf(type: Action["type"]): Traits {
  return RULES[type].traits ?? {};
}

/** Whether an action moves the game on. */
export function isWayForward({ type }: PlayerAction): boolean {
  return !traitsOf(type).makesNoProgress;
}
