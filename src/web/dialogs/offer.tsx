import type { Bundle, Seat, Trade } from "../../index.js";
import { DeedName } from "../game/chip.js";
import { useGame } from "../game/context.js";

function Side({
  seat,
  bundle: { cash, deeds, jailCards, goods = [] },
}: {
  readonly seat: Seat;
  readonly bundle: Bundle;
}) {
  const { t, ui, language, sum, name } = useGame();
  const items = [
    ...deeds.map((place) => <DeedName key={place} place={place} />),
    ...jailCards.map((deck) => t.jailCard(t.decks[deck])),
    ...(cash > 0 ? [sum(cash)] : []),
    ...goods.map((good) => ui.good(good, language)),
  ];
  return (
    <div class="trade-side">
      <h3>{t.gives(name(seat))}</h3>
      <ul>
        {(items.length > 0 ? items : [t.nothing]).map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </div>
  );
}

/** An offer that is open, as everyone sees it. */
export function Offer({ trade: { from, to, give, take } }: { readonly trade: Trade }) {
  return (
    <div class="trade-sides">
      <Side seat={from} bundle={give} />
      <Side seat={to} bundle={take} />
    </div>
  );
}
