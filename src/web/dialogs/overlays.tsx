import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { currentPlayer } from "../../index.js";
import { type Overlay, useGame } from "../game/context.js";
import { Move } from "../game/move.js";
import { LanguageChoice } from "../parts/bar.js";
import { Button } from "../parts/button.js";
import { Select } from "../parts/form.js";
import { Modal } from "../parts/modal.js";
import { DeedCard } from "./deed.js";
import { Manage } from "./manage.js";
import { TradeForm } from "./trade.js";

interface Props {
  readonly overlay: Overlay;
  readonly menu: ComponentChildren;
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

export function Overlays({ overlay, menu, children }: Props) {
  const { t, ui, view, language, mine, picks, name, show } = useGame();
  const { phase } = view;
  const close = () => show(undefined);
  const modal = (title: string, body: ComponentChildren, narrow = false) => (
    <Modal title={title} onClose={close} narrow={narrow}>
      {(overlay.type === "manage" || overlay.type === "trade" || overlay.type === "resign") && (
        <SeatChoice overlay={overlay} />
      )}
      {body}
      {children}
    </Modal>
  );

  // In a room the game goes on behind a dialog, and must not run down a clock that this player cannot see.
  const timed = (phase.type === "auction" || phase.type === "trade") && mine.some((seat) => ui.player(seat).awaited);
  const form = overlay.type === "counter" ? ui.prompt(overlay.seat, language).form : null;
  const counter = form?.type === "trade" ? form : undefined;
  const stale = "seat" in overlay && (!mine.includes(overlay.seat) || (overlay.type === "counter" && !counter));
  useEffect(() => (stale ? close() : undefined), [stale]);
  useWhenRaised(timed, close);
  if (stale) return null;

  switch (overlay.type) {
    case "menu":
      return modal(t.menu, <Menu>{menu}</Menu>, true);
    case "place": {
      const here = picks.filter(({ place }) => place === overlay.place);
      return modal(
        ui.place(overlay.place).name,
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
    case "manage":
      return modal(t.manage, <Manage seat={overlay.seat} business={overlay.business} />);
    case "trade":
      return modal(t.trade, <TradeForm key={overlay.seat} seat={overlay.seat} />);
    case "counter":
      return modal(counter?.label ?? "", <TradeForm seat={overlay.seat} form={counter} />);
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

/** Calls back when a flag goes up, but not for one that was up from the start. */
function useWhenRaised(flag: boolean, callback: () => void): void {
  const before = useRef(flag);
  useEffect(() => {
    if (flag && !before.current) callback();
    before.current = flag;
  }, [flag]);
}
