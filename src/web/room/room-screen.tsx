import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { joinRoom, resumeRoom, type Room, RoomError, watchRoom } from "../../table/index.js";
import { useMessages } from "../messages/index.js";
import { Bar, LanguageChoice } from "../parts/bar.js";
import { Button } from "../parts/button.js";
import { useStore } from "../parts/use-store.js";
import { JoinForm, Lobby } from "./lobby.js";
import { RoomProblem, useRequest } from "./requests.js";
import { RoomGame } from "./room-game.js";
import { browserToken, forgetToken, keepToken, tabToken } from "./seat-tokens.js";
import { Connection } from "./status.js";

interface Props {
  readonly code: string;
  readonly link: string;
  /** The room that this page has just made, if any. */
  readonly created: Room | undefined;
}

const NO_ROOM = { subscribe: () => () => undefined, getSnapshot: () => undefined };

/** Whoever opens a room's link goes back to their seat, or else watches until they take one. */
export function RoomScreen({ code, link, created }: Props) {
  const t = useMessages();
  const [room, setRoom] = useState(created?.code === code && !created.getSnapshot().closedBy ? created : undefined);
  const { subscribe, getSnapshot } = room ?? NO_ROOM;
  const snapshot = useStore(subscribe, getSnapshot);
  const [error, send] = useRequest();

  async function enter(token: string | undefined): Promise<Room> {
    if (token === undefined) return watchRoom(link);
    try {
      return await resumeRoom(link, token);
    } catch (refusal) {
      if (!(refusal instanceof RoomError) || refusal.code !== "badToken") throw refusal;
      forgetToken(code, token);
      return watchRoom(link);
    }
  }
  const go = (token: string | undefined) => send(() => enter(token).then(setRoom));
  const join = (name: string) => send(() => joinRoom(link, { name }).then(setRoom));
  async function leave({ token, leave }: Room) {
    await leave();
    if (token) forgetToken(code, token);
    location.assign("./");
  }

  useEffect(() => (room ? undefined : go(tabToken(code))), []);
  useLayoutEffect(() => {
    if (room?.token) keepToken(code, room.token);
    return room?.close;
  }, [room]);

  const trouble = error ?? snapshot?.closedBy;
  const token = room?.token ?? tabToken(code) ?? browserToken(code);
  const cutOff = snapshot ? snapshot.connection === "closed" : error !== undefined;
  const gone = trouble instanceof RoomError && (trouble.code === "noSuchRoom" || trouble.code === "roomClosed");
  const wayBack = !gone && (cutOff || (snapshot?.seat === null && token !== undefined));
  const notices = (
    <>
      <RoomProblem error={trouble} />
      {wayBack && <Button onClick={() => go(token)}>{token ? t.takeBack : t.retry}</Button>}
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
            {cutOff && !gone && !token && <JoinForm onJoin={join} />}
            <a class="button" href="./">
              {t.home}
            </a>
          </section>
        )}
      </main>
    </>
  );
}
