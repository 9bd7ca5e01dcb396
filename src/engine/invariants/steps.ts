import type { Invariant } from "../../kit/contract.js";
import { firstDifference } from "../../kit/json.js";
import type { Action } from "../actions.js";
import { playerAt } from "../core/lookup.js";
import type { GameEvent } from "../events.js";
import { applyEvent, sceneOf } from "../scene.js";
import type { Bundle, GameState, Party, PaymentReason, Seat } from "../state.js";

type StepInvariant = Invariant<GameState, Action, GameEvent>;

export const eventsTellTheStory: StepInvariant = {
  name: "eventsTellTheStory",
  description: "Applying a move's events with applyEvent gives what the new state shows.",
  step({ before, events, after }) {
    const difference = firstDifference(events.reduce(applyEvent, sceneOf(before)), sceneOf(after));
    return difference === undefined || `the events and the state differ at ${difference}`;
  },
};

/** Whether a player pays, and whether a player is paid. Reasons that can go either way are left out. */
const PARTIES: Partial<Record<PaymentReason, readonly [from: boolean, to: boolean]>> = {
  rent: [true, true],
  trade: [true, true],
  tax: [true, false],
  jailFine: [true, false],
  mortgageFee: [true, false],
  purchase: [true, false],
  auction: [true, false],
  building: [true, false],
  unmortgage: [true, false],
  salary: [false, true],
  jackpot: [false, true],
  sale: [false, true],
  mortgage: [false, true],
};

const isPlayer = (party: Party) => typeof party === "number";

export const paymentsGoTheRightWay: StepInvariant = {
  name: "paymentsGoTheRightWay",
  description:
    "Each payment is a positive sum between the kinds of party that its reason implies: the bank pays no rent.",
  step({ events }) {
    for (const event of events) {
      if (event.type !== "paid") continue;
      const { from, to, amount, reason } = event;
      const [payer, payee] = PARTIES[reason] ?? [isPlayer(from), isPlayer(to)];
      if (amount > 0 && from !== to && payer === isPlayer(from) && payee === isPlayer(to)) continue;
      return `a ${reason} payment of ${amount} goes from ${JSON.stringify(from)} to ${JSON.stringify(to)}`;
    }
    return true;
  },
};

/** What a step's events hand from one player to another by trade. */
function tradedBy(events: readonly GameEvent[], from: Seat, to: Seat): Bundle {
  const moves = events.filter(
    (event) => "from" in event && event.reason === "trade" && event.from === from && event.to === to,
  );
  return {
    cash: moves.reduce((sum, event) => sum + (event.type === "paid" ? event.amount : 0), 0),
    deeds: moves.flatMap((event) => (event.type === "deedMoved" ? [event.place] : [])),
    jailCards: moves.flatMap((event) => (event.type === "jailCardMoved" ? [event.deck] : [])),
  };
}

export const tradesKeepTheirTerms: StepInvariant = {
  name: "tradesKeepTheirTerms",
  description: "An accepted trade moves exactly what was offered.",
  step({ before, action, events }) {
    if (action.type !== "acceptTrade" || before.phase.type !== "trade") return true;
    const { from, to, give, take } = before.phase.trade;
    const difference = firstDifference(
      // Goods are for their plug-in's own invariants to follow.
      { give: { ...give, goods: undefined }, take: { ...take, goods: undefined } },
      { give: tradedBy(events, from, to), take: tradedBy(events, to, from) },
    );
    return difference === undefined || `${playerAt(before, from).name}'s offer and the trade differ at ${difference}`;
  },
};
