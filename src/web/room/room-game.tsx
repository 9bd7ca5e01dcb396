import type { ComponentChildren } from "preact";
import { saveRecord, type Seat } from "../../index.js";
import type { Room, RoomSnapshot, TableClient } from "../../table/index.js";
import { GameScreen } from "../game/screen.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { download, downloadScript } from "../parts/files.js";
import { RoomProblem, useRequest, wordRoomError } from "./requests.js";
import { Share } from "./share.js";
import { Connection, Countdown, isAway, SeatTags } from "./status.js";

interface Props {
  readonly room: Room;
  readonly snapshot: RoomSnapshot;
  readonly table: TableClient;
  readonly children: ComponentChildren;
}

export function RoomGame({ room, snapshot, table, children }: Props) {
  const t = useMessages();
  const [error, send] = useRequest();
  const { connection, deadline, seats, host, spectators, seat: own } = snapshot;
  const save = async () => download(`monopoly-${room.code}.json`, saveRecord(await room.getRecord()));
  const saveScript = async () => downloadScript(`monopoly-${room.code}.txt`, await room.getRecord(), table.game);

  function aboutSeat(seat: Seat) {
    const { view } = table.getSnapshot();
    const inPlay = view.phase.type !== "over" && !view.players[seat]?.out;
    return (
      <>
        <SeatTags room={snapshot} seat={seat} />
        {own === host && inPlay && isAway(snapshot, seat) && !seats[seat]?.bot && (
          <Button onClick={() => send(() => room.handOver(seat, "normal"))}>
            {t.handOver(seats[seat]?.name ?? "")}
          </Button>
        )}
      </>
    );
  }

  return (
    <GameScreen
      client={table}
      getRecord={room.getRecord}
      plays={(seat) => seat === own}
      blocked={connection === "open" ? undefined : t.connection[connection]}
      explain={({ cause }) => cause && wordRoomError(t, cause)}
      aboutSeat={aboutSeat}
      bar={<Connection state={connection} />}
      clock={deadline && <Countdown deadline={deadline} />}
      notices={
        <>
          {own === null && <p class="muted">{t.watching}</p>}
          {children}
          <RoomProblem error={error} />
        </>
      }
      menu={
        <>
          <Share link={room.link} />
          {spectators > 0 && <p class="muted">{t.spectators(spectators)}</p>}
          <Button onClick={() => send(save)}>{t.save}</Button>
          <Button onClick={() => send(saveScript)}>{t.script}</Button>
          <RoomProblem error={error} />
        </>
      }
    />
  );
}
