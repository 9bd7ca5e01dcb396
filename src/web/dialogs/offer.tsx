import { type Bundle, type Seat, type Trade, transferFees } from "../../index.js";
import { DeedName } from "../game/chip.js";
import { useGame } from "../game/context.js";

/** What it costs a player to receive some deeds, if any is mortgaged. */
export function Fee({ payer, deeds }: { readonly payer: Seat; readonly deeds: readonly number[] }) {
  const { t, view, sum, name } = useGame();
  const fee = transferFees(view, deeds);
  return fee > 0 && <p class="fee">{t.fee(name(payer), sum(fee))}</p>;
}

function Side({ seat, partner, bundle }: { readonly seat: Seat; readonly partner: Seat; readonly bundle: Bundle }) {
  const { t, ui, language, sum, name } = useGame();
  const { cash, deeds, jailCards, goods = [] } = bundle;
  const items = [
    ...(cash > 0 ? [sum(cash)] : []),
    ...deeds.map((place) => <DeedName key={place} place={place} />),
    ...jailCards.map((deck) => t.jailCard(t.decks[deck])),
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
      <Fee payer={partner} deeds={deeds} />
    </div>
  );
}

/** An offer that is open, as everyone sees it. */
export function Offer({ trade: { from, to, give, take } }: { readonly trade: Trade }) {
  return (
    <div class="trade-sides scrolls" tabIndex={0}>
      <Side seat={from} partner={to} bundle={give} />
      <Side seat={to} partner={from} bundle={take} />
    </div>
  );
}
