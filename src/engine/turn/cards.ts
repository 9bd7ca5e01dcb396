import type { CardOption, DeckName } from "../../rules/cards.js";
import { stepsOf } from "../../rules/steps.js";
import { type ActionRule, isWhole } from "../core/action-rule.js";
import { checkAwaited } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { collector, moveJailCard } from "../core/holdings.js";
import { cardAt, deedAt, missing, pileOf, playerAt } from "../core/lookup.js";
import { charge } from "../debt/debt.js";
import { opponentsOf } from "../seats.js";
import type { Party, Payment, Seat, Situation, Task } from "../state.js";
import { sendToJail } from "./jail.js";
import { land } from "./landing.js";
import { walk } from "./movement.js";

/** Draws the top card, or stops for the referee to tell it. */
export function drawCard(draft: Draft, player: Seat, deck: DeckName): void {
  const { secrets } = draft.state;
  const top = pileOf(secrets, deck)[0];
  // A deck of nothing but jail cards can be all in players' hands.
  if (top === undefined) return;
  if (secrets.manualCards) draft.open({ type: "card", player, deck });
  else playCard(draft, player, deck, top);
}

/** The card goes under its deck, and then takes effect. */
export function playCard(draft: Draft, player: Seat, deck: DeckName, number: number): void {
  const { state } = draft;
  draft.setPile(deck, withCardUnder(pileOf(state.secrets, deck), number));
  draft.emit({ type: "cardDrawn", player, deck, card: number });

  const card = cardAt(state, deck, number);
  if (card.effect === "choice") draft.open({ type: "cardChoice", player, deck, card: number });
  else if (card.effect !== "jailCard") takeEffect(draft, player, card);
  else if (state.rules.jail) moveJailCard(draft, { deck, card: number }, null, player, "drawn");
}

function takeEffect(draft: Draft, player: Seat, card: CardOption): void {
  const { state } = draft;
  switch (card.effect) {
    case "advance":
    case "backTo":
    case "nearest":
    case "move": {
      const steps = stepsOf(state.rules, card, playerAt(state, player).position) ?? missing("place for the card");
      walk(draft, player, steps, "card", card.salary ?? true);
      land(draft, player, card);
      break;
    }
    case "collect":
      charge(draft, payment("bank", player, card.amount));
      break;
    case "pay":
      charge(draft, payment(player, collector(state), card.amount));
      break;
    case "collectFromEach":
      draft.schedule(opponentsOf(state, player).map((other) => chargeTask(other, player, card.amount)));
      break;
    case "payEach":
      draft.schedule(opponentsOf(state, player).map((other) => chargeTask(player, other, card.amount)));
      break;
    case "repairs": {
      const bill = playerAt(state, player)
        .deeds.map((place) => deedAt(state, place))
        .reduce((sum, { houses, hotel }) => sum + houses * card.perHouse + (hotel ? card.perHotel : 0), 0);
      charge(draft, payment(player, collector(state), bill));
      break;
    }
    case "goToJail":
      sendToJail(draft, player, "card");
      break;
    case "draw":
      drawCard(draft, player, card.deck);
      break;
    case "plugin":
      draft.hooks?.runStep(draft, player, card);
      break;
  }
}

/** The card is one of the pile. */
function withCardUnder(pile: readonly number[], card: number): number[] {
  const turned = pile.slice();
  if (pile[0] === card) turned.shift();
  else turned.splice(pile.indexOf(card), 1);
  turned.push(card);
  return turned;
}

function payment(from: Party, to: Party, amount: number): Payment {
  return { from, to, amount, reason: "card", place: null };
}

function chargeTask(from: Seat, to: Seat, amount: number): Task {
  return { type: "charge", payment: payment(from, to, amount) };
}

/** The options of the card that the game waits on, or none. */
export function openOptions(game: Situation): readonly CardOption[] {
  const { phase } = game;
  const card = phase.type === "cardChoice" ? cardAt(game, phase.deck, phase.card) : undefined;
  return card?.effect === "choice" ? card.options : [];
}

export const choose: ActionRule<"choose"> = {
  fields: { option: isWhole },
  check: (game, { player, option }) =>
    checkAwaited(game, player, "cardChoice") ??
    (openOptions(game)[option] ? undefined : { code: "noSuchOption", option }),
  apply(draft, { player, option }) {
    draft.close();
    takeEffect(draft, player, openOptions(draft.state)[option] ?? missing("such option"));
  },
  candidates: (game, player) => openOptions(game).map((_, option) => ({ type: "choose", player, option })),
};
