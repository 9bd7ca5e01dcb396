import type { ComponentChildren } from "preact";
import { describeEvent, type Seat, waitingFor } from "../../index.js";
import type { Decision } from "../../table/index.js";
import type { Game } from "../game/context.js";
import { Move } from "../game/move.js";
import { Button } from "../parts/button.js";
import { Token } from "../parts/token.js";
import { Auction } from "./auction.js";
import { Sites } from "./manage.js";
import { Offer } from "./offer.js";

/** What the middle of the table says. */
interface Question {
  readonly title: string;
  readonly body?: ComponentChildren;
  readonly answers?: ComponentChildren;
  /** The deed in question. Its card comes last, so that the answers are in sight on a small screen. */
  readonly place?: number | undefined;
}

/** @param seat The seat of this screen that the game waits for, if any. */
export function questionOf(game: Game, seat: Seat | undefined): Question {
  const { t, ui, view, name, names } = game;
  const { phase } = view;
  if (phase.type === "over") return standings(game, phase);
  if (phase.type === "auction") {
    const { lot } = phase;
    const body = <Auction phase={phase} seat={seat} />;
    return typeof lot === "number"
      ? { title: t.auction(ui.place(lot).name), body, place: lot }
      : { title: t.auction(t.buildings[lot]), body };
  }
  if (phase.type === "trade") {
    return { title: t.offer(name(phase.trade.from), name(phase.trade.to)), body: <Offer trade={phase.trade} /> };
  }
  const decision = seat === undefined ? undefined : ui.decision(seat);
  if (decision && decision.type !== "auction" && decision.type !== "trade") return ask(game, decision);
  return { title: t.waitingFor(names(waitingFor(view)) || name(phase.player)) };
}

function ask(game: Game, decision: Exclude<Decision, { type: "auction" | "trade" }>): Question {
  const { t, ui, view, sum, name, show, whyNot } = game;
  const { player } = decision;
  const who = name(player);
  const plain = (type: "roll" | "endTurn" | "buy" | "payDebt", caption: string) => (
    <Move action={{ type, player }} look="primary">
      {caption}
    </Move>
  );
  switch (decision.type) {
    case "roll": {
      const { inJail, jailCards } = ui.player(player);
      const waysOut = inJail && (
        <>
          <Move action={{ type: "payFine", player }}>{t.payFine(sum(view.rules.jailFine))}</Move>
          {[...new Set(jailCards.map(({ deck }) => deck))].map((deck) => (
            <Move key={deck} action={{ type: "useJailCard", player, deck }}>
              {t.useCard(t.decks[deck])}
            </Move>
          ))}
        </>
      );
      return { title: t.turnOf(who), answers: [plain("roll", t.roll), waysOut] };
    }
    case "endTurn":
      return { title: t.turnOf(who), answers: plain("endTurn", t.endTurn) };
    case "purchase":
      return {
        title: t.purchase(who, ui.place(decision.place).name),
        place: decision.place,
        answers: [
          plain("buy", t.buy(sum(decision.price))),
          <Move action={{ type: "decline", player }}>{t.decline}</Move>,
        ],
      };
    case "tax": {
      const { flat, percent } = decision;
      const captions = { flat: t.payFlat(sum(flat)), percent: t.payPercent(view.rules.incomeTaxPercent, sum(percent)) };
      const cheaper = percent < flat ? "percent" : "flat";
      return {
        title: t.tax(who),
        answers: (["flat", "percent"] as const).map((choice) => (
          <Move
            key={choice}
            action={{ type: "payTax", player, choice }}
            look={choice === cheaper ? "primary" : undefined}
          >
            {captions[choice]}
          </Move>
        )),
      };
    }
    case "debt": {
      const { amount, to } = decision.payment;
      return {
        title: t.debt(who, sum(amount)),
        body: <p>{t.creditor(typeof to === "number" ? name(to) : t[to])}</p>,
        answers: [
          plain("payDebt", t.pay(sum(amount))),
          <Button
            look="danger"
            whyNot={whyNot({ type: "giveUp", player })}
            onClick={() => show({ type: "giveUp", seat: player })}
          >
            {t.giveUp}
          </Button>,
        ],
      };
    }
    case "placement":
      return { title: t.placement(who), body: <Sites sites={ui.sites(player, "build")} /> };
    case "mortgagedDeed":
      return {
        title: t.received(who),
        place: decision.place,
        answers: [
          <Move action={{ type: "unmortgage", player, place: decision.place }} look="primary">
            {t.lift(sum(decision.price))}
          </Move>,
          <Move action={{ type: "keepMortgage", player }}>{t.keepMortgage}</Move>,
        ],
      };
  }
}

function standings(game: Game, { winners, reason }: Extract<Game["view"]["phase"], { type: "over" }>): Question {
  const { t, ui, view, language, sum, names } = game;
  const ranked = ui.players().toSorted((a, b) => Number(a.out) - Number(b.out) || b.worth - a.worth);
  return {
    title: t.winners(names(winners), winners.length),
    body: (
      <>
        {reason !== "lastPlayer" && <p>{describeEvent({ type: "gameOver", winners, reason }, view, language)}</p>}
        <ol class="standings">
          {ranked.map(({ seat, name, out, worth }) => (
            <li key={seat}>
              <Token seat={seat} /> <b>{name}</b> <span>{out ? t.out : t.worth(sum(worth))}</span>
            </li>
          ))}
        </ol>
      </>
    ),
    answers: (
      <a class="button primary" href="./#">
        {t.newGame}
      </a>
    ),
  };
}
