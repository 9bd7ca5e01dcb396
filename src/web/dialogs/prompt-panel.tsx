import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { currentPlayer, type Phase, waitingFor } from "../../index.js";
import { useGame } from "../game/context.js";
import { Button } from "../parts/button.js";
import { Token } from "../parts/token.js";
import { Answers } from "./answers.js";
import { DeedCard } from "./deed.js";
import { businessesOf, likelyBusiness } from "./manage.js";
import { Offer } from "./offer.js";
import { Standings } from "./standings.js";

interface Props {
  /** A modal dialog lies over it. */
  readonly covered: boolean;
  readonly children: ComponentChildren;
}

/** Everyone is shown these, asked or not, and they can come at any moment. */
const FOR_ALL: readonly Phase["type"][] = ["auction", "trade", "over"];

/** The dialog for whatever the game waits for. It is not modal, since people decide by looking at the board. */
export function PromptPanel({ covered, children }: Props) {
  const game = useGame();
  const { t, ui, view, language, mine, name, names, show } = game;
  const { phase, rules } = view;
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const awaited = waitingFor(view);
  const seat = awaited.find((other) => mine.includes(other));
  const prompt = ui.prompt(seat ?? null, language);
  const isForAll = FOR_ALL.includes(phase.type);
  const waiting = t.waitingFor(names(awaited) || name(currentPlayer(view)));
  const { title, detail, place } =
    seat !== undefined || isForAll ? prompt : { title: waiting, detail: null, place: null };
  const speaker = phase.type === "trade" ? phase.trade.from : (seat ?? (awaited.length === 1 ? awaited[0] : undefined));
  const dealer = isForAll || phase.type === "placement" ? undefined : (seat ?? mine[0]);
  // Some rules let a bidder raise cash.
  const manager = phase.type === "auction" && prompt.options.some(({ business }) => business) ? seat : dealer;
  const manages = manager !== undefined && businessesOf(rules).length > 0;
  const trades = dealer !== undefined && rules.trades;

  // The focus follows the game, unless it was taken elsewhere. A question that can come at any moment gets it on its
  // heading, lest a key meant for something else accept an offer.
  useLayoutEffect(() => {
    const panel = ref.current;
    const held = document.activeElement;
    if (!panel || covered || (held !== document.body && held !== panel)) return;
    const first = isForAll ? null : panel.querySelector<HTMLElement>(".primary:not([aria-disabled])");
    (first ?? panel).focus({ preventScroll: true });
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
    <div ref={ref} class="prompt-panel panel stack" role="dialog" aria-labelledby={id} tabIndex={-1}>
      <h2 id={id} class="strip" aria-live="polite">
        {speaker !== undefined && <Token seat={speaker} />}
        <span>{title}</span>
      </h2>
      {children}
      <div key={`${phase.type} ${seat ?? ""}`} class="stack">
        {detail && (
          <p>
            {isForAll ? <b>{detail}</b> : detail}
            {seat === undefined && <span class="muted"> · {waiting}</span>}
          </p>
        )}
        {phase.type === "trade" && <Offer trade={phase.trade} />}
        {phase.type === "over" && <Standings phase={phase} />}
        <Answers prompt={prompt} />
        {phase.type !== "over" &&
          prompt.notes.map((note) => (
            <p key={note} class="note muted">
              {note}
            </p>
          ))}
        {/* The card comes last, so that the answers are in sight on a small screen. */}
        {place !== null && ui.place(place).price !== null && <DeedCard place={place} brief />}
        {(manages || trades) && (
          <div class="actions minor">
            {manages && (
              <Button onClick={() => show({ type: "manage", seat: manager, business: likelyBusiness(game, manager) })}>
                {t.manage}
              </Button>
            )}
            {trades && <Button onClick={() => show({ type: "trade", seat: dealer })}>{t.trade}</Button>}
          </div>
        )}
      </div>
    </div>
  );
}
