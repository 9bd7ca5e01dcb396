import type { PlayerAction } from "../engine/actions.js";
import { playerAt } from "../engine/core/lookup.js";
import { bidRange } from "../engine/property/auction.js";
import { currentPlayer, waitingFor } from "../engine/seats.js";
import type { GameView, Phase, PhaseOf, Seat } from "../engine/state.js";
import { openOptions } from "../engine/turn/cards.js";
import { isFineDue } from "../engine/turn/jail.js";
import type { PromptForm } from "./prompt.js";
import { siteMoves } from "./sites.js";

type Unlabelled<Form> = Form extends unknown ? Omit<Form, "label"> : never;

/** What a phase asks of a seat, before any wording. Which moves are legal is for the engine to say. */
interface Question {
  readonly moves: readonly PlayerAction[];
  /** The one of them that most people want. */
  readonly primary?: PlayerAction;
  readonly form?: Unlabelled<PromptForm>;
  /** The place in question. */
  readonly place?: number;
}

const NOTHING: Question = { moves: [] };

function firstOf(primary: PlayerAction, ...others: PlayerAction[]): Question {
  return { moves: [primary, ...others], primary };
}

const QUESTIONS: { readonly [Type in Phase["type"]]: (phase: PhaseOf<Type>, view: GameView, seat: Seat) => Question } =
  {
    roll({ player }, view) {
      const { inJail, jailCards, cash } = playerAt(view, player);
      const decks = [...new Set(jailCards.map(({ deck }) => deck))];
      const cards = decks.map((deck) => ({ type: "useJailCard", player, deck }) as const);
      const [roll, payFine] = [
        { type: "roll", player },
        { type: "payFine", player },
      ] as const;
      // A throw would take the fine unasked. It is left for one who cannot pay, and must then raise it.
      if (isFineDue(view, player) && cash >= view.rules.jailFine)
        return { moves: [payFine, ...cards], primary: cards[0] ?? payFine };
      return firstOf(roll, ...(inJail ? [payFine, ...cards] : []));
    },
    endTurn: ({ player }) => firstOf({ type: "endTurn", player }),
    purchase: ({ player, place }) => ({ ...firstOf({ type: "buy", player }, { type: "decline", player }), place }),
    tax({ player, place, flat, percent, blind }) {
      const moves = (["flat", "percent"] as const).map((choice) => ({ type: "payTax", player, choice }) as const);
      return { moves, primary: blind ? undefined : moves[percent < flat ? 1 : 0], place };
    },
    cardChoice: ({ player }, view) => ({
      moves: openOptions(view).map((_, option) => ({ type: "choose", player, option })),
    }),
    debt: ({ player }) => firstOf({ type: "payDebt", player }, { type: "giveUp", player }),
    mortgagedDeed: ({ player, place }) => ({
      ...firstOf({ type: "unmortgage", player, place }, { type: "keepMortgage", player }),
      place,
    }),
    auction({ lot }, view, player) {
      const range = bidRange(view, player);
      return {
        moves: [{ type: "pass", player }],
        form: range && { type: "sum", action: { type: "bid", player, amount: range.least }, ...range },
        place: typeof lot === "number" ? lot : undefined,
      };
    },
    trade({ player, trade: { from, give, take } }, _, seat) {
      if (seat === from) return { moves: [{ type: "withdrawTrade", player: from }] };
      return {
        ...firstOf({ type: "acceptTrade", player }, { type: "refuseTrade", player }),
        form: {
          type: "trade",
          action: { type: "counterTrade", player, give: take, take: give },
          to: from,
          give: take,
          take: give,
        },
      };
    },
    placement: ({ player }, view) => ({ moves: siteMoves(view, player, "build") }),
    plugin: ({ player, plugin, name, data }) => ({
      moves: data.map((choice) => ({ type: "plugin", player, plugin, name, data: choice })),
    }),
    dice: () => NOTHING,
    card: () => NOTHING,
    over: () => NOTHING,
  };

/** A seat that has no say in the phase, or a spectator, gets only the place in question. */
export function questionOf(view: GameView, seat: Seat | null): Question {
  const { phase } = view;
  const ask = QUESTIONS[phase.type] as (phase: Phase, view: GameView, seat: Seat) => Question;
  const question = ask(phase, view, seat ?? currentPlayer(view));
  const hasSay =
    seat !== null && (waitingFor(view).includes(seat) || (phase.type === "trade" && phase.trade.from === seat));
  return hasSay ? question : { moves: [], place: question.place };
}
