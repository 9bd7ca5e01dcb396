import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { joinRoom, resumeRoom, type Room, RoomError, watchRoom } from "../../table/index.js";
import { useMessages } from "../messages/index.js";
import { withVariantsIfNeeded } from "../on-demand/shipped.js";
import { Bar, LanguageChoice } from "../parts/bar.js";
import { Button } from "../parts/button.js";
import { useStore } from "../parts/use-store.js";
import { VariantContext } from "../variant.js";
import { JoinForm, Lobby } from "./lobby.js";
import { RoomProblem, useRequest } from "./requests.js";
import { RoomGame } from "./room-game.js";
import { browserKey, forgetKey, keepKey, tabKey } from "./seat-keys.js";
import { Connection } from "./status.js";

export interface RoomScreenProps {
  readonly code: string;
  readonly link: string;
  /** The room that this page has just made, if any. */
  readonly created: Room | undefined;
}

const NO_ROOM = { subscribe: () => () => undefined, getSnapshot: () => undefined };

/** Whoever opens a room's link goes back to their seat, or else watches until they take one. */
export function RoomScreen({ code, link, created }: RoomScreenProps) {
  const t = useMessages();
  const options = { game: useContext(VariantContext)?.game };
  const [room, setRoom] = useState(created?.code === code && !created.getSnapshot().closedBy ? created : undefined);
  const { subscribe, getSnapshot } = room ?? NO_ROOM;
  const snapshot = useStore(subscribe, getSnapshot);
  const [error, send] = useRequest();

  async function enter(key: string | undefined): Promise<Room> {
    if (key === undefined) return watchRoom(link, options);
    try {
      return await resumeRoom(link, key, options);
    } catch (refusal) {
      if (!(refusal instanceof RoomError) || refusal.code !== "badKey") throw refusal;
      forgetKey(code, key);
      return watchRoom(link, options);
    }
  }
  const go = (key: string | undefined) => send(() => withVariantsIfNeeded(() => enter(key)).then(setRoom));
  const join = (name: string) =>
    send(() => withVariantsIfNeeded(() => joinRoom(link, { name }, options)).then(setRoom));
  async function leave({ key, leave }: Room) {
    await leave();
    if (key) forgetKey(code, key);
    location.assign("./");
  }

  useEffect(() => (room ? undefined : go(tabKey(code))), []);
  useLayoutEffect(() => {
    if (room?.key) keepKey(code, room.key);
    return room?.close;
  }, [room]);

  const trouble = error ?? snapshot?.closedBy;
  const key = room?.key ?? tabKey(code) ?? browserKey(code);
  const cutOff = snapshot ? snapshot.connection === "closed" : error !== undefined;
  const gone = trouble instanceof RoomError && (trouble.code === "noSuchRoom" || trouble.code === "roomClosed");
  const wayBack = !gone && (cutOff || (snapshot?.seat === null && key !== undefined));
  const notices = (
    <>
      <RoomProblem error={trouble} />
      {wayBack && <Button onClick={() => go(key)}>{key ? t.takeBack : t.retry}</Button>}
    </>
  );

  if (room && snapshot?.table) {
    return (
      <RoomGame key={room} room={room} snapshot={snapshot} table={snapshot.table}>
        {notices}
      </RoomGame>
    );
  }
  return (
    <>
      <Bar>
        {snapshot && <Connection state={snapshot.connection} />}
        <LanguageChoice />
      </Bar>
      <main class="home single">
        {room && snapshot ? (
          <Lobby room={room} snapshot={snapshot} onJoin={join} onLeave={() => void leave(room)}>
            {notices}
          </Lobby>
        ) : (
          <section class="panel stack">
            <h2 class="room-title">{t.roomTitle(code)}</h2>
            {!cutOff && <p role="status">{t.connection.connecting}</p>}
            {notices}
            {/* With no room for another spectator, there may still be a seat. */}
            {cutOff && !gone && !key && <JoinForm onJoin={join} />}
            <a class="button" href="./">
              {t.home}
            </a>
          </section>
        )}
      </main>
    </>
  );
}
