import type { ComponentChildren } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { describeError, describeSum, type PlayerAction, type Seat } from "../../index.js";
import { type TableClient, type TableRefusal, UserInterfaceConnector } from "../../table/index.js";
import { Board } from "../board/board.js";
import { Centre } from "../board/centre.js";
import { layoutOf } from "../board/layout.js";
import { useMovingScene } from "../board/use-scene.js";
import { Overlays } from "../dialogs/overlays.js";
import { PromptPanel } from "../dialogs/prompt-panel.js";
import { LanguageContext, useMessages } from "../messages/index.js";
import { Bar } from "../parts/bar.js";
import { Button } from "../parts/button.js";
import { ColoursContext, coloursOf } from "../parts/colours.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { useStore } from "../parts/use-store.js";
import { type Game, GameContext, type Overlay } from "./context.js";
import { Log } from "./log.js";
import { Players } from "./players.js";
import { type RecordSource, useStory } from "./story.js";

interface Props {
  readonly client: TableClient;
  /** Whether this screen plays a seat, as long as no bot does. */
  readonly plays: (seat: Seat) => boolean;
  readonly getRecord: RecordSource;
  /** Called when the board has shown the last move and no dialog is in the way. It returns how to call that off. */
  readonly whenIdle?: (onFault: (cause: unknown) => void) => (() => void) | undefined;
  /** Why no move can be made at all. */
  readonly blocked?: string | undefined;
  /** Words a refusal that does not come from the rules. */
  readonly explain?: (refusal: TableRefusal) => string | undefined;
  readonly bar: ComponentChildren;
  readonly menu: ComponentChildren;
  readonly notices?: ComponentChildren;
  readonly aboutSeat?: (seat: Seat) => ComponentChildren;
}

/** A game in play, on one screen or in a room. */
export function GameScreen({
  client,
  plays,
  getRecord,
  whenIdle,
  blocked,
  explain,
  bar,
  menu,
  notices,
  aboutSeat,
}: Props) {
  const t = useMessages();
  const tag = useContext(LanguageContext).language;
  const language = useMemo(() => ({ extends: tag, plugins: client.game.plugins }), [tag, client]);
  const { view, bots, revision } = useStore(client.subscribe, client.getSnapshot);
  const moving = useMovingScene(client);
  const story = useStory(client, getRecord);
  const [overlay, show] = useState<Overlay>();
  const [refused, setRefused] = useState<string>();
  const [fault, setFault] = useState<{ readonly revision: number; readonly cause: unknown }>();
  const sending = useRef(false);
  const layout = useMemo(() => layoutOf(view.deeds.length), [view.deeds.length]);
  const colours = useMemo(() => coloursOf(view.players.map(({ token }) => token)), [client]);
  const ui = new UserInterfaceConnector(view, client.game);

  // A plug-in may throw in a move, which is then not made.
  const onFault = (cause: unknown) => setFault({ revision, cause });
  const idle = !moving && !overlay;
  useEffect(() => (idle ? whenIdle?.(onFault) : undefined), [idle, revision]);
  useEffect(() => {
    const timer = setTimeout(() => setRefused(undefined), 6000);
    return () => clearTimeout(timer);
  }, [refused]);

  async function act(action: PlayerAction, onAccepted?: () => void) {
    // Over a slow line, a second press would build a second house.
    if (sending.current) return;
    sending.current = true;
    try {
      const refusal = await client.act(action);
      setRefused(refusal && (explain?.(refusal) ?? describeError(refusal, view, language)));
      if (!refusal) onAccepted?.();
    } catch (cause) {
      onFault(cause);
    } finally {
      sending.current = false;
    }
  }

  const name = (seat: Seat) => view.players[seat]?.name ?? "";
  const mine = view.players.flatMap(({ out }, seat) => (!out && !bots[seat] && plays(seat) ? [seat] : []));
  const asked = client.game.plugins ? mine.filter((seat) => ui.player(seat).awaited) : [];
  const answers = asked.flatMap((seat) => ui.prompt(seat, language).options);
  const game: Game = {
    ...{ view, ui, t, language, name, show, blocked, mine },
    picks: answers.filter(({ action, place }) => action.type === "plugin" && place !== null),
    extra: (built) =>
      ui.extraBuildings(language).find(({ plugin, name }) => plugin === built.plugin && name === built.name) ?? {
        symbol: "?",
        text: built.name,
      },
    sum: (amount) => describeSum(amount, view, language),
    names: (seats) => new Intl.ListFormat(tag).format(seats.map(name)),
    whyNot(action) {
      const refusal = ui.checkAction(action);
      return refusal ? describeError(refusal, view, language) : blocked;
    },
    act: (action, onAccepted) => void act(action, onAccepted),
  };
  const scene = moving ?? view;
  const problem =
    fault?.revision === revision ? (
      <Problem title={t.moveFailed} cause={fault.cause} />
    ) : (
      refused && <Problem title={refused} />
    );

  return (
    <GameContext.Provider value={game}>
      <ColoursContext.Provider value={colours}>
        <Bar>
          {bar}
          <Button look="quiet" onClick={() => show({ type: "menu" })}>
            <Icon name="menu" /> <span class="wide-only">{t.menu}</span>
          </Button>
        </Bar>
        <main class={`game ${layout.shape}`} style={{ "--depth": String(layout.depth) }}>
          <div class="middle">
            <Centre scene={scene} events={story.events} />
            <PromptPanel covered={overlay !== undefined}>
              {notices}
              {!overlay && problem}
            </PromptPanel>
          </div>
          <Board layout={layout} scene={scene} />
          <div class="side stack">
            <Players {...{ scene, bots, aboutSeat }} />
            <Log story={story} />
          </div>
        </main>
        {overlay && (
          <Overlays key={overlay.type} overlay={overlay} menu={menu}>
            {overlay.type === "counter" && notices}
            {problem}
          </Overlays>
        )}
      </ColoursContext.Provider>
    </GameContext.Provider>
  );
}
