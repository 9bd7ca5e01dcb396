import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { currentPlayer } from "../../index.js";
import { type Game, type Overlay, useGame } from "../game/context.js";
import { Move } from "../game/move.js";
import { type AboutPlayers, PlayerDetails } from "../game/players.js";
import { LanguageChoice } from "../parts/bar.js";
import { Button } from "../parts/button.js";
import { Select } from "../parts/form.js";
import { Modal } from "../parts/modal.js";
import { DeedCard } from "./deed.js";
import { Manage, manageTitle } from "./manage.js";
import { type OfferDrafts, TradeForm } from "./trade.js";

interface Props extends AboutPlayers {
  readonly overlay: Overlay;
  readonly menu: ComponentChildren;
  readonly drafts: OfferDrafts;
  /** Notices that the dialog would otherwise hide. */
  readonly children: ComponentChildren;
}

/** Where several people share the screen, any of them may do business, in their turn or out of it. */
function SeatChoice({ overlay }: { readonly overlay: Extract<Overlay, { seat: number }> }) {
  const { t, mine, name, show } = useGame();
  if (mine.length < 2) return null;
  return (
    <label>
      {t.actingAs}
      <Select value={overlay.seat} values={mine} textOf={name} onChange={(seat) => show({ ...overlay, seat })} />
    </label>
  );
}

function Menu({ children }: { readonly children: ComponentChildren }) {
  const { t, view, mine, show } = useGame();
  const seat = view.phase.type === "over" ? undefined : (mine.find((own) => own === currentPlayer(view)) ?? mine[0]);
  return (
    <div class="menu stack">
      <LanguageChoice />
      {children}
      <a class="button" href="./#">
        {t.home}
      </a>
      {seat !== undefined && (
        <Button look="danger" onClick={() => show({ type: "resign", seat })}>
          {t.resign}
        </Button>
      )}
    </div>
  );
}

export function Overlays({ overlay, menu, drafts, children, ...about }: Props) {
  const game = useGame();
  const { t, ui, view, language, mine, picks, settling, name, show } = game;
  const { phase } = view;
  const close = () => show(undefined);
  function dismiss() {
    if (overlay.type === "trade") drafts.clear();
    close();
  }
  const modal = (title: string, body: ComponentChildren, narrow = false) => (
    <Modal title={title} onClose={dismiss} narrow={narrow} settling={settling}>
      {children}
      {(overlay.type === "manage" || overlay.type === "trade" || overlay.type === "resign") && (
        <SeatChoice overlay={overlay} />
      )}
      {body}
    </Modal>
  );

  const form = overlay.type === "counter" ? ui.prompt(overlay.seat, language).form : null;
  const counter = form?.type === "trade" ? form : undefined;
  const stale = "seat" in overlay && (!mine.includes(overlay.seat) || (overlay.type === "counter" && !counter));
  useEffect(() => (stale ? close() : undefined), [stale]);
  useInterruption(dealOf(game), close);
  if (stale) return null;

  switch (overlay.type) {
    case "menu":
      return modal(t.menu, <Menu>{menu}</Menu>, true);
    case "place": {
      const here = picks.filter(({ place }) => place === overlay.place);
      return modal(
        ui.place(overlay.place, language).label,
        <>
          {here.map(({ action, label }) => (
            <Move key={label} action={action} look="primary" onAccepted={close}>
              {phase.type === "plugin" ? t.choose(label) : label}
            </Move>
          ))}
          <DeedCard place={overlay.place} />
        </>,
        true,
      );
    }
    case "player":
      return modal(name(overlay.player), <PlayerDetails seat={overlay.player} {...about} />, true);
    case "manage":
      return modal(manageTitle(game), <Manage seat={overlay.seat} business={overlay.business} />);
    case "trade":
      return modal(t.trade, <TradeForm key={overlay.seat} seat={overlay.seat} drafts={drafts} />);
    case "counter":
      return modal(counter?.label ?? "", <TradeForm seat={overlay.seat} drafts={drafts} form={counter} />);
    case "resign":
    case "giveUp": {
      const { type, seat } = overlay;
      return modal(
        t[type],
        <>
          <p>{t[`${type}Warning`](name(seat))}</p>
          <div class="actions">
            <Button onClick={close}>{t.cancel}</Button>
            <Move action={{ type, player: seat }} look="danger" onAccepted={close}>
              {t[type]}
            </Move>
          </div>
        </>,
        true,
      );
    }
  }
}

/** The auction or the offer that this screen has a part in, which no dialog may hide. A bidder in the lead has one too. */
function dealOf({ view: { phase }, mine }: Game): string | undefined {
  if (phase.type === "auction" && mine.some((seat) => phase.bidders.includes(seat))) return `auction ${phase.lot}`;
  const isMine = (phase.type === "trade" || phase.type === "placement") && mine.includes(phase.player);
  return isMine ? JSON.stringify(phase) : undefined;
}

/** Calls back when a deal opens, but not for one that was open from the start. */
function useInterruption(deal: string | undefined, callback: () => void): void {
  const first = useRef(deal);
  useLayoutEffect(() => {
    if (deal !== undefined && deal !== first.current) callback();
    first.current = deal;
  }, [deal]);
}
