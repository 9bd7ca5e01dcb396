import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { joinRoom, resumeRoom, type Room, type RoomSnapshot, watchRoom } from "../../table/index.js";
import { withVariantsIfNeeded } from "../on-demand/shipped.js";
import { useStore } from "../parts/use-store.js";
import { VariantContext } from "../variant.js";
import { hasCode } from "./problem.js";
import { forgetSeat, keepSeat, type KeptSeat, keptSeats, tabKey, unlistSeat } from "./seat-keys.js";
import { useRequest } from "./use-request.js";

const NO_ROOM = { subscribe: () => () => undefined, getSnapshot: () => undefined };

const seatsIn = (code: string) => keptSeats().filter((seat) => seat.code === code);

/** Those of a browser's seats that no tab and no other device is playing. */
function unattended(kept: readonly KeptSeat[], { seats }: RoomSnapshot): KeptSeat[] {
  const isAnyoneAway = seats.some(({ taken, present }) => taken && !present);
  return kept.filter(({ name }) => (name ? !seats.some((seat) => seat.name === name && seat.present) : isAnyoneAway));
}

/** The key of a private link. It leaves the address bar, from where it would be copied to friends. */
function takeKeyFromAddress(): string | undefined {
  const [, key] = /^#([\w-]+)/.exec(location.hash) ?? [];
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return key;
}

/**
 * This tab's way into a room: to the seat of a private link, or else to its own, or else to watch. In a lobby, a
 * browser with one unattended seat goes back to that.
 */
export function useVisit(code: string, link: string, created: Room | undefined) {
  const options = { game: useContext(VariantContext)?.game };
  const [room, setRoom] = useState(created?.code === code && !created.getSnapshot().closedBy ? created : undefined);
  const { subscribe, getSnapshot } = room ?? NO_ROOM;
  const snapshot = useStore(subscribe, getSnapshot);
  const [error, send] = useRequest();
  const [keyRefusal, setKeyRefusal] = useState<unknown>();
  const [name, setName] = useState("");
  /** A private link's key is held until the server has answered, since the address no longer has it. */
  const givenKey = useRef<string>(undefined);

  async function enter(key: string | undefined): Promise<Room> {
    if (key === undefined) return watch();
    try {
      return await resumeRoom(link, key, options);
    } catch (refusal) {
      if (!hasCode(refusal, "badKey")) throw refusal;
      forgetSeat(code, key);
      setKeyRefusal(refusal);
      return enter(tabKey(code));
    }
  }

  async function watch(): Promise<Room> {
    const look = await watchRoom(link, options);
    const [own, other] = unattended(seatsIn(code), look.getSnapshot());
    if (look.getSnapshot().table || !own || other) return look;
    look.close();
    return enter(own.key);
  }

  function open(entering: () => Promise<Room>): void {
    send(async () => {
      setKeyRefusal(undefined);
      setRoom(await withVariantsIfNeeded(entering));
      givenKey.current = undefined;
    });
  }
  const resume = (key = givenKey.current ?? room?.key ?? tabKey(code)) => open(() => enter(key));

  useLayoutEffect(() => {
    // A private link may also be pasted into a tab that shows the room.
    function readAddress() {
      givenKey.current = takeKeyFromAddress();
      if (givenKey.current) resume();
    }
    readAddress();
    if (!room && !givenKey.current) resume();
    addEventListener("hashchange", readAddress);
    return () => removeEventListener("hashchange", readAddress);
  }, []);

  useLayoutEffect(() => {
    if (room?.key && snapshot) keepSeat(code, room.key, snapshot.seats[snapshot.seat ?? -1]?.name ?? undefined);
    return room?.close;
  }, [room]);

  const trouble = error ?? snapshot?.closedBy ?? (snapshot?.seat === null ? keyRefusal : undefined);
  const isGone = hasCode(trouble, "noSuchRoom", "roomClosed");
  const isUnseated = hasCode(snapshot?.closedBy, "removed", "badKey");
  useLayoutEffect(() => {
    // The keys stay, for a server that was only started without its data.
    if (isGone) seatsIn(code).forEach(unlistSeat);
    if (isUnseated && room?.key) forgetSeat(code, room.key);
  }, [isGone, isUnseated]);

  const ownKey = isUnseated ? undefined : (room?.key ?? givenKey.current ?? tabKey(code));
  // Whoever has just lost their seat is not offered another player's.
  const kept = ownKey !== undefined || isUnseated || isGone ? [] : seatsIn(code);
  const free = snapshot ? unattended(kept, snapshot) : [];
  return {
    ...{ room, snapshot, trouble, isGone, resume },
    /** The last that was asked for. */
    name,
    isCutOff: snapshot ? snapshot.connection === "closed" : error !== undefined,
    /** Whether this tab has a seat of its own to go back to. */
    hasKey: ownKey !== undefined,
    /** If not, the browser's seats that it might want: those that nobody is playing, if there are any. */
    offered: free.length > 0 ? free : kept,
    join: (newName: string) => {
      setName(newName);
      open(() => joinRoom(link, { name: newName }, options));
    },
    async leave(): Promise<void> {
      await room?.leave();
      if (room?.key) forgetSeat(code, room.key);
      location.assign("./");
    },
  };
}
