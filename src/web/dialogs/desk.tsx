import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { waitingFor } from "../../index.js";
import { useGame } from "../game/context.js";
import { Button } from "../parts/button.js";
import { Token } from "../parts/token.js";
import { DeedCard } from "./deed.js";
import { likelyBusiness } from "./manage.js";
import { questionOf } from "./questions.js";

interface Props {
  /** A modal dialog lies over it. */
  readonly covered: boolean;
  readonly children: ComponentChildren;
}

/** The dialog for whatever the game waits for. It is not modal, since people decide by looking at the board. */
export function Desk({ covered, children }: Props) {
  const game = useGame();
  const { t, view, mine, show } = game;
  const { phase, rules } = view;
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const awaited = waitingFor(view);
  const seat = awaited.find((other) => mine.includes(other));
  const { title, body, answers, place } = questionOf(game, seat);
  const speaker = phase.type === "trade" ? phase.trade.from : (seat ?? (awaited.length === 1 ? awaited[0] : undefined));
  const dealer = ["over", "auction", "trade", "placement"].includes(phase.type) ? undefined : (seat ?? mine[0]);

  // The focus follows the game, unless it was taken elsewhere. A question that can come at any moment gets it on its
  // heading, lest a key meant for something else accept an offer.
  useLayoutEffect(() => {
    const desk = ref.current;
    const held = document.activeElement;
    if (!desk || covered || (held !== document.body && held !== desk)) return;
    const sudden = phase.type === "trade" || phase.type === "auction" || phase.type === "over";
    const first = sudden ? null : desk.querySelector<HTMLElement>(".primary:not([aria-disabled])");
    (first ?? desk).focus({ preventScroll: true });
  }, [view, covered]);

  // A player who waits in another tab sees when it is their move.
  useLayoutEffect(() => {
    const plain = document.title;
    if (seat !== undefined) document.title = `▶ ${title}`;
    return () => {
      document.title = plain;
    };
  }, [seat, title]);

  return (
    <div ref={ref} class="desk" role="dialog" aria-labelledby={id} tabIndex={-1}>
      <h2 id={id} aria-live="polite">
        {speaker !== undefined && <Token seat={speaker} />}
        <span>{title}</span>
      </h2>
      {children}
      <div key={`${phase.type} ${seat ?? ""}`} class="stack">
        {body}
        {answers && <div class="actions">{answers}</div>}
        {place !== undefined && <DeedCard place={place} brief />}
        {dealer !== undefined && (
          <div class="actions minor">
            <Button onClick={() => show({ type: "manage", seat: dealer, business: likelyBusiness(game, dealer) })}>
              {t.manage}
            </Button>
            {rules.trades && <Button onClick={() => show({ type: "trade", seat: dealer })}>{t.trade}</Button>}
          </div>
        )}
      </div>
    </div>
  );
}
