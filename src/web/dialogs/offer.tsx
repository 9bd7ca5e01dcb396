import { type Bundle, describeAction, type Seat, type Trade, transferFees } from "../../index.js";
import { DeedName } from "../game/chip.js";
import { useGame } from "../game/context.js";
import { Move } from "../game/move.js";
import { Button } from "../parts/button.js";

function Side({ seat, bundle: { cash, deeds, jailCards } }: { readonly seat: Seat; readonly bundle: Bundle }) {
  const { t, sum, name } = useGame();
  const items = [
    ...deeds.map((place) => <DeedName key={place} place={place} />),
    ...jailCards.map((deck) => t.jailCard(t.decks[deck])),
    ...(cash > 0 ? [sum(cash)] : []),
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

/** An offer that is open, as everyone sees it, with the answers that this screen may give. */
export function Offer({ trade: { from, to, give, take } }: { readonly trade: Trade }) {
  const { t, mine, show, view, language } = useGame();
  const accept = { type: "acceptTrade", player: to } as const;
  return (
    <>
      <div class="trade-sides">
        <Side seat={from} bundle={give} />
        <Side seat={to} bundle={take} />
      </div>
      <div class="actions">
        {mine.includes(to) && (
          <>
            <Move action={accept} look="primary">
              {transferFees(view, give.deeds) > 0 ? describeAction(accept, view, language) : t.accept}
            </Move>
            <Move action={{ type: "refuseTrade", player: to }}>{t.refuse}</Move>
            <Button onClick={() => show({ type: "counter", seat: to })}>{t.counter}</Button>
          </>
        )}
        {mine.includes(from) && <Move action={{ type: "withdrawTrade", player: from }}>{t.withdraw}</Move>}
      </div>
    </>
  );
}
