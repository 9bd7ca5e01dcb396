import { useState } from "preact/hooks";
import { bidRange, type Phase, type Seat } from "../../index.js";
import { useGame } from "../game/context.js";
import { Move } from "../game/move.js";
import { Button } from "../parts/button.js";
import { amountIn } from "./amount.js";

const RAISES = [10, 50, 100];

function BidForm({ seat }: { readonly seat: Seat }) {
  const { t, view, sum, name, act, whyNot } = useGame();
  // What was typed stays when others bid, so that nobody offers more than they meant to.
  const [typed, setTyped] = useState<string>();
  const least = bidRange(view, seat)?.least ?? 0;
  const amount = typed === undefined ? least : amountIn(typed);
  const bid = { type: "bid", player: seat, amount: amount ?? 0 } as const;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        act(bid, () => setTyped(undefined));
      }}
    >
      <div class="bid">
        <label>
          {t.bidOf(name(seat))}
          <input inputMode="numeric" value={typed ?? least} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        {RAISES.map((raise) => (
          <Button key={raise} onClick={() => setTyped(String(Math.max(amount ?? 0, least) + raise))}>
            +{raise}
          </Button>
        ))}
      </div>
      <div class="actions">
        <Button submits look="primary" whyNot={amount === undefined ? t.wholeNumber : whyNot(bid)}>
          {t.bid(sum(bid.amount))}
        </Button>
        <Move action={{ type: "pass", player: seat }}>{t.pass}</Move>
      </div>
    </form>
  );
}

interface Props {
  readonly phase: Extract<Phase, { type: "auction" }>;
  /** The seat of this screen that has to answer, if any. */
  readonly seat: Seat | undefined;
}

export function Auction({ phase: { lot, bids, waiting }, seat }: Props) {
  const { t, sum, name, names } = useGame();
  const [best] = bids;
  return (
    <>
      <p>
        <b>{best ? t.leading(name(best.player), sum(best.amount)) : t.noBids}</b>
        {seat === undefined && <span class="muted"> · {t.waitingFor(names(waiting))}</span>}
      </p>
      {seat !== undefined && <BidForm key={`${seat} ${lot}`} seat={seat} />}
    </>
  );
}
