import { useContext, useState } from "preact/hooks";
import type { RulesDefinition } from "../../index.js";
import type { Room } from "../../table/index.js";
import { useMessages } from "../messages/index.js";
import type * as Rooms from "../on-demand/rooms.js";
import { Button } from "../parts/button.js";
import { Select, submitting } from "../parts/form.js";
import { Problem } from "../parts/problem.js";
import { CodeForm } from "../room/code-form.js";
import { useNameField } from "../room/name-field.js";
import { useRequest } from "../room/use-request.js";
import { VariantContext } from "../variant.js";

const AUCTION_SECONDS = [5, 10, 15, 30, 60];
/** 0 turns the clock off. */
const TURN_SECONDS = [15, 30, 60, 120, 300, 0];

interface Props {
  readonly rules: RulesDefinition | undefined;
  /** Why there are no rules to play by. */
  readonly whyNot: string | undefined;
  readonly maxPlayers: number;
  readonly onRoom: (room: Room) => void;
}

/** Makes a room, or finds one by its code. */
export function RoomForm({ rules, whyNot, maxPlayers, onRoom }: Props) {
  const t = useMessages();
  const game = useContext(VariantContext)?.game;
  const [name, nameField] = useNameField();
  const [auctionSeconds, setAuctionSeconds] = useState(15);
  const [turnSeconds, setTurnSeconds] = useState(60);
  const [attempt, setAttempt] = useState<{ readonly rooms: typeof Rooms; readonly name: string }>();
  const [error, send] = useRequest();

  function create() {
    // Seats that nobody takes are dropped at the start.
    const seats = Array.from({ length: maxPlayers }, () => null);
    const plan = { name, rules, seats, auctionSeconds, turnSeconds: turnSeconds || undefined };
    send(async () => {
      const rooms = await import("../on-demand/rooms.js");
      setAttempt({ rooms, name });
      if (rules) onRoom(await rooms.createRoom(location.href, plan, { game }));
    });
  }

  return (
    <section class="panel stack">
      <h2>{t.room}</h2>
      <p class="muted">{t.roomHint}</p>
      <form class="stack" onSubmit={submitting(create)}>
        {nameField}
        <div class="inline">
          <label>
            {t.turnSeconds}
            <Select
              value={turnSeconds}
              values={TURN_SECONDS}
              textOf={(seconds) => (seconds ? String(seconds) : t.noLimit)}
              onChange={setTurnSeconds}
            />
          </label>
          <label>
            {t.auctionSeconds}
            <Select value={auctionSeconds} values={AUCTION_SECONDS} textOf={String} onChange={setAuctionSeconds} />
          </label>
        </div>
        {error !== undefined &&
          (attempt ? (
            <attempt.rooms.RoomProblem error={error} name={attempt.name} />
          ) : (
            <Problem title={t.unreachable} />
          ))}
        <Button submits look="primary" whyNot={whyNot}>
          {t.createRoom}
        </Button>
      </form>
      <hr />
      <CodeForm />
    </section>
  );
}
