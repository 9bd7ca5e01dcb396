import type { ActionRule, Traits } from "./action-rule.js";
import type { Action, PlayerAction, RefereeAction } from "./actions.js";
import { bid, pass } from "./auction.js";
import { resign } from "./bankruptcy.js";
import { build } from "./building.js";
import { giveUp, payDebt } from "./debt.js";
import { roll } from "./dice.js";
import { payFine, useJailCard } from "./jail.js";
import { keepMortgage, mortgage, unmortgage } from "./mortgage.js";
import { buy, decline } from "./purchase.js";
import { queueDice, shuffleDeck, stackDeck, supplyCard, supplyDice } from "./referee/chance.js";
import { giveCash, giveJailCard, setDeeds } from "./referee/holdings.js";
import { changeRules } from "./referee/rules.js";
import { placeToken, putInJail, setTurn } from "./referee/tokens.js";
import { sell } from "./selling.js";
import { payTax } from "./tax.js";
import { acceptTrade, counterTrade, proposeTrade, refuseTrade, withdrawTrade } from "./trade.js";
import { endTurn } from "./turn.js";

/** In the order of `legalActions`: what moves the game on comes first, and what gives it up comes last. */
export const PLAYER_RULES: { readonly [Type in PlayerAction["type"]]: ActionRule<Type> } = {
  roll,
  buy,
  decline,
  payTax,
  payDebt,
  endTurn,
  pass,
  bid,
  refuseTrade,
  acceptTrade,
  keepMortgage,
  useJailCard,
  payFine,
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
