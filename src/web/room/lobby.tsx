import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BotName } from "../../bots/index.js";
import { PLAYER_COUNT } from "../../index.js";
import type { Room, RoomSnapshot } from "../../table/index.js";
import { BOT_NAMES } from "../local/tables.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { ColoursContext, coloursOf } from "../parts/colours.js";
import { Select, submitting } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { Token } from "../parts/token.js";
import { useNameField } from "./name-field.js";
import { RoomProblem, useRequest } from "./requests.js";
import { Share } from "./share.js";
import { SeatTags } from "./status.js";

export function JoinForm({ onJoin }: { readonly onJoin: (name: string) => void }) {
  const t = useMessages();
  const [name, nameField] = useNameField();
  return (
    <form class="inline" onSubmit={submitting(() => onJoin(name))}>
      {nameField}
      <Button submits look="primary">
        {t.join}
      </Button>
    </form>
  );
}

interface Props {
  readonly room: Room;
  readonly snapshot: RoomSnapshot;
  readonly onJoin: (name: string) => void;
  readonly onLeave: () => void;
  readonly children: ComponentChildren;
}

/** A room before its game starts. */
export function Lobby({ room, snapshot, onJoin, onLeave, children }: Props) {
  const t = useMessages();
  const [error, send] = useRequest();
  const [level, setLevel] = useState<BotName>("normal");
  const hosting = snapshot.seat === snapshot.host;
  const filled = snapshot.seats.map((entry, seat) => ({ ...entry, seat })).filter(({ taken, bot }) => taken || bot);
  const open = snapshot.seats.findIndex(({ taken, bot }) => !taken && !bot);
  return (
    <section class="panel stack">
      <h2 class="room-title">{t.roomTitle(room.code)}</h2>
      <Share link={room.link} />
      <ColoursContext.Provider value={coloursOf(filled.map(({ token }) => token))}>
        <ul class="stack" aria-label={t.players} aria-live="polite">
          {filled.map(({ name, bot, taken, seat }, order) => (
            <li key={seat} class="entrant strip">
              <Token seat={order} />
              <b>{name}</b>
              {bot && <span class="tag">{t.bots[bot]}</span>}
              <SeatTags room={snapshot} seat={seat} />
              {hosting && !taken && (
                <Button look="quiet" label={t.remove(name ?? "")} onClick={() => send(() => room.handOver(seat, null))}>
                  <Icon name="close" />
                </Button>
              )}
            </li>
          ))}
        </ul>
      </ColoursContext.Provider>
      {snapshot.spectators > 0 && <small class="muted">{t.spectators(snapshot.spectators)}</small>}
      <hr />
      {children}
      <RoomProblem error={error} />
      {snapshot.seat === null && (open < 0 ? <p>{t.roomErrors.roomFull}</p> : <JoinForm onJoin={onJoin} />)}
      {hosting && open >= 0 && (
        <div class="inline">
          <Select
            label={t.bots.custom}
            value={level}
            values={BOT_NAMES}
            textOf={(bot) => t.bots[bot]}
            onChange={setLevel}
          />
          <Button onClick={() => send(() => room.handOver(open, level))}>{t.addBot}</Button>
        </div>
      )}
      {hosting ? (
        <Button
          look="primary"
          whyNot={filled.length < PLAYER_COUNT.least ? t.needsPlayers : undefined}
          onClick={() => send(room.start)}
        >
          {t.start}
        </Button>
      ) : (
        <p class="muted">{t.hostStarts}</p>
      )}
      {snapshot.seat !== null && (
        <Button look="quiet" onClick={onLeave}>
          {t.leave}
        </Button>
      )}
    </section>
  );
}
