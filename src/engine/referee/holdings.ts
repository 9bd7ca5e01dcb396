import { cardNumbers, type DeckName } from "../../rules/cards.js";
import type { DeedChange } from "../actions.js";
import {
  type ActionRule,
  type FieldTest,
  isCount,
  isDeck,
  isListOf,
  isObjectOf,
  isOneOf,
  isOptional,
  isWhole,
} from "../core/action-rule.js";
import { checkCash, checkDeed, checkSeat } from "../core/checks.js";
import { moveDeed, moveJailCard, pay, setBuildings, setExtra, setMortgaged } from "../core/holdings.js";
import { cardAt, deedAt, missing } from "../core/lookup.js";
import { checkEstate } from "../property/estate.js";
import type { Check } from "../refusals.js";
import type { Deed, Situation } from "../state.js";
import { checkInDeck } from "./chance.js";

/** Bids and offers were checked against what the players held, so nothing is staged while they stand. */
export function checkNoDealIsOpen({ phase: { type } }: Situation): Check {
  return type === "auction" || type === "placement" || type === "trade"
    ? { code: "wrongPhase", phase: type }
    : undefined;
}

export const giveCash: ActionRule<"giveCash"> = {
  fields: { seat: isWhole, amount: isWhole },
  check: (game, { seat, amount }) => checkSeat(game, seat) ?? checkNoDealIsOpen(game) ?? checkCash(game, seat, -amount),
  apply(draft, { seat, amount }) {
    const [from, to] = amount < 0 ? [seat, "bank" as const] : ["bank" as const, seat];
    pay(draft, { from, to, amount: Math.abs(amount), reason: "referee", place: null });
  },
};

const isFlag = isOptional(isOneOf(true, false));
const isOwner: FieldTest = (value) => value === null || isWhole(value);

function changedDeeds(game: Situation, changes: readonly DeedChange[]): Deed[] {
  const deeds = [...game.deeds];
  for (const { place, owner, houses, hotel, mortgaged } of changes) {
    const deed = deedAt({ deeds }, place);
    deeds[place] = {
      owner: owner === undefined ? deed.owner : owner,
      houses: houses ?? deed.houses,
      hotel: hotel ?? deed.hotel,
      mortgaged: mortgaged ?? deed.mortgaged,
    };
  }
  return deeds;
}

export const setDeeds: ActionRule<"setDeeds"> = {
  fields: {
    deeds: isListOf(
      isObjectOf({
        place: isWhole,
        owner: isOptional(isOwner),
        houses: isOptional(isCount),
        hotel: isFlag,
        mortgaged: isFlag,
      }),
    ),
  },
  check(game, { deeds }) {
    for (const { place, owner } of deeds) {
      const refusal = (typeof owner === "number" ? checkSeat(game, owner) : undefined) ?? checkDeed(game, place);
      if (refusal) return refusal;
    }
    return checkNoDealIsOpen(game) ?? checkEstate({ rules: game.rules, deeds: changedDeeds(game, deeds) });
  },
  apply(draft, action) {
    const deeds = changedDeeds(draft.state, action.deeds);
    for (const { place } of action.deeds) {
      const { owner, houses, hotel, mortgaged } = deedAt({ deeds }, place);
      setExtra(draft, place, undefined, "referee");
      if (deedAt(draft.state, place).owner !== owner) moveDeed(draft, place, owner, "referee");
      setMortgaged(draft, place, mortgaged, "referee");
      setBuildings(draft, place, houses, hotel, "referee");
    }
    draft.suspend();
  },
};

function jailCardInDeck(game: Situation, deck: DeckName): number | undefined {
  return cardNumbers(game.rules.decks[deck]).find(
    (card) => cardAt(game, deck, card).effect === "jailCard" && !checkInDeck(game, deck, card),
  );
}

export const giveJailCard: ActionRule<"giveJailCard"> = {
  fields: { seat: isWhole, deck: isDeck },
  check: (game, { seat, deck }) =>
    checkSeat(game, seat) ??
    checkNoDealIsOpen(game) ??
    (jailCardInDeck(game, deck) === undefined ? { code: "noJailCard", seat: null, deck } : undefined),
  apply(draft, { seat, deck }) {
    const card = jailCardInDeck(draft.state, deck) ?? missing(`${deck} jail card`);
    moveJailCard(draft, { deck, card }, null, seat, "referee");
    draft.suspend();
  },
};
