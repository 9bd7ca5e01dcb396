import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../index.js";
import type { Deadline, RoomSnapshot } from "../../table/index.js";
import { useRoomWords } from "./words/index.js";

export function Connection({ state }: { readonly state: RoomSnapshot["connection"] }) {
  const words = useRoomWords();
  return (
    <span class={`connection strip ${state}`} role="status">
      <span class={state === "open" ? "wide-only" : undefined}>{words.connection[state]}</span>
    </span>
  );
}

export function Countdown({ deadline: { endsAt, duration } }: { readonly deadline: Omit<Deadline, "kind"> }) {
  const words = useRoomWords();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 200);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(endsAt - Date.now(), 0);
  return (
    <p class="countdown strip" role="timer">
      <progress max={duration} value={left} aria-hidden="true" />
      {words.secondsLeft(Math.ceil(left / 1000))}
    </p>
  );
}

export function SeatTags({ room, seat }: { readonly room: RoomSnapshot; readonly seat: Seat }) {
  const words = useRoomWords();
  const tags = [seat === room.seat && words.you, seat === room.host && words.host, isAway(room, seat) && words.away];
  return tags.filter(Boolean).map((tag) => (
    <span key={tag} class={tag === words.host ? "tag" : "tag vital"}>
      {tag}
    </span>
  ));
}

export function isAway({ seats }: RoomSnapshot, seat: Seat): boolean {
  return seats[seat]?.taken === true && !seats[seat].present;
}
