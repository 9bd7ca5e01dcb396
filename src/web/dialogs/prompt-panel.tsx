import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { currentPlayer, type Phase, type Seat, waitingFor } from "../../index.js";
import type { Prompt } from "../../table/index.js";
import { Chip } from "../game/chip.js";
import { useGame } from "../game/context.js";
import { Button } from "../parts/button.js";
import { classes } from "../parts/classes.js";
import { Token } from "../parts/token.js";
import { ignoreHeldKey, useSettling } from "../parts/use-settling.js";
import { Answers } from "./answers.js";
import { likelyBusiness, manageTitle } from "./manage.js";
import { Offer } from "./offer.js";

interface Props {
  /** A modal dialog lies over it. */
  readonly covered: boolean;
  /** The deed in question. */
  readonly deed: number | null;
  /** For when the game is over. */
  readonly results: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Everyone is shown these, asked or not, and they can come at any moment. */
const FOR_ALL: readonly Phase["type"][] = ["auction", "trade", "over"];

/** The dialog for whatever the game waits for. It is not modal, since people decide by looking at the board. */
export function PromptPanel({ covered, deed, results, children }: Props) {
  const { t, ui, view, language, mine, passed, settling, name, names } = useGame();
  const { phase } = view;
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const isUncovered = useSettling(covered);
  const awaited = waitingFor(view);
  const seat = awaited.find((other) => mine.includes(other) && !passed.includes(other));
  const prompt = ui.prompt(seat ?? null, language);
  const isForAll = FOR_ALL.includes(phase.type);
  const waiting = t.waitingFor(names(awaited) || name(currentPlayer(view)));
  const { title, detail } = seat !== undefined || isForAll ? prompt : { title: waiting, detail: null };
  const speaker = phase.type === "trade" ? phase.trade.from : (seat ?? (awaited.length === 1 ? awaited[0] : undefined));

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
    <div
      ref={ref}
      class={classes("prompt-panel panel", { settling: settling || isUncovered })}
      role="dialog"
      aria-labelledby={id}
      tabIndex={-1}
      onKeyDown={ignoreHeldKey}
    >
      <h2 id={id} class="strip" aria-live="polite">
        {speaker !== undefined && <Token seat={speaker} />}
        <span>{title}</span>
      </h2>
      {detail && (
        <p class="detail">
          {isForAll ? <b>{detail}</b> : detail}
          {phase.type === "auction" &&
            mine.length > 1 &&
            seat !== undefined &&
            ` · ${prompt.form?.label ?? name(seat)}`}
          {seat === undefined && <span class="muted"> · {waiting}</span>}
        </p>
      )}
      {children}
      {/* Each question has buttons of its own. While others play, they stay, or a press on one would be lost. */}
      <div key={seat === undefined ? "" : `${phase.type} ${seat}`} class="question">
        {phase.type === "trade" && <Offer trade={phase.trade} />}
        {phase.type === "over"
          ? results
          : prompt.notes.length > 0 && (
              <p class="note muted scrolls" tabIndex={0}>
                {prompt.notes.map((note) => (
                  <span key={note}>{note} </span>
                ))}
              </p>
            )}
        <span class="spacer" />
        <Answers prompt={prompt} />
        <MinorMoves prompt={prompt} seat={seat} deed={deed} />
      </div>
    </div>
  );
}

/** What can be done besides answering. */
function MinorMoves({ prompt, seat, deed }: { prompt: Prompt; seat: Seat | undefined; deed: number | null }) {
  const game = useGame();
  const { t, ui, view, mine, passed, name, rejoin, show } = game;
  const { type } = view.phase;
  const dealer = FOR_ALL.includes(type) || type === "placement" ? undefined : (seat ?? mine[0]);
  // Some rules let a bidder raise cash.
  const manager = type === "auction" && prompt.options.some(({ business }) => business) ? seat : dealer;
  return (
    <div class="actions minor">
      {manager !== undefined && ui.businesses().length > 0 && (
        <Button onClick={() => show({ type: "manage", seat: manager, business: likelyBusiness(game, manager) })}>
          {manageTitle(game)}
        </Button>
      )}
      {dealer !== undefined && view.rules.trades && (
        <Button onClick={() => show({ type: "trade", seat: dealer })}>{t.trade}</Button>
      )}
      {deed !== null && (
        <Button onClick={() => show({ type: "place", place: deed })}>
          <Chip place={deed} /> {t.deed}
        </Button>
      )}
      {passed.map((other) => (
        <Button key={other} onClick={() => rejoin(other)}>
          {mine.length > 1 ? `${t.bidAgain}: ${name(other)}` : t.bidAgain}
        </Button>
      ))}
    </div>
  );
}
