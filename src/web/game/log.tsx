import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { describeEvent } from "../../index.js";
import { Token } from "../parts/token.js";
import { useGame } from "./context.js";
import type { Story } from "./story.js";

/** Screen readers speak each line as it is added. A log that is told afresh is a new element, which they leave unread. */
export function Log({ story }: { readonly story: Story }) {
  const { t, ui, view, language } = useGame();
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    const follow = () => following.current && box.scrollTo({ top: box.scrollHeight });
    follow();
    // The log gives way to a question that needs more room.
    const sizes = new ResizeObserver(follow);
    sizes.observe(box);
    return () => sizes.disconnect();
  }, [story, language]);
  const lines = useMemo(
    () =>
      story.events.map((event, index) => (
        <p key={story.dropped + index} class={event.type === "turnStarted" ? "turn strip" : undefined}>
          {event.type === "turnStarted" && <Token seat={event.player} />}
          {describeEvent(event, view, language)}
        </p>
      )),
    [story, language],
  );
  // The prompt tells these too, but only until the first move, which a computer makes at once.
  const start = story.dropped === 0 && lines.length > 0 && ui.startingThrows(language);
  return (
    <section class="log panel stack">
      <h2>{t.log}</h2>
      {lines.length === 0 && <p class="muted">{t.emptyLog}</p>}
      <div
        key={`${language.extends ?? ""} ${story.telling}`}
        ref={ref}
        role="log"
        aria-label={t.log}
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
        }}
      >
        {start && <p>{start}</p>}
        {lines}
      </div>
    </section>
  );
}

/** The newest messages, for a screen that has the log out of sight. Screen readers have the log. */
export function Latest({ story: { events } }: { readonly story: Story }) {
  const { view, language } = useGame();
  const [newest, ...earlier] = events
    .slice(-3)
    .map((event) => describeEvent(event, view, language))
    .reverse();
  return (
    <div class="ticker" aria-hidden="true">
      {earlier.reverse().map((line, index) => (
        <p key={index} class="earlier">
          {line}
        </p>
      ))}
      <p class="latest">{newest}</p>
    </div>
  );
}
