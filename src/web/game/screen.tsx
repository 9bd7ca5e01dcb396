import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Seat } from "../../index.js";
import { boardLayout } from "../../table/index.js";
import { Board } from "../board/board.js";
import { Centre } from "../board/centre.js";
import { useFrame } from "../board/use-frame.js";
import { Overlays } from "../dialogs/overlays.js";
import { PromptPanel } from "../dialogs/prompt-panel.js";
import { Results } from "../dialogs/results.js";
import type { OfferDrafts } from "../dialogs/trade.js";
import { Bar } from "../parts/bar.js";
import { Button } from "../parts/button.js";
import { ColoursContext, coloursOf } from "../parts/colours.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { GameContext, type Overlay } from "./context.js";
import { Latest, Log } from "./log.js";
import { Players } from "./players.js";
import { type RecordSource, useStory } from "./story.js";
import { type Seating, usePlay } from "./use-play.js";

interface Props extends Seating {
  readonly getRecord: RecordSource;
  /** Called when the board has shown the last move and no dialog is in the way. It returns how to call that off. */
  readonly whenIdle?: (onFault: (cause: unknown) => void) => (() => void) | undefined;
  readonly onRematch?: (() => void) | undefined;
  readonly bar: ComponentChildren;
  readonly menu: ComponentChildren;
  /** A countdown, which no dialog may hide. */
  readonly clock?: ComponentChildren;
  readonly notices?: ComponentChildren;
  readonly aboutSeat?: (seat: Seat) => ComponentChildren;
}

/** A game in play, on one screen or in a room. */
export function GameScreen(props: Props) {
  const { client, getRecord, whenIdle, onRematch, bar, menu, clock, notices, aboutSeat } = props;
  const [overlay, show] = useState<Overlay>();
  const [zoomed, setZoomed] = useState(false);
  const [drafts] = useState<OfferDrafts>(() => new Map());
  const { game, bots, revision, trouble, onFault } = usePlay(props, show);
  const { t, ui, view } = game;
  const frame = useFrame(client);
  const story = useStory(client, getRecord);
  const layout = useMemo(() => boardLayout(view.rules), [view.rules]);
  const colours = useMemo(() => coloursOf(view.players.map(({ token }) => token)), [client]);

  const idle = !frame && !overlay;
  useEffect(() => (idle ? whenIdle?.(onFault) : undefined), [idle, revision]);

  const scene = frame?.scene ?? view;
  const shown = frame?.unshown ? { ...story, events: story.events.slice(0, -frame.unshown) } : story;
  const { place } = ui.prompt(null);
  const deed = place !== null && ui.place(place).price !== null ? place : null;
  const problem = trouble && <Problem {...trouble} />;
  return (
    <GameContext.Provider value={game}>
      <ColoursContext.Provider value={colours}>
        <div class="game">
          <Bar>
            {bar}
            <Button look="quiet" label={zoomed ? t.zoomOut : t.zoomIn} onClick={() => setZoomed(!zoomed)}>
              <Icon name={zoomed ? "zoomOut" : "zoomIn"} />
            </Button>
            <Button look="quiet" onClick={() => show({ type: "menu" })}>
              <Icon name="menu" /> <span class="wide-only">{t.menu}</span>
            </Button>
          </Bar>
          <main>
            <div class="play">
              <Players {...{ scene, bots, aboutSeat }} />
              <div class="ask">
                <Latest story={story} />
                <PromptPanel
                  covered={overlay !== undefined}
                  deed={deed}
                  results={<Results {...{ client, getRecord, onRematch }} />}
                >
                  {!overlay && clock}
                  {notices}
                  {!overlay && problem}
                </PromptPanel>
              </div>
              <Board {...{ layout, scene, zoomed }}>
                <Centre scene={scene} story={shown} place={frame ? null : deed} />
              </Board>
            </div>
            <Log story={story} />
          </main>
        </div>
        {overlay && (
          <Overlays key={overlay.type} {...{ overlay, menu, drafts, bots, aboutSeat }}>
            {clock}
            {problem}
          </Overlays>
        )}
      </ColoursContext.Provider>
    </GameContext.Provider>
  );
}
