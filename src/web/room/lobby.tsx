import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BotName } from "../../bots/index.js";
import { PLAYER_COUNT } from "../../index.js";
import type { Room, RoomSnapshot } from "../../table/index.js";
import { BOT_NAMES } from "../local/tables.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { classes } from "../parts/classes.js";
import { ColoursContext, coloursOf } from "../parts/colours.js";
import { Select, submitting } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { Token } from "../parts/token.js";
import { useSettling } from "../parts/use-settling.js";
import { useNameField } from "./name-field.js";
import { RoomProblem } from "./problem.js";
import { RoomRules } from "./room-rules.js";
import { PrivateLink, Share } from "./share.js";
import { SeatTags } from "./status.js";
import { useRequest } from "./use-request.js";
import { useRoomWords } from "./words/index.js";

export function JoinForm({ onJoin }: { readonly onJoin: (name: string) => void }) {
  const words = useRoomWords();
  const [name, nameField] = useNameField();
  return (
    <form class="inline" onSubmit={submitting(() => onJoin(name))}>
      {nameField}
      <Button submits look="primary">
        {words.join}
      </Button>
    </form>
  );
}

interface Props {
  readonly room: Room;
  readonly snapshot: RoomSnapshot;
  /** Whether this browser has a seat that this tab is not in. */
  readonly hasSeat: boolean;
  readonly onJoin: (name: string) => void;
  readonly onLeave: () => void;
  readonly children: ComponentChildren;
}

/** A room before its game starts. */
export function Lobby({ room, snapshot, hasSeat, onJoin, onLeave, children }: Props) {
  const t = useMessages();
  const words = useRoomWords();
  const [error, send] = useRequest();
  const [level, setLevel] = useState<BotName>("normal");
  const hosting = snapshot.seat === snapshot.host;
  const filled = snapshot.seats.map((entry, seat) => ({ ...entry, seat })).filter(({ taken, bot }) => taken || bot);
  const open = snapshot.seats.findIndex(({ taken, bot }) => !taken && !bot);
  // When somebody is removed, the next one's button slides under the finger.
  const settling = useSettling(filled.length);
  const joinForm = <JoinForm onJoin={onJoin} />;
  return (
    <>
      <section class="panel stack">
        <h2 class="room-title">{t.roomTitle(room.code)}</h2>
        <Share link={room.link} />
        <ColoursContext.Provider value={coloursOf(filled.map(({ token }) => token))}>
          <ul class={classes("stack", { settling })} aria-label={t.players} aria-live="polite">
            {filled.map(({ name, bot, seat }, order) => (
              <li key={seat} class="entrant strip">
                <Token seat={order} />
                <b>{name}</b>
                {bot && <span class="tag">{t.bots[bot]}</span>}
                <SeatTags room={snapshot} seat={seat} />
                {hosting && seat !== snapshot.seat && (
                  <Button look="quiet" label={t.remove(name ?? "")} onClick={() => send(() => room.remove(seat))}>
                    <Icon name="close" />
                  </Button>
                )}
              </li>
            ))}
          </ul>
        </ColoursContext.Provider>
        {snapshot.spectators > 0 && <small class="muted">{words.spectators(snapshot.spectators)}</small>}
        <hr />
        {children}
        <RoomProblem error={error} />
        {snapshot.seat === null && !hasSeat && (open < 0 ? <p class="notice">{words.noSeatOpen}</p> : joinForm)}
        {hasSeat && open >= 0 && (
          <details>
            <summary>{words.secondSeat}</summary>
            {joinForm}
          </details>
        )}
        {hosting && open >= 0 && (
          <div class="inline">
            <Select
              label={t.bots.custom}
              value={level}
              values={BOT_NAMES}
              textOf={(bot) => t.bots[bot]}
              onChange={setLevel}
            />
            <Button onClick={() => send(() => room.handOver(open, level))}>{words.addBot}</Button>
          </div>
        )}
        {hosting ? (
          <Button
            look="primary"
            whyNot={filled.length < PLAYER_COUNT.least ? words.needsPlayers : undefined}
            onClick={() => send(room.start)}
          >
            {t.start}
          </Button>
        ) : (
          <p class="muted">{words.hostStarts}</p>
        )}
        <PrivateLink room={room} />
        {snapshot.seat !== null && (
          <Button look="quiet" onClick={onLeave}>
            {words.leave}
          </Button>
        )}
      </section>
      <section class="panel stack">
        <h2>{t.rules}</h2>
        <RoomRules room={room} />
      </section>
    </>
  );
}
