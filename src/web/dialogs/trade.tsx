import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Bundle, PlayerAction, Seat } from "../../index.js";
import type { PromptForm } from "../../table/index.js";
import { DeedName } from "../game/chip.js";
import { useGame } from "../game/context.js";
import { Button } from "../parts/button.js";
import { Checkbox, Select, submitting, toggled } from "../parts/form.js";
import { amountIn } from "./amount.js";
import { type GoodDraft, goodDraftOf, goodOf, Goods } from "./goods.js";
import { Fee } from "./offer.js";

/** One side of an offer while it is being written. Jail cards go by their position in the hand. */
interface Draft {
  readonly cash: string;
  readonly deeds: readonly number[];
  readonly cards: readonly number[];
  readonly goods: readonly GoodDraft[];
}

interface OfferDraft {
  readonly to: Seat;
  readonly giving: Draft;
  readonly taking: Draft;
}

/** Each seat's half-written offer, which outlasts a dialog that the game has closed. */
export type OfferDrafts = Map<Seat, OfferDraft>;

const EMPTY: Draft = { cash: "", deeds: [], cards: [], goods: [] };

function draftOf({ cash, deeds, jailCards, goods = [] }: Bundle, held: Bundle): Draft {
  const wanted = (deck: string) => jailCards.filter((other) => other === deck).length;
  const earlier = (deck: string, end: number) => held.jailCards.slice(0, end).filter((other) => other === deck).length;
  const cards = held.jailCards.flatMap((deck, index) => (earlier(deck, index) < wanted(deck) ? [index] : []));
  return { cash: cash > 0 ? String(cash) : "", deeds, cards, goods: goods.map(goodDraftOf) };
}

/** Whatever has left the player's hands since it was ticked is left out. */
function bundleOf({ cash, deeds, cards, goods: drafts }: Draft, held: Bundle): Bundle | undefined {
  const amount = amountIn(cash.trim() || "0");
  const goods = drafts.flatMap((draft) => goodOf(draft) ?? []);
  if (amount === undefined || goods.length < drafts.length) return undefined;
  return {
    cash: amount,
    deeds: deeds.filter((place) => held.deeds.includes(place)),
    jailCards: held.jailCards.filter((_, index) => cards.includes(index)),
    ...(goods.length > 0 && { goods }),
  };
}

interface SideProps {
  readonly seat: Seat;
  readonly partner: Seat;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

function Side({ seat, partner, draft, onChange }: SideProps) {
  const { t, ui, sum, name } = useGame();
  const held = ui.tradable(seat);
  const box = (list: "deeds" | "cards", item: number, label: ComponentChildren) => (
    <Checkbox
      key={`${list} ${item}`}
      checked={draft[list].includes(item)}
      onChange={() => onChange({ ...draft, [list]: toggled(draft[list], item) })}
    >
      {label}
    </Checkbox>
  );
  return (
    <fieldset class="trade-side">
      <legend>{t.gives(name(seat))}</legend>
      <label>
        {t.cashUpTo(sum(held.cash))}
        <input
          inputMode="numeric"
          placeholder="0"
          value={draft.cash}
          onInput={(event) => onChange({ ...draft, cash: event.currentTarget.value })}
        />
      </label>
      {held.deeds.toSorted((a, b) => a - b).map((place) => box("deeds", place, <DeedName place={place} />))}
      {held.jailCards.map((deck, index) => box("cards", index, t.jailCard(t.decks[deck])))}
      <Goods parties={[seat, partner]} drafts={draft.goods} onChange={(goods) => onChange({ ...draft, goods })} />
      <Fee payer={partner} deeds={draft.deeds.filter((place) => held.deeds.includes(place))} />
    </fieldset>
  );
}

interface Props {
  readonly seat: Seat;
  readonly drafts: OfferDrafts;
  /** The prompt's form, for a counter-offer. */
  readonly form?: (PromptForm & { type: "trade" }) | undefined;
}

/** Writes a new offer, or fills in a prompt's form. */
export function TradeForm({ seat, drafts, form }: Props) {
  const { t, ui, name, act, whyNot, show } = useGame();
  const opponents = ui.opponents(seat);
  const [draft, setDraft] = useState((): OfferDraft => {
    if (form) {
      const { to, give, take } = form;
      return { to, giving: draftOf(give, ui.tradable(seat)), taking: draftOf(take, ui.tradable(to)) };
    }
    const kept = drafts.get(seat);
    return kept && opponents.includes(kept.to) ? kept : { to: opponents[0] ?? seat, giving: EMPTY, taking: EMPTY };
  });
  function change(changes: Partial<OfferDraft>) {
    setDraft({ ...draft, ...changes });
    if (!form) drafts.set(seat, { ...draft, ...changes });
  }
  function onSent() {
    if (!form) drafts.delete(seat);
    show(undefined);
  }
  const { to, giving, taking } = draft;
  const [give, take] = [bundleOf(giving, ui.tradable(seat)), bundleOf(taking, ui.tradable(to))];
  const terms = give && take && { give, take };
  const action: PlayerAction | undefined =
    terms && (form ? ui.fill(form, terms).action : { type: "proposeTrade", player: seat, to, ...terms });
  return (
    <form class="stack" onSubmit={submitting(() => action && act(action, onSent))}>
      {!form && opponents.length > 1 && (
        <label>
          {t.tradeWith}
          <Select value={to} values={opponents} textOf={name} onChange={(to) => change({ to, taking: EMPTY })} />
        </label>
      )}
      <div class="trade-sides">
        <Side seat={seat} partner={to} draft={giving} onChange={(giving) => change({ giving })} />
        <Side seat={to} partner={seat} draft={taking} onChange={(taking) => change({ taking })} />
      </div>
      <Button submits look="primary" whyNot={action ? whyNot(action) : t.wholeNumber}>
        {t.propose}
      </Button>
    </form>
  );
}
