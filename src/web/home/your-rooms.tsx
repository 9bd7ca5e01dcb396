import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { Icon } from "../parts/icon.js";
import { keepTabKey, keptSeats, unlistSeat } from "../room/seat-keys.js";

const listedSeats = () => keptSeats().filter(({ listedUntil }) => listedUntil > Date.now());

/** The seats that this browser has. The server is not asked about them, since a visit would start a room's clocks. */
export function YourRooms() {
  const t = useMessages();
  const [seats, setSeats] = useState(listedSeats);
  if (seats.length === 0) return null;
  return (
    <section class="panel stack your-rooms">
      <h2>{t.yourRooms}</h2>
      <ul>
        {seats.map((seat) => {
          const { code, key, name } = seat;
          const title = t.roomTitle(code) + (name ? ` · ${name}` : "");
          return (
            <li key={key} class="strip">
              <a class="button" href={`./${code}`} onClick={() => keepTabKey(code, key)}>
                {title}
              </a>
              <Button
                look="quiet"
                label={t.remove(title)}
                onClick={() => {
                  unlistSeat(seat);
                  setSeats(listedSeats());
                }}
              >
                <Icon name="close" />
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
