import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { saveRecord, type Seat } from "../../index.js";
import type { Room, RoomSnapshot, TableClient } from "../../table/index.js";
import { GameScreen } from "../game/screen.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { download, downloadScript } from "../parts/files.js";
import { Problem } from "../parts/problem.js";
import { hasCode, RoomProblem, wordRoomError } from "./problem.js";
import { RoomRules } from "./room-rules.js";
import { PrivateLink, Share } from "./share.js";
import { StandIn } from "./stand-in.js";
import { Connection, Countdown, isAway, SeatTags } from "./status.js";
import { useRequest } from "./use-request.js";
import { useRoomWords } from "./words/index.js";

interface Props {
  readonly room: Room;
  readonly snapshot: RoomSnapshot;
  readonly table: TableClient;
  readonly children: ComponentChildren;
}

export function RoomGame({ room, snapshot, table, children }: Props) {
  const t = useMessages();
  const words = useRoomWords();
  const [error, send] = useRequest();
  const { connection, seats, host, spectators, seat: own } = snapshot;
  const deadline = snapshot.deadline ?? snapshot.turnClock;
  // On a phone, the lobby was scrolled.
  useLayoutEffect(() => scrollTo(0, 0), []);
  const save = async () => download(`monopoly-${room.code}.json`, saveRecord(await room.getRecord()));
  const saveScript = async () => downloadScript(`monopoly-${room.code}.txt`, await room.getRecord(), table.game);

  async function takeBack() {
    if (own !== null && seats[own]?.bot) await room.handOver(own, null);
  }

  async function rematch() {
    await takeBack();
    await room.rematch().catch((refusal: unknown) => {
      // Somebody else pressed first.
      if (!hasCode(refusal, "notOver")) throw refusal;
    });
  }

  function aboutSeat(seat: Seat) {
    const { view } = table.getSnapshot();
    const inPlay = view.phase.type !== "over" && !view.players[seat]?.out;
    return (
      <>
        <SeatTags room={snapshot} seat={seat} />
        {own === host && inPlay && isAway(snapshot, seat) && !seats[seat]?.bot && (
          <Button onClick={() => send(() => room.handOver(seat, "normal"))}>
            {words.handOver(seats[seat]?.name ?? "")}
          </Button>
        )}
      </>
    );
  }

  return (
    <GameScreen
      client={table}
      getRecord={room.getRecord}
      // A seat's number can change just after the start, and the screen keeps the first of these functions.
      plays={(seat) => seat === room.getSnapshot().seat}
      onRematch={own === null ? undefined : () => send(rematch)}
      blocked={connection === "open" ? undefined : words.connection[connection]}
      explain={({ cause }) => cause && wordRoomError(words, cause)}
      aboutSeat={aboutSeat}
      bar={<Connection state={connection} />}
      clock={
        connection === "reconnecting" ? <Problem title={words.lost} /> : deadline && <Countdown deadline={deadline} />
      }
      notices={
        <>
          <StandIn {...{ snapshot, table }} onTakeBack={() => send(takeBack)} />
          {children}
          <RoomProblem error={error} />
        </>
      }
      menu={
        <>
          <details>
            <summary>{t.rules}</summary>
            <RoomRules room={room} />
          </details>
          <Share link={room.link} />
          <PrivateLink room={room} />
          {spectators > 0 && <p class="muted">{words.spectators(spectators)}</p>}
          <Button onClick={() => send(save)}>{t.save}</Button>
          <Button onClick={() => send(saveScript)}>{t.script}</Button>
          <RoomProblem error={error} />
        </>
      }
    />
  );
}
