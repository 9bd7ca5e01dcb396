import { useContext, useState } from "preact/hooks";
import type { RulesDefinition } from "../../index.js";
import { type Room, roomCodeIn, RoomError } from "../../table/index.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { Select, submitting } from "../parts/form.js";
import { useNameField } from "../room/name-field.js";
import { RoomProblem, useRequest } from "../room/requests.js";
import { VariantContext } from "../variant.js";

const AUCTION_SECONDS = [5, 10, 15, 30, 60];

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
  const [typed, setTyped] = useState("");
  const [codeError, setCodeError] = useState<RoomError>();
  const [error, send] = useRequest();

  function create() {
    // Seats that nobody takes are dropped at the start.
    const seats = Array.from({ length: maxPlayers }, () => null);
    send(async () => {
      const { createRoom } = await import("../on-demand/rooms.js");
      if (rules) onRoom(await createRoom(location.href, { name, rules, seats, auctionSeconds }, { game }));
    });
  }
  function find() {
    const code = roomCodeIn(typed);
    if (code) location.assign(code);
    else setCodeError(new RoomError("noSuchRoom"));
  }

  return (
    <section class="panel stack">
      <h2>{t.room}</h2>
      <p class="muted">{t.roomHint}</p>
      <form class="stack" onSubmit={submitting(create)}>
        <div class="inline">
          {nameField}
          <label>
            {t.auctionSeconds}
            <Select value={auctionSeconds} values={AUCTION_SECONDS} textOf={String} onChange={setAuctionSeconds} />
          </label>
        </div>
        <RoomProblem error={error} />
        <Button submits look="primary" whyNot={whyNot}>
          {t.createRoom}
        </Button>
      </form>
      <hr />
      <form class="inline" onSubmit={submitting(find)}>
        <label>
          {t.roomCode}
          <input
            required
            autoCapitalize="characters"
            autoComplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button submits>{t.goToRoom}</Button>
      </form>
      <RoomProblem error={codeError} />
    </section>
  );
}
