import { describeCard, describeEvent, type EventOf, type Scene } from "../../index.js";
import { DeedCard } from "../dialogs/deed.js";
import { useGame } from "../game/context.js";
import type { Story } from "../game/story.js";
import { Skyline } from "../parts/skyline.js";
import { Dice, Die } from "./dice.js";
import { Drawing } from "./drawing.js";

function DrawnCard({ event }: { readonly event: EventOf<"cardDrawn"> }) {
  const { t, view, language, name } = useGame();
  return (
    <div class={`drawn ${event.deck}`}>
      <p class="front">
        <b class="strip">
          <Drawing kind={event.deck} /> {t.decks[event.deck]} · {name(event.player)}
        </b>
        {describeCard(event, view, language)}
      </p>
      <span class="back">
        <Drawing kind={event.deck} />
      </span>
    </div>
  );
}

interface Props {
  readonly scene: Scene;
  /** As far as the board has shown it. */
  readonly story: Story;
  /** The deed in question. */
  readonly place: number | null;
}

/** What the bank has left, the dice, the card that the last throw drew, and the deed in question. */
export function Centre({ scene: { bank, turn }, story: { events, dropped }, place }: Props) {
  const { t, view, language, sum } = useGame();
  const { rules } = view;
  const thrown = events.findLastIndex(({ type }) => type === "rolled");
  const next = thrown < 0 ? undefined : events[thrown + 1];
  // A chance that a plug-in takes with a throw is a die of its own.
  const chance = next?.type === "plugin" && next.byChance ? next : undefined;
  const drawn = events.findLastIndex(
    (event) => event.type === "cardDrawn" || (event.type === "rolled" && event.reason !== "rent"),
  );
  const card = events[drawn];
  return (
    <div class="centre">
      <Skyline rules={rules} />
      <p class="facts">
        <b>{t.round(turn.round, rules.roundLimit)}</b>
        {rules.building && bank.houses !== null && <span>{`${t.houses} ${bank.houses}`}</span>}
        {rules.building && bank.hotels !== null && <span>{`${t.hotels} ${bank.hotels}`}</span>}
        {rules.freeParkingPot && <span>{`${t.pot} ${sum(bank.pot)}`}</span>}
      </p>
      {/* The keys are places in the story, so that each throw tumbles and each card turns over. */}
      <div key={`throw ${dropped + thrown}`} class="throw strip">
        {turn.dice && <Dice dice={turn.dice} />}
        {chance && <Die face={Number(chance.data)} extra />}
        {chance && <p class="caption">{describeEvent(chance, view, language)}</p>}
      </div>
      {card?.type === "cardDrawn" && <DrawnCard key={dropped + drawn} event={card} />}
      {place !== null && <DeedCard key={`deed ${place}`} place={place} brief />}
    </div>
  );
}
