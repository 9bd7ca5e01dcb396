import { useLayoutEffect, useState } from "preact/hooks";
import { type GameEvent, type GameRecord, replaySteps } from "../../index.js";
import type { TableClient } from "../../table/index.js";

const MOST_EVENTS = 300;

/** The latest events of a game. */
export interface Story {
  readonly events: readonly GameEvent[];
  /** How many went before them. */
  readonly dropped: number;
  /** Rises each time that the story is told again from the start. */
  readonly telling: number;
}

export type RecordSource = () => GameRecord | undefined | Promise<GameRecord>;

export function recordFrom(getRecord: RecordSource): Promise<GameRecord | undefined> {
  return Promise.resolve(getRecord()).catch(() => undefined);
}

const UNTOLD: Story = { events: [], dropped: 0, telling: 0 };

function extend(story: Story, more: readonly GameEvent[]): Story {
  const all = [...story.events, ...more];
  return { ...story, dropped: story.dropped + Math.max(all.length - MOST_EVENTS, 0), events: all.slice(-MOST_EVENTS) };
}

/** Follows a table's events. What came before a reload, an undo or a lost connection is replayed from the record. */
export function useStory(client: TableClient, getRecord: RecordSource): Story {
  const [story, setStory] = useState(UNTOLD);
  useLayoutEffect(() => {
    async function retell() {
      // With no record to be had, the story starts from here.
      const record = await recordFrom(getRecord);
      const events = record ? Array.from(replaySteps(record, client.game), (step) => step.events).flat() : [];
      setStory(({ telling }) => extend({ ...UNTOLD, telling: telling + 1 }, events));
    }
    void retell();
    return client.subscribe(() => {
      const { change, events } = client.getSnapshot();
      if (change === "start" || change === "undo") void retell();
      else setStory((before) => extend(before, events));
    });
  }, [client]);
  return story;
}
