import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomSeat, RoomSnapshot, TableClient } from "../../table/index.js";
import { Button } from "../parts/button.js";
import { useStore } from "../parts/use-store.js";
import { useRoomWords } from "./words/index.js";

/** Milliseconds for which news of somebody else's seat is shown. */
const NEWS_TIME = 8000;

interface Props {
  readonly snapshot: RoomSnapshot;
  readonly table: TableClient;
  readonly onTakeBack: () => void;
}

/** Says that the computer has moved for a person, or keeps their seat. They are told until they are back. */
export function StandIn({ snapshot, table, onTakeBack }: Props) {
  const words = useRoomWords();
  const { view } = useStore(table.subscribe, table.getSnapshot);
  const other = useLatestAbsentee(snapshot);
  const seat = snapshot.seat ?? -1;
  const own = view.players[seat]?.out ? undefined : snapshot.seats[seat];
  if (view.phase.type === "over" || snapshot.connection === "closed") return null;
  if (own?.bot) {
    return (
      <>
        <p class="notice" role="alert">
          {words.playsForYou}
        </p>
        <Button look="primary" onClick={onTakeBack}>
          {words.takeBack}
        </Button>
      </>
    );
  }
  const news = own?.missed
    ? words.movedForYou
    : other && (other.bot ? words.playsFor : words.movedFor)(other.name ?? "");
  // A screen reader speaks what changes in an element that was already there.
  return (
    <p class={news ? "notice" : "spoken"} aria-live="polite">
      {news}
    </p>
  );
}

/** For a while, the other person that the computer last stood in for, unless they are back. */
function useLatestAbsentee({ seats, seat: own }: RoomSnapshot): RoomSeat | undefined {
  const last = useRef(seats);
  const [latest, setLatest] = useState<{ readonly seat: number }>();
  useLayoutEffect(() => {
    const before = last.current;
    last.current = seats;
    const seat = seats.findIndex(({ name, taken, bot, missed = 0 }, index) => {
      const earlier = before[index];
      if (!taken || index === own || earlier?.name !== name) return false;
      return missed > (earlier.missed ?? 0) || (bot !== null && earlier.bot === null);
    });
    if (seat >= 0) setLatest({ seat });
  }, [seats]);
  useEffect(() => {
    const timer = setTimeout(() => setLatest(undefined), NEWS_TIME);
    return () => clearTimeout(timer);
  }, [latest]);
  const absentee = latest && seats[latest.seat];
  return (absentee?.bot ?? absentee?.missed) ? absentee : undefined;
}
