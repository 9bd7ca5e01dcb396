import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { describeEvent, type GameEvent } from "../../index.js";
import type { TableClient } from "../../table/index.js";
import { Token } from "../parts/token.js";
import { useGame } from "./context.js";

const MOST_LINES = 300;

/** The latest events, and how many went before them. */
export interface Story {
  readonly dropped: number;
  readonly events: readonly GameEvent[];
}

function extend({ dropped, events }: Story, more: readonly GameEvent[]): Story {
  const all = [...events, ...more];
  return { dropped: dropped + Math.max(all.length - MOST_LINES, 0), events: all.slice(-MOST_LINES) };
}

/** @param past All the events so far, where they are known: asked for at the start, and after an undo. */
export function useStory(client: TableClient, past?: () => readonly GameEvent[]): Story {
  const retell = () => extend({ dropped: 0, events: [] }, past?.() ?? client.getSnapshot().events);
  const [story, setStory] = useState(retell);
  useLayoutEffect(() => {
    let told = client.getSnapshot().revision;
    return client.subscribe(() => {
      const { revision, change, events } = client.getSnapshot();
      if (revision === told) return;
      told = revision;
      setStory((before) => (change === "undo" ? retell() : extend(before, events)));
    });
  }, [client]);
  return story;
}

/** Screen readers speak each line as it is added. */
export function Log({ story }: { readonly story: Story }) {
  const { t, view, language } = useGame();
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [story]);
  const lines = useMemo(
    () =>
      story.events.map((event, index) => (
        <p key={story.dropped + index} class={event.type === "turnStarted" ? "turn" : undefined}>
          {event.type === "turnStarted" && <Token seat={event.player} />}
          {describeEvent(event, view, language)}
        </p>
      )),
    [story, language],
  );
  return (
    <section class="log panel">
      <h2>{t.log}</h2>
      {lines.length === 0 && <p class="muted">{t.emptyLog}</p>}
      <div
        key={language}
        ref={ref}
        role="log"
        aria-label={t.log}
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
        }}
      >
        {lines}
      </div>
    </section>
  );
}
